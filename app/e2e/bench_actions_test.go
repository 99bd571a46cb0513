package e2e

import "testing"

func pressing(name string) string { return named(name) + ".click()" }

// actions lists what people do most. After each is timed, its undo brings the page back to where it started.
var actions = []struct{ name, query, pressed, undo string }{
	{"switch-a-rule", "", named("Fizz"), pressing("Fizz")},
	{"switch-a-rule-in-the-venn", "view=venn&preset=whizz", named("Fizz"), pressing("Fizz")},
	{"next-on-the-cards", "view=present&preset=digits&shown=34", named("Next"), pressing("Back")},
	{"next-in-the-venn", "view=present&layout=venn&rule=4=A&rule=6=B&to=60&shown=23", named("Next"), pressing("Back")},
	{"next-in-the-spotlight", "view=present&layout=spotlight&preset=whizz&shown=20", named("Next"), pressing("Back")},
	{"a-lessons-next-step", "lesson=sieve&stage=2", named("Next"), pressing("Back")},
	{"answer-in-say-it", "view=play&said=13", `user.all(".answers button")[0]`, `user.goTo("?view=play&said=13")`},
	{"open-venn", "preset=dojo", named("Venn"), pressing("Grid")},
	{"open-worksheet", "preset=dojo", named("Worksheet"), pressing("Grid")},
	{"open-play", "preset=dojo", named("Play"), pressing("Grid")},
	{"choose-another-way", "view=code&try=12", named("Lazy sequence"), pressing("Nested ifs")},
	{"follow-a-number", "view=code&rule=4=A&rule=6=B&syntax=python", named("18"), pressing("7")},
}

// The browser alone draws the whole page from its HTML, as that stood after the action.
func BenchmarkActionsAgainstTheBrowserAlone(b *testing.B) {
	const page = `document.querySelector(".app")`
	h := benchHost(b)
	for _, action := range actions {
		b.Run(action.name, func(b *testing.B) {
			ours, alone := newTab(b, h.URL+"/app/?"+action.query), newTab(b, h.URL+"/app/?"+action.query)
			ours.open("")
			alone.open("")
			alone.js(action.pressed + `.click(); await user.settled(); window.after = ` + page + `.outerHTML`)
			alone.js(action.undo + `; await user.settled(); window.before = ` + page + `.outerHTML`)
			timing := func(p *tab, element, act, undo string) func() float64 {
				return func() float64 {
					defer p.js(undo)
					return eval[float64](p, "((element) => user.timeAll(() => {"+act+"}))("+element+")")
				}
			}
			compare(b, 25, "ms", timing(ours, action.pressed, "element.click()", action.undo),
				timing(alone, page, "element.outerHTML = after", page+".outerHTML = before"))
		})
	}
}
