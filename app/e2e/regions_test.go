package e2e

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"fizzbuzz/app/internal/site"
)

func (p *tab) setBrowserLanguage(tag string) {
	p.onEveryPage(`Object.defineProperty(navigator, "languages", { value: ["` + tag + `"], configurable: true })`)
}

// renamed returns a site in which the language whose file starts with one text has a file that starts with another.
func renamed(t *testing.T, old site.Bundle, from, to string) site.Bundle {
	hash := func(content []byte) []byte {
		sum := sha256.Sum256(content)
		return []byte(base64.StdEncoding.EncodeToString(sum[:]))
	}
	files := maps.Clone(old)
	for name, content := range old {
		if rest, found := strings.CutPrefix(name, from); found {
			delete(files, name)
			files[to+rest] = content
			files["index.html"] = bytes.ReplaceAll(old["index.html"], []byte(name), []byte(to+rest))
			worker := bytes.ReplaceAll(old["sw.js"], []byte(name), []byte(to+rest))
			files["sw.js"] = bytes.ReplaceAll(worker, hash(old["index.html"]), hash(files["index.html"]))
			return files
		}
	}
	t.Fatalf("no file starts with %s", from)
	return nil
}

func TestARegionHasItsOwnMarks(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	const field = `document.querySelector("#field-to")`
	for _, c := range []struct{ tag, lang, written, refused string }{
		{"es-MX", "es", "25,000", "1.500"}, {"es-ES", "es", "25.000", "1,500"}, {"de-CH", "de", "25000", "1.500"},
		{"es-MX", "de", "25.000", "1,500"}, {"en-US@posix", "en", "25,000", "1.500"},
	} {
		p.setBrowserLanguage(c.tag)
		p.open("?to=25000&lang=" + c.lang)
		p.expect(field+`.value.replace(/['’]/, "")`, c.written)
		p.enter(eval[string](p, field+".labels[0].textContent"), c.refused)
		p.expectText("[role=alert]", c.refused)
	}
}

func TestARegionalFileWorks(t *testing.T) {
	t.Parallel()
	h, files := newHost(t), renamed(t, must(builtSite())(t), "es.", "pt-BR.")
	files["index.html"] = bytes.ReplaceAll(files["index.html"], []byte("&#34;es&#34;"), []byte("&#34;pt-BR&#34;"))
	h.deploy("/", files)
	p := newTab(t, h.URL+"/")
	p.setBrowserLanguage("pt-PT")
	for _, query := range []string{"", "?lang=pt-BR", "?lang=pt-br", "?lang=pt"} {
		p.open(query)
		p.expect(pageLanguage+` + user.text(".tab[aria-current], [role=alert]")`, "pt-BR"+in(t, "es")("Grid"))
	}
}

func TestTheMenusLanguageIsRememberedAndShared(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.click("Menu", "Français")
	p.expect(pageLanguage, "fr")
	p.open("?lang=de")
	p.open("?view=present&layout=spotlight&spell=1")
	p.click(in(t, "fr")("Menu"), in(t, "fr")("Share"))
	p.expect(`user.all(".copy input").map((e) => e.value.includes("lang=fr"))`, "true,true")

	// It also stands in for a link's language that cannot be loaded.
	p.onEveryPage(`window.realFetch = fetch
		window.fetch = (name, options) => name.startsWith("nl.") ? Promise.reject() : realFetch(name, options)`)
	p.open("?lang=nl")
	p.expectText("[role=alert]", in(t, "fr")("The language could not be loaded."))
}

func TestJapaneseListsAreWrittenAsSchoolsDo(t *testing.T) {
	t.Parallel()
	p := visit(t, "?lang=ja&view=venn")
	p.expectText(".common", "3と5の")
	p.goTo("?rule=3+or+not+5=A")
	p.expectText(".says", "「3の倍数」または「5の倍数でない数」")
}

// send sends a key as some keyboard or browser does, to whatever has the focus.
func (p *tab) send(key, code string, keyCode int) {
	p.Helper()
	p.js(fmt.Sprintf(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown",
		{key: %q, code: %q, keyCode: %d, bubbles: true, cancelable: true}))`, key, code, keyCode))
}

func TestAFrenchOrRussianKeyboard(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=play&big=1&said=1")
	p.send("é", "Digit2", 50) // No digit's key answers.
	p.send("h", "KeyH", 72)
	p.send("j", "KeyJ", 74)
	p.expect(asked+" + "+verdict, "4true")
	p.send(":", "Period", 191)
	p.expect(`user.all(".blank").length`, "1")

	p.goTo("?view=present")
	p.expect(`user.all(".blank").length`, "0")
	p.send("и", "KeyB", 66)
	p.expect(`user.all(".blank").length`, "1")
}

func TestTheKeyThatEndsACompositionDoesNothingElse(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.click("Edit Fizz")
	p.write("Word", "泡")
	p.send("Escape", "Escape", 229)
	p.send("Enter", "Enter", 229)
	p.expect(named("Word")+`.value + user.label("3")`, "泡泡")
}

func TestAWakeLockThatWasRefusedIsAskedForAtTheNextKey(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.onEveryPage(`window.granted = 0; navigator.wakeLock.request = async () => {
		if (window.event?.type !== "keydown") throw new Error("no gesture")
		granted++
		return { release() {} }
	}`)
	p.open("?view=present")
	p.expect("granted", "0")
	p.next(3)
	p.expect("granted", "1")
}

func TestAFrameInAFoldedSectionMeasuresItsTextOnceItShows(t *testing.T) {
	t.Parallel()
	h, files := newHost(t), maps.Clone(must(builtSite())(t))
	const frame = `<iframe src="./?big=1&from=1000000&to=1000099" width="800" height="450"></iframe>`
	files["school.html"] = []byte("<!doctype html>" + frame + "<div hidden>" + frame + "</div>")
	h.deploy("/", files)
	p := newTab(t, h.URL+"/")
	p.do(chromedp.Navigate(p.base + "school.html"))
	p.until(`[0, 1].every((i) => frames[i]?.document.documentElement.dataset.ready)`)
	p.js(`document.querySelector("[hidden]").hidden = false`)
	const sizes = `[0, 1].map((i) => frames[i].document.querySelector(".rows")?.style.getPropertyValue("--numeral"))`
	p.until(`(([shown, folded]) => shown && shown === folded)(` + sizes + ")")
}

func TestAPhoneShowsTheWholeReasonsBesideMoreControls(t *testing.T) {
	t.Parallel()
	p := visit(t, "?preset=whizz")
	p.resize(smallPhone)
	p.click("More controls", "15")
	p.until(`user.some(".reasons.open").every((e) => e.scrollHeight <= e.clientHeight + 1)`)
	p.expectOnScreen(".reasons li")
}
