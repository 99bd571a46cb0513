package e2e

import (
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const violations = `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
		resultTypes: ["violations"]})
	.then((found) => found.violations
		.map((v) => v.id + ": " + v.nodes.slice(0, 3).map((n) => n.target + " " + n.failureSummary))
		.join("\n"))`

func (p *tab) useScheme(scheme string) {
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
}

func TestAxeFindsNothing(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile(repository + "/.cache/node_modules/axe-core/axe.min.js")
	if err != nil {
		skip(t, "axe-core is missing: with npm installed, make test fetches it")
	}
	p := visit(t, "")
	p.do(chromedp.Evaluate[chromedp.Void](string(axe)))
	for query, prepare := range map[string]func(){
		"": nil,
		"?preset=primes&to=1e9&n=15&only=1&cols=x": func() {
			p.click("More controls")
			p.enter("Step", "0")
			p.click("Edit Fizz", "Add a condition")
		},
		"?view=pattern&to=1e4&n=7":                          nil,
		"?view=venn&preset=whizz&only=1":                    nil,
		"?view=present&shown=20&to=500":                     nil,
		"?view=present&layout=spotlight&shown=3":            func() { p.click("Settings", "Mystery") },
		"?view=present&layout=venn&shown=9&ring=3&marker=1": nil,
		"?view=venn&big=1&to=1e6&n=15":                      nil,
		"?view=pattern&big=1&to=1e5&preset=whizz":           nil,
		"?view=sheet&to=16&cols=1":                          nil,
		"?view=sheet&to=16&cols=1&task=sort":                nil,
		"?view=sheet&to=16&cols=1&task=colour":              nil,
		"?view=sheet&to=16&cols=1&task=guess":               nil,
		"?view=play":                                        func() { p.press("h", "j") },
		"?pupil=1&preset=whizz&said=3":                      nil,
		"?pupil=1&to=5&said=5&missed=BA":                    nil,
		"?view=play&task=colour&to=200":                     func() { p.click("3", "4", "Check") },
		"?pupil=1&task=colour&coloured=2":                   nil,
		"?view=play&task=guess":                             func() { p.click("15", "Guess") },
		"?pupil=1&task=sort&said=20&words=0&question=Why?":  func() { p.clickOn(`user.all("[data-region='3']")[0]`) },
		"?lesson=threes&stage=9":                            nil,
		"?view=code&way=bug&try=3":                          nil,
		"?view=check&to=20": func() {
			p.pick(sample(t, "wrong-two-mistakes.txt"), sample(t, "wrong-combined-last.txt"))
			p.until(`document.querySelector(".mistakes") && document.querySelector(".note")`)
		},
		"?big=1&off=1&n=15&numerals=0": nil,
		"?lesson=threes&stage=4":       func() { p.next(5) },
		"?pupil=1&big=1&to=5&said=5":   nil,
		"?to=22":                       func() { p.click("Menu") },
		"?to=23":                       func() { p.click("Things to try") },
		"?to=20":                       func() { p.click("Share") },
		"?to=21":                       func() { p.click("Menu", "Help") },
		"?to=1e9":                      func() { p.click("Menu", "Download") },
	} {
		p.resize(laptop)
		p.goTo(query)
		if prepare != nil {
			prepare()
		}
		for scheme, sizes := range map[string][]size{"light": {laptop, phone}, "dark": {projector}} {
			for _, s := range sizes {
				p.useScheme(scheme)
				p.resize(s)
				if found := eval[string](p, violations); found != "" {
					t.Errorf("%s, %s, %v:\n%s", query, scheme, s, found)
				}
			}
		}
	}
}
