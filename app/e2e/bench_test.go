package e2e

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"fizzbuzz/app/internal/site"
)

// compare takes turns at two measurements, and reports their medians and the
// ratio of the first to the second.
func compare(b *testing.B, rounds int, unit string, ours, other func() float64) {
	var first, second []float64
	for range rounds {
		first, second = append(first, ours()), append(second, other())
	}
	slices.Sort(first)
	slices.Sort(second)
	b.ReportMetric(0, "ns/op") // hides it
	b.ReportMetric(first[rounds/2], unit)
	b.ReportMetric(second[rounds/2], unit+"-against")
	b.ReportMetric(first[rounds/2]/second[rounds/2], "ratio")
}

// benchHost has the app in /app/, and the plain one-file page in /plain/.
func benchHost(b *testing.B) *host {
	const page = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><style>
		main { display: grid; grid-template-columns: repeat(10, 1fr); gap: 3px;
			font: 14px system-ui; text-align: center; white-space: pre }
		div { height: 64px; border: 1px solid #ddd } .Fizz { background: #f3cf80 } .Buzz { background: #aad9f4 }
		.FizzBuzz { background: linear-gradient(90deg, #f3cf80 50%%, #aad9f4 0) }</style><body><script>%s</script>`
	h := newHost(b, "/app/")
	h.deploy("/plain/", site.Bundle{"index.html": fmt.Appendf(nil, page, must(os.ReadFile("testdata/plain.js"))(b))})
	return h
}

func BenchmarkFirstReadableGrid(b *testing.B) {
	h := benchHost(b)
	h.slow = true
	firstPaint := func(folder string) func() float64 {
		return func() float64 {
			const paint = `performance.getEntriesByName("first-contentful-paint")[0]?.startTime`
			p := newTab(b, h.URL+folder)
			defer chromedp.Cancel(p.ctx) //nolint:errcheck // only closes the tab
			// Leave the browser in peace, before and during the load.
			time.Sleep(time.Second)
			p.do(chromedp.Navigate(p.base), chromedp.Sleep(500*time.Millisecond))
			p.until(paint)
			return eval[float64](p, paint)
		}
	}
	compare(b, 21, "ms", firstPaint("/app/"), firstPaint("/plain/"))
}

func BenchmarkDownload(b *testing.B) {
	must(run(".", []string{"GOOS=js", "GOARCH=wasm"},
		"go", "build", "-trimpath", "-ldflags=-s -w", "-o", scratch+"/minimal.wasm", "./testdata/minimal"))(b)
	megabytes := func(wasm []byte) func() float64 {
		return func() float64 { return float64(len(site.Gzip(wasm))) / 1e6 }
	}
	minimal := must(os.ReadFile(scratch + "/minimal.wasm"))(b)
	compare(b, 1, "MB", megabytes(wasmOf(must(builtSite())(b))), megabytes(minimal))
}

func BenchmarkSecondVisit(b *testing.B) {
	h := benchHost(b)
	h.slow = true
	p := newTab(b, h.URL+"/app/")
	visit := func(unit string) {
		p.open("")
		b.ReportMetric(eval[float64](p, "performance.now()"), "ms-"+unit)
		p.until(installed)
		downloads := slices.DeleteFunc(h.takeRequests(), func(path string) bool { return !isWasm(path) })
		b.ReportMetric(float64(len(downloads)), "downloads-"+unit)
	}
	visit("first")
	visit("second")
	b.ReportMetric(0, "ns/op")
}

// timed opens a page, and returns a function that times an action on it, until
// what is looked at has changed and been painted.
func timed(b *testing.B, address, act, look string) func() float64 {
	p := newTab(b, address)
	p.open("")
	p.js("await new Promise((done) => setTimeout(done, 1500))")
	p.js(`window.toggle = user.find("Fizz"); window.slider = user.find("Columns slider")`)
	return func() float64 { return eval[float64](p, "user.time(() => {"+act+"}, () => String("+look+"))") }
}

func toggling(b *testing.B, address string) func() float64 {
	return timed(b, address, "toggle.click()", `document.querySelector('[data-n="15"]').dataset.label`)
}

func BenchmarkToggleAtTheLimitAgainst1000(b *testing.B) {
	h := benchHost(b)
	compare(b, 41, "ms",
		toggling(b, h.URL+"/app/?preset=digits&to=1e18"), toggling(b, h.URL+"/app/?preset=digits&to=1000"))
}

func BenchmarkPatternWidthAgainstPlainJavaScript(b *testing.B) {
	h := benchHost(b)
	widening := func(folder string) func() float64 {
		return timed(b, h.URL+folder+"?view=pattern&to=1000000",
			`slider.value = window.width = (window.width ?? 1000) + 1; slider.dispatchEvent(new Event("input"))`,
			`document.querySelector("canvas").width`)
	}
	compare(b, 41, "ms", widening("/app/"), widening("/plain/"))
}

func BenchmarkPageMemoryAfter1000ChangesAgainst100(b *testing.B) {
	h := benchHost(b)
	after := func(changes int) func() float64 {
		return func() float64 {
			p := newTab(b, h.URL+"/app/")
			p.onEveryPage(`{
				const start = WebAssembly.instantiate
				WebAssembly.instantiate = async (...args) => (window.program = await start(...args))
			}`)
			p.open("?preset=digits&to=1e18")
			p.js(fmt.Sprintf(`for (let i = 0; i < %d; i++) {
				stage.scrollTop += 700
				user.find("Fizz").click()
				await user.settled()
			}`, changes))
			call(p, heapprofiler.CollectGarbage, cdp.Empty{})
			wasmBytes := eval[float64](p, "program.exports.mem.buffer.byteLength")
			return (wasmBytes + call(p, runtime.GetHeapUsage, cdp.Empty{}).UsedSize) / 1e6
		}
	}
	compare(b, 1, "MB", after(1000), after(100))
}
