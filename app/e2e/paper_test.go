package e2e

import (
	"bytes"
	"image/png"
	"maps"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fizzbuzz/app/internal/site"
)

// cards describes each card in view: its number, its answer, its ring, whether its numeral shows, and its side.
const cards = `user.some(".cell").map((e) =>
	[e.dataset.n, e.dataset.label, e.dataset.ring, !e.querySelector(".numeral.unseen"), e.matches(".hidden")])`

func (p *tab) useMedia(media string) {
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media})
	p.js("")
}

func (p *tab) expectPaperLikeTheScreen() {
	p.Helper()
	onScreen := eval[string](p, "String("+cards+")")
	p.expectPages(1)
	p.useMedia("print")
	p.until(`user.all("#printout .cell").length && !user.all(".app").length`)
	p.expect(cards, onScreen)
	const hasABack = `getComputedStyle(e).backgroundImage !== "none"`
	p.until(`user.all(".cell").every((e) => e.matches(".hidden") === (` + hasABack + "))")
	p.useMedia("")
}

// touch puts a finger on the first of some controls, moves it over the others, and lifts it.
// A test with fingers does not run in parallel, since another test's window may take the focus and so end a touch.
func (p *tab) touch(names ...string) {
	p.Helper()
	p.leaveAGap()
	kind, at := input.DispatchTouchEventTypeTouchStart, input.TimeSinceEpoch(float64(p.clock.UnixMilli())/1000)
	for _, name := range names {
		x, y := p.pointAt(named(name), 0.5)
		points := []*input.TouchPoint{{X: x, Y: y}}
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: kind, TouchPoints: points, Timestamp: at,
		})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}, Timestamp: at,
	})
	p.js("")
}

func TestABoardIsWorkedAndPrinted(t *testing.T) {
	const faceDown = `user.all(".hidden").map((e) => e.dataset.n)`
	right, down, enter := kb.ArrowRight, kb.ArrowDown, kb.Enter
	byKey := func(p *tab, name string) {
		p.js(named(name) + ".focus()")
		p.press(enter)
	}
	for name, work := range map[string]struct{ cover, ring, explain, hide, turn func(*tab) }{
		"touch": {
			cover: func(p *tab) {
				p.touch("Cover")
				p.touch("2", "4")
				p.expect(faceDown, "2,3,4")
				p.touch("4")
			},
			ring:    func(p *tab) { p.touch("Ring"); p.touch("3"); p.touch("13") },
			explain: func(p *tab) { p.touch("Ring"); p.touch("13") },
			hide:    func(p *tab) { p.touch("Hide all") },
			turn:    func(p *tab) { p.touch("1") },
		},
		"keyboard": {
			cover:   func(p *tab) { p.press("c", enter, right, enter, right, enter) },
			ring:    func(p *tab) { p.press("m", enter, down, enter) },
			explain: func(p *tab) { p.press("m", enter) },
			hide:    func(p *tab) { byKey(p, "Hide all") },
			turn:    func(p *tab) { byKey(p, "Next") },
		},
	} {
		p := visit(t, "?big=1&to=20")
		work.cover(p)
		p.expect(faceDown, "2,3")
		work.ring(p)
		p.expect(ringed+" + "+named("Cover")+".ariaPressed", "3,13false")
		work.explain(p)
		p.expectText(".reasons", "13 ÷ 3 leaves 1")
		p.expect(faceDown, "2,3")
		p.expectPaperLikeTheScreen()

		work.hide(p)
		p.expect(revealed+` + user.text(".reasons")`, "")
		work.turn(p)
		p.expect(revealed, "1")
		p.expectPaperLikeTheScreen()
		p.js("history.back()")
		p.expect(quote(name)+" + "+faceDown, name+"2,3")
	}
}

func TestMissingNumbersAndTheVennPrintAsTheyStand(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=present&numerals=0&to=6&shown=5&cover=3")
	p.expectPaperLikeTheScreen()
	p.goTo("?view=present&layout=venn&to=6&shown=3")
	p.expectPages(1)
	p.useMedia("print")
	p.expect(`user.text(".diagram .numeral") + " " + user.text(".hidden")`, "1|2|3 4|5|6")
}

func TestThePatternPrintsInColourWithItsKeyAndRings(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=pattern&big=1&to=1e5&ring=7")
	p.expectPages(1)
	p.useMedia("print")
	p.expect(`getComputedStyle(picture).filter + `+ringed, "none7")
	p.expectText(".key, .combined", "Fizz if it is a multiple of 3Buzz if it is a multiple of 5|Fizz and Buzz")
}

func TestANarrowPatternIsSavedLarger(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=pattern&to=1e6&width=15")
	p.click("Menu", "Download")
	size := must(png.DecodeConfig(bytes.NewReader(p.download("The pattern as PNG", "fizzbuzz.png"))))(t)
	if size.Width != 4*15 || size.Height != 4*8000 {
		t.Errorf("it is %d by %d", size.Width, size.Height)
	}
}

func TestAFramePrintsAsItLooksUnlessItIsPrintedAlone(t *testing.T) {
	t.Parallel()
	const seen = `[frames[0].user.sees("100"), frames[0].user.all(".bar").length, frames[0].user.all(".paper").length]`
	h, files := newHost(t), maps.Clone(must(builtSite())(t))
	maps.Copy(files, site.Bundle{"school.html": []byte(`<iframe src="./?big=1" width="800" height="450"></iframe>`)})
	h.deploy("/", files)
	p := newTab(t, h.URL+"/")
	p.onEveryPage("window.user = user")
	p.do(chromedp.Navigate(p.base + "school.html"))
	p.until(`frames[0]?.document.documentElement.dataset.ready`)
	p.useMedia("print")
	p.expect(seen, "true,1,0")
	p.js(`frames[0].print = () => frames[0].dispatchEvent(new Event("beforeprint"))`)
	p.js(`frames[0].user.find("Menu").click()`)
	p.js(`frames[0].user.find("Print").click()`)
	p.expect(seen+".slice(1)", "0,1")
}
