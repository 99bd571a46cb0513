package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"fizzbuzz/app/internal/site"
	"fizzbuzz/app/ui"
	"fizzbuzz/web"
)

const (
	version   = "document.documentElement.dataset.wasm"
	installed = `navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href`
)

// nextBuild is a second version of the site: its WebAssembly has one more
// section, an empty one named "x".
func nextBuild(t *testing.T) site.Bundle {
	files := must(builtSite())(t)
	program := web.Program{GzippedWasm: gzipped(append(wasmOf(files), 0, 2, 1, 'x'))}
	for name, content := range files {
		if strings.HasPrefix(name, "wasm_exec") {
			program.Runtime = content
		}
	}
	return must(site.New(program, ui.Prerender(), ui.Styles))(t)
}

func TestOfflineAndUpdates(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/repo/", "/repo/copy/")
	p := newTab(t, h.URL+"/repo/")
	for _, folder := range []string{"", "copy/"} {
		p.open(folder)
		p.until(installed)
	}
	p.js(`await caches.open("another site")`)
	h.takeRequests()
	p.open("?to=20")
	if slices.ContainsFunc(h.takeRequests(), isWasm) {
		t.Error("the second visit downloaded the WebAssembly")
	}
	old := eval[string](p, version)

	// An update that breaks off changes nothing.
	h.deploy("/repo/", nextBuild(t))
	h.intercept(func(path string) bool { return !isWasm(path) })
	p.js(`const r = await navigator.serviceWorker.ready; await r.update(); while (r.installing) await user.settled()`)
	p.reload()
	p.expect(version+` + user.text("#notice")`, old)

	// A whole one waits for the user.
	h.intercept(nil)
	p.js(`const r = await navigator.serviceWorker.ready; while (r.installing) await user.settled()`)
	p.reload()
	p.click("Fizz")
	p.expectText("#notice", "A new version is ready")
	p.expect(version, old)
	p.drop("a.txt", "1 2 Fizz")
	p.until(`document.querySelector("[data-file]")`)
	p.js("setTimeout(() => " + named("Update") + ".click(), 100)")
	p.until(version + " !== " + quote(old) + " && " + ready)
	if p.prompts.Load() != 1 {
		t.Error("the update discarded a file unasked")
	}
	p.expectQuery("off=1&to=20&view=check")
	p.expect("(await caches.keys()).length", "3")

	h.switchOff()
	p.open("index.html?preset=digits&fbclid=1#x")
	p.expectLabel("13", "Buzz")
	p.until(version + " !== " + quote(old))
	p.open("copy/?preset=sevens")
	p.expectLabel("17", "Buzz")
	p.expect(version, old)
}

func TestALostCacheIsFilledByTheNextVisit(t *testing.T) {
	t.Parallel()
	const cached = `caches.keys().then((names) => caches.open(names[0])).then((cache) => cache.keys())`
	for _, lose := range []string{
		`await caches.delete(name)`,
		`await (await caches.open(name)).delete(document.documentElement.dataset.wasm)`,
	} {
		h := newHost(t, "/")
		p := newTab(t, h.URL+"/")
		p.open("")
		p.until(installed)
		whole := eval[string](p, cached+".then((files) => String(files.length))")
		p.js(`const [name] = await caches.keys(); ` + lose)
		p.open("?to=20")
		p.js(`for (let i = 0; i < 600; i++) {
			if ((await caches.keys()).length && (await ` + cached + `).length === ` + whole + `) break
			await new Promise((done) => setTimeout(done, 50))
		}`)
		h.switchOff()
		call(p, network.ClearBrowserCache, cdp.Empty{})
		p.open("?preset=digits")
		p.expectLabel("13", "Buzz")
	}
}

// The first release kept its program as a plain .wasm file, in a cache named
// like this one. Its page lets a new worker in with the message "update".
const firstWorker = `
const cacheName = "fizzbuzz " + registration.scope + " first"
oninstall = (e) => e.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(["./", "app-0.wasm"])))
onactivate = (e) => e.waitUntil(clients.claim())
onfetch = (e) => e.respondWith(caches.match(e.request, { cacheName, ignoreSearch: true })
	.then((cached) => cached ?? fetch(e.request)))`

func TestUpdatingFromTheFirstRelease(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.deploy("/repo/", site.Bundle{
		"index.html": []byte(`<!doctype html><script>navigator.serviceWorker.register("sw.js")</script>`),
		"app-0.wasm": []byte("\x00asm"),
		"sw.js":      []byte(firstWorker),
	})
	p := newTab(t, h.URL+"/repo/")
	p.do(chromedp.Navigate(p.base + "?preset=digits"))
	p.until(installed)

	h.deploy("/repo/", must(builtSite())(t))
	p.js(`window.current = await navigator.serviceWorker.ready; await current.update()
		navigator.serviceWorker.oncontrollerchange = () => location.reload()`)
	p.until("current.waiting")
	p.js(`setTimeout(() => current.waiting.postMessage("update"), 500)`)
	p.until(ready)
	p.expect("(await caches.keys()).length", "1")

	h.switchOff()
	p.reload()
	p.expectLabel("13", "Buzz")
}

func TestTheAppCanBeInstalled(t *testing.T) {
	t.Parallel()
	p := newTabIn(t, sharedBrowser(t), newHost(t, "/repo/").URL+"/repo/") // Only the main profile can install.
	p.open("")
	p.until(installed)
	for _, problem := range call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Error(problem.ErrorID)
	}
}

func TestOfflineUseNeedsNoManifestOrIcons(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/")
	h.intercept(func(path string) bool {
		return !strings.Contains(path, "manifest") && !strings.Contains(path, "icon")
	})
	p := newTab(t, h.URL+"/")
	p.open("")
	p.until(installed)
	h.switchOff()
	p.open("?to=20")
	p.expectLabel("15", "FizzBuzz")
}
