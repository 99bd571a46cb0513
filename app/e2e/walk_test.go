package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// control is something that a user can press or type in, as user.controls describes it.
type control struct {
	Name  string
	Index int
}

// This uses every control of each start once. Longer walks need no browser, and are in app/ui.
// A stop shows as a console error, and as a page that is no longer ready.
func TestNoControlStopsTheApp(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	const stubs = catchFiles + "; window.print = Element.prototype.requestFullscreen = async () => {}"
	p.js(stubs)
	random := rand.New(rand.NewPCG(23, 1))
	used, codes := map[string]bool{}, map[string]string{}
	for code, language := range languages(t) {
		codes[language.Name] = code
	}
	for _, start := range []struct {
		query  string
		clicks []string
	}{
		{"to=20", nil}, {"to=20", []string{"More controls"}}, {"to=20", []string{"Edit Fizz", "Add a condition"}},
		{"to=20", []string{"Menu"}}, {"to=20", []string{"Share"}}, {"to=20", []string{"Things to try"}},
		{"to=20", []string{"Menu", "Download"}}, {"to=1e9", []string{"Menu", "Download"}},
		{"to=20", []string{"Menu", "Help"}}, {"view=sheet&task=guess&to=20", []string{"Say it"}},
		{"view=pattern&to=20&n=3&only=1", nil}, {"view=venn&to=20&" + fourRules[1:], nil},
		{"view=present&to=200", nil}, {"view=present&to=20", []string{"Menu"}}, {"lesson=threes", []string{"Settings"}},
		{"view=present&layout=venn&to=20&shown=5&ring=3", nil}, {"big=1&to=200&marker=1", nil},
		{"view=play&to=20", nil}, {"view=play&task=colour&to=20", nil}, {"view=play&task=guess&to=20", nil},
		{"pupil=1&to=5&said=5&missed=BA", nil}, {"view=sheet&to=20", nil}, {"view=code&way=bug", nil},
		{"view=check&to=20", nil}, {"view=play&task=sort&to=20", nil},
	} {
		for {
			if eval[string](p, pageLanguage) != "en" {
				p.js("localStorage.clear()") // It has the language that was chosen.
				p.open("")
				p.js(stubs)
			}
			p.goTo("?" + start.query)
			for _, name := range start.clicks {
				p.until(named(name))
				p.js(named(name) + ".click()")
			}
			controls, where := eval[[]control](p, "user.controls()"), eval[string](p, `user.text("dialog h2")`)
			if len(controls) == 0 {
				t.Fatalf("?%s, %q has no controls", start.query, start.clicks)
			}
			at := slices.IndexFunc(controls, func(c control) bool { return !used[where+c.Name] })
			if at < 0 {
				break
			}
			used[where+controls[at].Name] = true
			p.use(controls[at], random)
			if code, isLanguage := codes[controls[at].Name]; isLanguage { // Its file takes a moment to come.
				p.expect(pageLanguage, code)
			}
		}
	}
	if !used["MenuClose"] || len(used) < 120 {
		t.Errorf("only %d controls were used", len(used))
	}
}

func (p *tab) use(c control, random *rand.Rand) {
	p.Helper()
	text := []string{"7", "30", "x", ""}[random.IntN(4)]
	p.js(fmt.Sprintf("user.use(%d, %s, %f)", c.Index, quote(text), random.Float64()))
	if !eval[bool](p, ready) {
		p.Fatalf("%s stopped the app at %s", c.Name, eval[string](p, "location.search"))
	}
}
