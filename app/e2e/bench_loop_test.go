package e2e

import (
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"

	"fizzbuzz/app/core"
)

func BenchmarkPatternRuleAgainstNaiveJavaScript(b *testing.B) {
	h := benchHost(b)
	switching := func(folder string) func() float64 {
		const pixelOfFive = `document.querySelector("canvas").getContext("2d").getImageData(4, 0, 1, 1).data`
		return timed(b, h.URL+folder+"?preset=digits&view=pattern&to=1000000", "toggle.click()", pixelOfFive)
	}
	compare(b, 15, "ms", switching("/app/"), switching("/plain/"))
}

// One round of Match on each number takes most of this benchmark's time.
func BenchmarkScanPrimesAgainstMatchingEachNumber(b *testing.B) {
	primes, _ := core.FindPreset("primes")
	numbers := core.Range{From: 1, To: 1e8}
	var scanned core.Tally
	var matched [1 << core.MaxRules]int64
	compare(b, 1, "ms",
		milliseconds(func() { scanned = primes.Game.Count(numbers) }),
		milliseconds(func() {
			for n := range numbers.All() {
				matched[primes.Game.Match(n)]++
			}
		}))
	for m, count := range matched {
		if scanned[core.Matches(m)] != count {
			b.Fatalf("the scan found %v, and Match %v", scanned, matched)
		}
	}
}

func BenchmarkPrintOtherGamesAndFormatsAgainstAPlainLoop(b *testing.B) {
	const lines = "20000000"
	path := must(binary())(b)
	plain := milliseconds(func() {
		cmd := exec.Command(os.Args[0])
		cmd.Env = []string{plainLoopVariable + "=" + lines}
		drain(b, cmd, func() {})
	})
	for _, c := range []struct{ flag, value string }{
		{"--preset", "digits"}, {"--preset", "primes"}, {"--format", "csv"}, {"--format", "json"},
	} {
		printing := func() { drain(b, exec.Command(path, "print", c.flag, c.value, "--to", lines), func() {}) }
		b.Run(c.value, func(b *testing.B) { compare(b, 5, "ms", milliseconds(printing), plain) })
	}
}

// longestBlock opens a page, and returns its longest task until the counts were
// drawn, or in three seconds of counting.
func longestBlock(b *testing.B, h *host, query string) func() float64 {
	return func() float64 {
		p := newTab(b, h.URL+"/app/")
		defer chromedp.Cancel(p.ctx) //nolint:errcheck // only closes the tab
		p.onEveryPage(`{
			window.longest = 50 // a shorter task is not reported
			new PerformanceObserver((tasks) => {
				longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration))
			}).observe({type: "longtask", buffered: true})
		}`)
		p.open(query)
		p.js("window.deadline = performance.now() + 3000")
		p.until(`document.querySelector(".legend").ariaBusy !== "true" || performance.now() > deadline`)
		p.js("await user.settled()")
		return eval[float64](p, "longest")
	}
}

func BenchmarkLongestBlockAgainstTheDefaultPage(b *testing.B) {
	h := benchHost(b)
	for _, link := range []struct{ name, query string }{
		{"large-divisor", "?rule=1999993+or+has+7%3Da&from=-10^18&to=10^18"},
		{"long-step", "?preset=sevens&to=10^18&step=99991"},
		{"six-rules", "?rule=5+or+has+5%3DFizz&rule=3+or+has+3%3DBuzz" +
			"&rule=7%3Da&rule=11%3Db&rule=13%3Dc&rule=17%3Dd&to=10^18"},
	} {
		for _, view := range []string{"grid", "venn"} {
			b.Run(link.name+"/"+view, func(b *testing.B) {
				compare(b, 3, "ms", longestBlock(b, h, link.query+"&view="+view), longestBlock(b, h, ""))
			})
		}
	}
}

func BenchmarkLongestBlockOfASheetOf1000Against100(b *testing.B) {
	h := benchHost(b)
	pressingSheet := func(query string) func() float64 {
		return func() float64 {
			p := newTab(b, h.URL+"/app/")
			defer chromedp.Cancel(p.ctx) //nolint:errcheck // only closes the tab
			p.open(query)
			// The longest wait between two turns of the browser, since long tasks are reported only from 50 ms.
			p.js(`await new Promise((done) => setTimeout(done, 1500))
				window.longest = 0
				const turn = (last) => setTimeout(() => {
					longest = Math.max(longest, performance.now() - last)
					turn(performance.now())
				})
				turn(performance.now())`)
			p.click("Worksheet")
			p.until(`document.querySelector(".paper")`)
			p.js("await new Promise((done) => setTimeout(done, 500))")
			return eval[float64](p, "longest")
		}
	}
	compare(b, 7, "ms", pressingSheet("?to=1000"), pressingSheet("?to=100"))
}
