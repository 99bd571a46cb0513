package e2e

import (
	"bytes"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fizzbuzz/app/internal/site"
)

// These tests put the page beside hosts, extensions and other sites that it knows nothing of.

// withPage returns the site with one text in its page replaced.
func withPage(t *testing.T, old, changed string) site.Bundle {
	files := maps.Clone(must(builtSite())(t))
	if !bytes.Contains(files["index.html"], []byte(old)) {
		t.Fatalf("the page has no %q", old)
	}
	files["index.html"] = bytes.Replace(files["index.html"], []byte(old), []byte(changed), 1)
	return files
}

func TestAnEmbedOpensInANewTab(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/repo/")
	h.deploy("/", site.Bundle{"index.html": []byte(`<iframe src="repo/?to=20" width="900" height="600"></iframe>`)})
	p := newTab(t, h.URL+"/")
	p.do(chromedp.Navigate(p.base))
	p.until(`frames[0].document.documentElement.hasAttribute("data-ready")`)
	p.js(`frames[0].document.querySelector(".rules [role=switch]").click()`)
	p.expect("frames[0].location.search", "?off=1&to=20")
	// The new tab is given a name and an opener, so that it can be reached from this one.
	p.js(`Object.assign(frames[0].document.querySelector(".framed a"), { target: "new", rel: "opener" }).focus()`)
	p.press(kb.Enter)
	p.js(`window.tab = frames[0].open("", "new")`)
	p.expect(`tab.document.querySelector("[data-ready] [data-n='15']")?.dataset.label`, "Buzz")
	p.expect(`tab.location.href === frames[0].location.href`, "true")
}

func TestAnElementFirstInTheBodyLeavesOnePage(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.deploy("/", withPage(t, "<body>", `<body><div id="extension" class="app"></div>`))
	p := newTab(t, h.URL+"/")
	p.open("?pupil=1")
	p.expect(`["main", "[data-label]", "#extension"].map((s) => document.querySelectorAll(s).length)`, "1,0,1")
}

func TestAHostsPolicyOrMinifierNeverPassesOffTheDefaultGrid(t *testing.T) {
	t.Parallel()
	strict, minifying, documented := newHost(t, "/"), newHost(t), newHost(t, "/")
	strict.policy = "default-src 'self' 'wasm-unsafe-eval'"
	minifying.deploy("/", withPage(t, "// Starts the Go program", "//"))
	p := newTab(t, "")
	for _, h := range []*host{strict, minifying} {
		p.do(chromedp.Navigate(h.URL + "/?rule=4%3DTick"))
		p.until(`(({ top, bottom }) => 0 <= top && top < bottom && bottom <= innerHeight)(
			document.getElementById("not-started").getBoundingClientRect())`)
	}
	manual := string(must(os.ReadFile(repository + "/docs/hosting.md"))(t))
	documented.policy = regexp.MustCompile(`(?m)^default-src .*`).FindString(manual)
	if !strings.Contains(documented.policy, "script-src") {
		t.Fatal("the manual gives no policy")
	}
	p.forbidConsole()
	p.open(documented.URL + "/?rule=4%3DTick")
	p.expectLabel("4", "Tick")
	p.until(installed + ` && !document.getElementById("not-started")`)
}

func TestAnotherSiteOnTheOriginKeepsItsStorageAndItsWorker(t *testing.T) {
	t.Parallel()
	const draft = `{"value":"draft","expiresAt":"2026-01-01T00:00:00Z"}`
	h := newHost(t, "/repo/")
	h.deploy("/", site.Bundle{"index.html": []byte("<p>Another site"), "other.js": []byte("// It does nothing.")})
	p := newTab(t, h.URL+"/")
	p.do(chromedp.Navigate(p.base))
	p.js(`localStorage.draft = ` + quote(draft) + `
		await navigator.serviceWorker.register("other.js"); await navigator.serviceWorker.ready`)
	p.open("repo/?lang=de")
	p.until(`(await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
		.flat().some((file) => file.url.includes("/de."))`)
	p.until(`navigator.serviceWorker.controller.scriptURL.endsWith("sw.js")`)
	p.do(chromedp.Navigate(p.base))
	p.expect("localStorage.draft", draft)
	h.switchOff()
	p.onEveryPage(`for (const name of ["getItem", "setItem", "key"]) Storage.prototype[name] = () => { throw Error() }`)
	p.open("repo/?lang=de")
	p.expect(pageLanguage, "de")
}

func TestALanguageThatADeploymentHasReplacedBringsTheUpdate(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	p := newTab(t, h.URL+"/")
	p.open("")
	p.until(installed)
	h.deploy("/", renamed(t, nextBuild(t), "de.", "de.0"))
	p.click("Menu", "Deutsch")
	p.expectText("#notice", "A new version is ready")
}
