package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"fizzbuzz/app/internal/say"
)

const pageLanguage = "document.documentElement.lang"

func isLanguageFile(path string) bool { return strings.HasSuffix(path, ".json") }

// in returns what translates a phrase, so that a correction to a file fails no test.
func in(t testing.TB, code string) func(say.Phrase) string {
	sentences := languages(t)[code].Sentences
	return func(phrase say.Phrase) string { return sentences[phrase] }
}

func TestTheLinksLanguageWinsThenTheBrowsers(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.expect(`performance.getEntriesByType("resource").filter((file) => file.name.endsWith(".json")).length`, "0")
	p.onEveryPage(`Object.defineProperty(navigator, "languages", { value: ["sv", "nl-BE", "de"] })`)
	for query, want := range map[string]string{
		"?rule=7=juf":         "nl getal is een veelvoud van 7",
		"?rule=7=juf&lang=en": "en if it is a multiple of 7",
		"?rule=7=juf&lang=DE": "de Zahl ist ein Vielfaches von 7",
		"?rule=7=juf&lang=it": "nl getal is een veelvoud van 7",
	} {
		p.open(query)
		p.expect(pageLanguage+` + " " + user.text(".says")`, want)
	}

	// A pupils' link carries the language that the teacher sees.
	p.open("?view=play&spell=1")
	p.click(in(t, "nl")("Share"))
	p.open(eval[string](p, `new URL(user.all(".copy input")[0].value).search`))
	p.expect(`location.search.replace(/=[\w-]+/, "")`, "?round&lang=nl")
}

func TestChangingTheLanguageKeepsThePlace(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=play&to=30&said=3")
	p.press("h")
	p.click("Menu", "Français")
	p.expect(pageLanguage+` + user.all("[data-ask]")[0].dataset.ask`, "fr5")
	p.expectQuery("to=30&view=play&lang=fr&said=4")
	p.expect(`user.text(".tab[aria-current]")`, in(t, "fr")("Play"))

	p.click(in(t, "fr")("Grid"), in(t, "fr")("Menu"), "日本語")
	p.expectText(".says", "3の倍数")
	p.js("history.back()")
	p.expectQuery("to=30&view=play&lang=ja&said=4")
	p.click(in(t, "ja")("Menu"), "English")
	p.expectText(".instruction", "Choose")
}

func TestNumbersAreReadAndWrittenAsTheLanguageDoes(t *testing.T) {
	t.Parallel()
	p, german := visit(t, ""), in(t, "de")
	p.enter("To", "1.000")
	p.expectText("[role=alert]", "without the dot")
	p.click("Menu", "Deutsch")
	p.expectQuery("to=1000&lang=de")
	p.enter(german("To"), "2,5")
	p.expectText("[role=alert]", `"2,5"`)
	p.enter(german("To"), "25.000")
	p.expect(named(german("To"))+".value", "25.000")

	const counted = `user.text(".legend h2 + *").replace(/\s/g, " ")`
	for query, want := range map[string]string{
		"?lang=fr&to=1":                  "1 nombre",
		"?lang=fr&to=10^18":              "1 000 000 000 000 000 000 de nombres",
		"?lang=fr&from=0&to=10^18":       "1 000 000 000 000 000 001 nombres",
		"?lang=de&to=999999999999999999": "999.999.999.999.999.999 Zahlen",
	} {
		p.open(query)
		p.expect(counted, want)
	}
	p.open("?lang=es&view=venn&preset=whizz")
	p.expectText(".common", "3, 5 y 7")
}

func TestNumberWords(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=play&from=22")
	p.click("Menu", "Number words")
	p.until(`!document.querySelector("dialog")`)
	p.expect(`document.body.innerHTML.includes("twenty")`, "false")
	p.click("22")
	p.expectText("[data-right=true]", "22 is twenty-two")
}

func TestWithoutItsFileThePageWorksInEnglish(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	h.intercept(func(path string) bool { return !isLanguageFile(path) })
	p := newTab(t, h.URL+"/")
	p.open("?lang=de")
	p.expectText("[role=alert]", "could not be loaded")
	p.click("Fizz")
	p.expectLabel("3", "3")
	p.expect(pageLanguage, "en")
	p.click("Menu", "English")
	p.expect(`user.text("[role=alert]")`, "")

	// What a web filter answers is no language either.
	p.js(`window.realFetch = fetch; window.fetch = async () => Response.json({ error: "blocked" })`)
	p.click("Menu", "Deutsch")
	p.expectText("[role=alert]", "could not be loaded")

	h.intercept(nil)
	p.js("window.fetch = realFetch")
	p.click("Try again")
	p.expect(pageLanguage+` + user.text("[role=alert]")`, "de")

	// A failure leaves the page, and its link, in the language that it had.
	p.js(`window.fetch = async () => Response.error()`)
	p.click(in(t, "de")("Menu"), "Français")
	p.expectText("[role=alert]", in(t, "de")("The language could not be loaded."))
	p.expect(pageLanguage+" + location.search", "de?off=1&lang=de")
}

func TestTheLastChoiceWinsOverASlowFile(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.js(`const real = fetch
		window.fetch = (name) => new Promise((done) => { window.arrive = () => done(real(name)) })`)
	p.click("Menu", "Deutsch")
	p.until("window.arrive")
	p.click("Menu", "English")
	p.js(`arrive(); await languageFile("de"); await user.settled()`)
	p.expect(pageLanguage+` + user.text(".tab[aria-current]")`, "enGrid")
}

func TestALanguageThatWasUsedWorksOffline(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	p := newTab(t, h.URL+"/")
	p.open("?lang=ja")
	p.until(installed)
	p.js(`while (!(await caches.match(fileNames.ja))) await user.settled()`)
	if slices.ContainsFunc(h.takeRequests(), func(path string) bool { return strings.HasPrefix(path, "/de.") }) {
		t.Error("a language that nobody asked for was fetched")
	}

	// The next version keeps it too, and is not installed without it.
	next := renamed(t, nextBuild(t), "ja.", "ja.2")
	h.deploy("/", next)
	h.intercept(func(path string) bool { return !strings.HasPrefix(path, "/ja.") })
	p.js(`const r = await navigator.serviceWorker.ready; await r.update(); while (r.installing) await user.settled()`)
	p.expect("(await navigator.serviceWorker.ready).waiting", "null")
	h.intercept(nil)
	p.reload()
	old := eval[string](p, version)
	p.click(in(t, "ja")("Update"))
	p.until(version + " !== " + quote(old) + " && " + ready)
	p.js(`while ((await caches.keys()).length > 1) await user.settled()`)
	h.switchOff()
	p.open("?lang=ja&rule=7=Buzz")
	p.expectText(".says", "7の倍数")
	p.open("?view=present&layout=spotlight&shown=22&spell=1")
	p.expect(`user.text(".answer")`, "twenty-two")
}

func TestAStartUpMessageIsTranslated(t *testing.T) {
	t.Parallel()
	h, german := newHost(t, "/"), in(t, "de")
	h.intercept(func(path string) bool { return !isWasm(path) })
	p := newTab(t, h.URL+"/")
	p.do(chromedp.Navigate(p.base + "?lang=de"))
	p.expectText("[role=alert]", german("The app could not be downloaded. Check the connection, then reload."))
	p.until(named(german("Reload")))
	p.expect(`user.text("nav, .panel h2")`, "")
}
