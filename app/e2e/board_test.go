package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

const ringed = `user.all("[data-ring]").map((e) => e.dataset.n).sort((a, b) => a - b)`

func inRegion(name string) string {
	return `user.all('[aria-label="` + name + `"] [data-n]').map((e) => e.dataset.n)`
}

func (p *tab) drag(from, to string) {
	p.Helper()
	x, y := p.pointAt(named(from), 0.5)
	p.mouse(input.DispatchMouseEventTypeMousePressed, x, y)
	x, y = p.pointAt(named(to), 0.5)
	p.mouse(input.DispatchMouseEventTypeMouseMoved, x, y)
	p.mouse(input.DispatchMouseEventTypeMouseReleased, x, y)
}

func TestRingsAndCardsGoFromPictureToPicture(t *testing.T) {
	t.Parallel()
	p := visit(t, "?to=20")
	p.click("Big screen", "Hide all", "Ring", "9")
	p.drag("3", "6")
	p.expect(ringed+` + " " + `+revealed, "3,4,5,6,9 ")
	p.click("4", "Ring")
	p.drag("1", "5")
	p.expect(revealed, "1,2,Fizz,4,Buzz")
	p.expect(named("Pattern")+".disabled", "true")

	p.click("Venn")
	p.reload()
	p.expect(inRegion("Fizz only")+` + " " + `+ringed, "3 3,5,6")
	p.click("Grid", "Clear the rings")
	p.expect(ringed, "")
	p.js("history.back()")
	p.expect(ringed, "3,5,6,9")
}

func TestTheKeyboardTurnsAndRings(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.open("?view=present")
	p.press(kb.Enter, kb.ArrowRight, kb.ArrowRight, kb.Enter, "m", kb.ArrowDown, kb.Enter)
	p.expect(revealed+` + " " + `+ringed, "Fizz 13")
	p.press(kb.Escape, kb.ArrowRight)
	p.expect(revealed, "1,Fizz")
}

func TestALetterInAFieldIsNoCommand(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=present")
	p.click("Settings", "Reveal a number")
	p.press("x", "s", "m")
	p.expect(named("Reveal a number")+".value + "+revealed+".length", "xsm0")
	p.expectQuery("view=present")
}

func TestAClickerTurnsWholePagesFromItsFirstPress(t *testing.T) {
	t.Parallel()
	const ends = `[0, -1].map((i) => user.some("[data-n]").at(i).dataset.n)`
	p := visit(t, "")
	p.resize(projector)
	p.open("?big=1&to=1000")
	p.press(kb.PageDown)
	p.expect(ends, "101,200")
	p.reload()
	p.press(kb.PageDown)
	p.expect(ends, "201,300")
	p.click("Previous page")
	p.expect(ends, "101,200")
}

func TestProjectedNumeralsAreLargeAndAllThere(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.resize(projector)
	for _, c := range []struct{ query, cells, least string }{
		{"?view=venn&big=1", "100", "24"}, {"?view=venn&big=1&preset=whizz", "105", "20"},
		{"?view=present", "100", "30.7"}, {"?view=present&to=1000", "100", "30.7"},
	} {
		p.goTo(c.query)
		p.expect(`user.all("[data-n]").length`, c.cells)
		p.until(smallest(".numeral") + " >= " + c.least)
		p.expectOnScreen("[data-n]")
	}
}

func TestTheProjectedPatternFillsTheScreen(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.resize(projector)
	p.goTo("?view=pattern&big=1&to=1e5")
	p.until(rect("canvas") + ".width > 900 && " + rect("canvas") + ".height > 500")
	p.expectText(".combined", "Fizz and Buzz")
}

func TestADragRingsThePatternsSquares(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=pattern&big=1&marker=1")
	p.until(`user.all(".frame:not(.stale)").length`)
	box := eval[[]float64](p, `["x", "y", "width", "height"].map((side) => `+rect("canvas")+`[side])`)
	p.mouse(input.DispatchMouseEventTypeMousePressed, box[0]+0.05*box[2], box[1]+0.15*box[3])
	p.mouse(input.DispatchMouseEventTypeMouseMoved, box[0]+0.45*box[2], box[1]+0.15*box[3])
	p.mouse(input.DispatchMouseEventTypeMouseReleased, box[0]+0.45*box[2], box[1]+0.15*box[3])
	p.expect(ringed, "11,12,13,14,15")
}

func TestADragInTheVennCoversOnlyWhatItCrosses(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=present&layout=venn&shown=30&to=30&marker=cover")
	x, y := p.pointAt(named("2"), 0.5)
	p.mouse(input.DispatchMouseEventTypeMousePressed, p.middle(named("1"))[0], y)
	for nudge := range 4 {
		p.mouse(input.DispatchMouseEventTypeMouseMoved, x+float64(nudge), y)
	}
	p.mouse(input.DispatchMouseEventTypeMouseReleased, x+3, y)
	p.expectText(".to-go", "2 to go")
}

func TestTheVennStaysStillWhenItsLastSentenceComes(t *testing.T) {
	t.Parallel()
	const place = `JSON.stringify(user.all(".region [data-n='4']")[0].getBoundingClientRect())`
	p := visit(t, "?view=present&layout=venn&to=16&rule=4=Fizz&rule=8=Buzz&shown=15")
	p.resize(projector)
	placed := eval[string](p, place)
	p.next(1)
	p.expectText(".common", "every one in Buzz is also in Fizz.")
	p.expect(place, placed)
}
