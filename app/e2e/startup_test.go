package e2e

import (
	"bytes"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"fizzbuzz/app/internal/site"
)

// holdWasm keeps the WebAssembly back until release is called.
func (h *host) holdWasm() (release func()) {
	held := make(chan struct{})
	h.intercept(func(path string) bool {
		if isWasm(path) {
			<-held
		}
		return true
	})
	return func() { close(held) }
}

func TestOneBundleWorksInAnyFolder(t *testing.T) {
	t.Parallel()
	for folder, page := range map[string]string{"/": "", "/repo/": "index.html", "/a/b/c/": ""} {
		h := newHost(t, folder)
		p := newTab(t, h.URL+folder+page)
		p.forbidConsole()
		p.open("?to=20")
		p.click("Fizz")
		p.expect("location.href", p.base+"?off=1&to=20")
		p.until("navigator.serviceWorker.controller")
		p.expect(`performance.getEntriesByType("resource")
		.filter((e) => !e.name.startsWith(location.origin)).length`, "0")
		downloads := 0
		for _, path := range h.takeRequests() {
			if h.files[path] == nil {
				t.Errorf("%s asked for %s", folder, path)
			} else if isWasm(path) {
				downloads++
			}
		}
		if downloads != 1 {
			t.Errorf("%s fetched the WebAssembly %d times", folder, downloads)
		}
	}
}

func TestTheGridIsReadableAtOnceAndNothingJumps(t *testing.T) {
	t.Parallel()
	const boxes = `user.all(".cell, .numeral, .word, .word span, .panel button, input, .legend-row, .tab")
		.map((e) => e.getBoundingClientRect()).flatMap((b) => [b.x, b.y, b.width, b.height])`
	for _, s := range []size{laptop, projector, phone} {
		h := newHost(t, "/")
		p, release := newTab(t, h.URL+"/"), h.holdWasm()
		p.resize(s)
		p.do(chromedp.Navigate(p.base + "?utm_source=x"))
		p.expectSeen("15")
		p.js("")
		p.until(named("Fizz") + `.matches(":disabled") && user.all("[role=progressbar]").length &&
		!document.querySelector("[inert]")`)
		p.js("window.before = " + boxes)
		release()
		p.until(ready)
		p.expect(boxes+".filter((now, i) => !(Math.abs(now - before[i]) < 1)).length", "0")
		p.until(`!user.all("[role=progressbar]").length`)
	}
}

func TestALinkNeverFlashesTheDefaultGrid(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	p, release := newTab(t, h.URL+"/"), h.holdWasm()
	p.onEveryPage(`(function look() {
		window.flashed ||= user.all("[data-label], .count").length > 0
		requestAnimationFrame(look)
	})()`)
	p.do(chromedp.Navigate(p.base + "?view=present"))
	p.until(`user.all("[role=progressbar]").length`)
	release()
	p.expectSeen("100")
	p.expect("window.flashed", "false")
}

func TestWithoutJavaScript(t *testing.T) {
	t.Parallel()
	p := newTab(t, newHost(t, "/").URL+"/")
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.do(chromedp.Navigate(p.base))
	text := eval[string](p, "document.body.innerText")
	if !strings.Contains(text, "JavaScript is off") || strings.Count(text, "Buzz") < 20 {
		t.Errorf("the page reads: %s", text)
	}
}

func TestOnlyTheBundlesScriptsRun(t *testing.T) {
	t.Parallel()
	p := newTab(t, newHost(t, "/").URL+"/")
	p.open("")
	p.js(`addEventListener("securitypolicyviolation", () => (window.refused = true));
		document.head.append(Object.assign(document.createElement("script"), {textContent: "window.ran = true"}))`)
	p.expect("[window.refused, window.ran]", "true,")
}

func TestItStartsInAwkwardPlaces(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/repo/")
	p := newTab(t, h.URL+"/repo/")
	p.forbidConsole()
	call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: "Mozilla/5.0 (Linux; Android 10; CUBOT X30)",
	})
	p.onEveryPage(`for (const name of ["localStorage", "sessionStorage"])
		Object.defineProperty(window, name, {
			configurable: true,
			get() { throw new DOMException("blocked", "SecurityError") },
		})`)
	p.open("#100%")
	p.js(`location.hash = "#%"`)
	p.click("Fizz")
	p.expectLabel("15", "Buzz")

	// A sandboxed frame has no storage and no service workers.
	const frame = `<iframe sandbox="allow-scripts" src="repo/?off=2" width="1200" height="700"></iframe>`
	h.deploy("/", site.Bundle{"index.html": []byte(frame)})
	p = newTab(t, h.URL+"/")
	p.onEveryPage(`if (window === top) onmessage = (e) => (window.framed = e.data)
		else setInterval(() => {
			if (!(` + ready + `)) return
			user.find("1 to 20").click()
			top.postMessage(user.label("15") + user.all(".cell").length, "*")
		}, 50)`)
	p.do(chromedp.Navigate(p.base))
	p.expect("window.framed", "Fizz20")
}

// The other tests' host gzips the program a second time. This one knows nothing
// of compression.
func TestAPlainHostSendsTheProgramPacked(t *testing.T) {
	t.Parallel()
	files := must(builtSite())(t)
	server := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(scratch, "site"))))
	defer server.Close()
	for _, base := range []string{server.URL, newHost(t, "/").URL} {
		p := newTab(t, base+"/")
		p.open("")
		p.expect(`document.getElementById("loading").style.getPropertyValue("--done")`, "1")
		sent := eval[int](p, `performance.getEntriesByType("resource")
			.find((e) => e.name.endsWith(".bin")).transferSize`)
		if sent == 0 || sent > len(wasmOf(files))/3 {
			t.Errorf("%d bytes were sent", sent)
		}
	}
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	t.Parallel()
	files := must(builtSite())(t)
	// To an old browser, boot.js may be no script at all.
	unparsed := maps.Clone(files)
	unparsed["index.html"] = bytes.Replace(files["index.html"], []byte("const root ="), []byte("const ?"), 1)
	h := newHost(t, "/")
	h.deploy("/unparsed/", unparsed)
	p := newTab(t, h.URL)
	for _, age := range []string{
		"delete window.DecompressionStream", "delete HTMLElement.prototype.inert", "CSS.supports = () => false",
	} {
		script := p.onEveryPage(age)
		for _, folder := range []string{"/", "/unparsed/"} {
			p.do(chromedp.Navigate(p.base + folder + "?to=20"))
			p.expectText("[role=alert]", "too old")
			p.expect(`user.all("[role=alert], [role=progressbar], [data-label]").length`, "1")
		}
		p.stopRunning(script)
	}
	if slices.ContainsFunc(h.takeRequests(), isWasm) {
		t.Error("a browser that cannot run the program downloaded it")
	}
}

func TestAFailureToStartIsExplained(t *testing.T) {
	t.Parallel()
	for want, breakIt := range map[string]func(*host, *tab){
		"need WebAssembly": func(_ *host, p *tab) { p.onEveryPage("delete window.WebAssembly") },
		"could not be downloaded": func(h *host, _ *tab) {
			h.intercept(func(path string) bool { return !isWasm(path) })
		},
		"filter may be blocking": func(_ *host, p *tab) {
			p.onEveryPage(`window.fetch = async () => new Response("", {status: 403})`)
		},
		"from a file": func(_ *host, p *tab) {
			p.base = "file://" + filepath.ToSlash(scratch) + "/site/index.html"
		},
		"has stopped": func(_ *host, p *tab) { p.onEveryPage("window.ResizeObserver = undefined") },
	} {
		h := newHost(t, "/")
		p := newTab(t, h.URL+"/")
		breakIt(h, p)
		p.do(chromedp.Navigate(p.base + "?to=20"))
		p.expectText("[role=alert]", want)
		p.until(`!user.all("[role=progressbar]").length && ` + named("Reload"))
	}
}

func TestAPupilsLinkShowsNoTabsWhileItLoads(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	h.intercept(func(path string) bool { return !isWasm(path) })
	p := newTab(t, h.URL+"/")
	p.do(chromedp.Navigate(p.base + "?to=30&amp;Pupil=1."))
	p.expect(`user.all("nav, [data-label]").length + " " + document.documentElement.translate`, "0 false")
}

func TestAPupilsLinkSaysHowFarItHasLoadedAndOffersReload(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	p, release := newTab(t, h.URL+"/"), h.holdWasm()
	p.onEveryPage(`{
		const wait = setTimeout
		window.setTimeout = (call, delay) => wait(call, delay > 5000 ? 500 : delay)
	}`)
	p.do(chromedp.Navigate(p.base + "?round=x"))
	p.expectText("[role=progressbar]", "Loading… 0%")
	p.expectText("[role=alert]", "Nothing has come for a while.Reload")
	release()
	p.until(ready)
	p.expect(`user.text("#notice, #loading")`, "")
}
