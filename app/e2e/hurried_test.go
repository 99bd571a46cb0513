package e2e

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tapAll taps these points 100 ms apart by the events' own clocks, with time for the page to change in between.
func (p *tab) tapAll(points ...[2]float64) {
	p.leaveAGap()
	for _, point := range points {
		p.clock = p.clock.Add(100 * time.Millisecond)
		p.tapAt(point[0], point[1], 1)
		p.js("")
	}
}

func (p *tab) middle(element string) [2]float64 {
	p.Helper()
	x, y := p.pointAt(element, 0.5)
	return [2]float64{x, y}
}

func (p *tab) clickTwice(element string) {
	p.Helper()
	p.js("")
	spot := p.middle(element)
	p.tapAll(spot, spot)
}

func TestAnEditCountsWithoutEnterOrDone(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for _, keys := range [][]string{{"6", kb.Enter, kb.PageDown}, {"6", kb.PageDown, ".", "."}} {
		p.goTo("?view=present")
		p.click("Settings", "Edit Buzz")
		p.press(keys...)
		p.next(11)
		p.press(kb.Escape, kb.Escape)
		p.expectQuery("rule=3%3DFizz&rule=6%3DBuzz&view=present&shown=12")
	}
	p.goTo("")
	p.click("Add a rule")
	p.press(kb.Escape)
	p.expectQuery("")
}

func TestAFieldCountsWithoutEnter(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.click("More controls")
	p.write("Go to", "50")
	p.write("To", "60")
	cell := p.middle(named("15"))
	p.mouse(input.DispatchMouseEventTypeMousePressed, cell[0], cell[1])
	p.mouse(input.DispatchMouseEventTypeMouseReleased, cell[0], cell[1])
	p.expectQuery("to=60&n=15")

	p.goTo("?view=sheet")
	p.js(`window.printed = []; window.print = () => printed.push(user.all(".cell").length)`)
	p.write("To", "2o")
	p.click("Print")
	p.expectText("[role=alert]", "not a whole number")
	p.write("To", "20")
	p.click("Print")
	p.expect("printed", "40")
}

func TestEscapeInAFieldKeepsTheRuleJustMade(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.click("Add a rule")
	p.write("To", "50")
	p.press(kb.Escape)
	p.expect(named("To")+".value", "100")
	p.press(kb.Escape, kb.Escape)
	p.expectQuery("preset=whizz&to=100")
}

func TestAClickOnACellCountsAfterTypingInFrom(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for from, n := range map[string]string{"5": "15", "11": "45"} {
		p.goTo("")
		p.write("From", from)
		cell := p.middle(named(n))
		p.mouse(input.DispatchMouseEventTypeMousePressed, cell[0], cell[1])
		p.mouse(input.DispatchMouseEventTypeMouseReleased, cell[0], cell[1])
		p.expectText(".reasons", n+" is FizzBuzz")
	}
}

func TestADoubleTapIsOneTapOnEveryScreen(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for _, c := range []struct{ from, element, want string }{
		{"view=present", named("9"), "view=present&at=9&tap=9"},
		{"view=present&layout=spotlight", `user.all(".huge")[0]`, "view=present&layout=spotlight&shown=1"},
		{"view=play", answerButton("1"), "view=play&said=1"},
		{"to=2&view=play&said=1", answerButton("2"), "to=2&view=play&said=2"},
	} {
		p.goTo("?" + c.from)
		p.clickTwice(c.element)
		p.expectQuery(c.want)
	}
	p.goTo("?view=present")
	p.tapAll(p.middle(named("1")), p.middle(named("2")))
	p.js(`user.find("3").click(); user.find("4").click()`)
	p.expect(revealed, "1,2,Fizz,4")

	p.open("?rule=7=Pop&task=guess")
	behind := p.middle(named("Reveal the rule for Pop"))
	p.press("?")
	p.tapAll(behind, behind)
	p.expect(`user.all("dialog").length + "" + `+rulesShown, "0null")
}

// fingersOn sends a touch event with a finger on each of some cells.
func (p *tab) fingersOn(kind input.DispatchTouchEventType, cells ...string) {
	p.Helper()
	points := []*input.TouchPoint{}
	for i, cell := range cells {
		at := p.middle(named(cell))
		points = append(points, &input.TouchPoint{X: at[0], Y: at[1], ID: new(float64(i + 1))})
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	p.js("")
}

func TestAFingerColoursAllThatItCrosses(t *testing.T) {
	p := visit(t, "?pupil=1&task=colour")
	p.click("Check")
	p.expect(`user.text(".feedback") + user.all("[data-slip]").length`, "Colour some numbers first.0")
	p.fingersOn(input.DispatchTouchEventTypeTouchStart, "1")
	p.fingersOn(input.DispatchTouchEventTypeTouchMove, "23")
	p.fingersOn(input.DispatchTouchEventTypeTouchEnd)
	p.expect(coloured, "1,12,23")

	p.resize(size{700, 200})
	p.goTo("?pupil=1&task=colour&cols=5&from=10^17&to=10^18")
	p.js(`stage.style.height = "100px"`)
	p.js("await user.settled()")
	p.fingersOn(input.DispatchTouchEventTypeTouchStart, "100000000000000006")
	p.fingersOn(input.DispatchTouchEventTypeTouchMove, "100000000000000001")
	p.fingersOn(input.DispatchTouchEventTypeTouchEnd)
	p.expect(coloured, "")
}

func TestBackHidesTheMysteryAndNothingElse(t *testing.T) {
	t.Parallel()
	p := visit(t, "?rule=6=Pop&view=present")
	p.click("Settings", "Edit Pop")
	p.write("Value 1", "7")
	p.click("Mystery", "14", "15")
	p.reload()
	p.js("window.before = location.search; history.back()")
	p.until("location.search !== before && location.search.includes('mystery=')")
	p.expect(rulesShown, "null")
	p.js("history.back()")
	p.expectText(".key", "is a multiple of 6")

	p = newTab(t, p.base) // A tab that has opened another window keeps no earlier page alive for Back.
	p.forbidConsole()
	p.open("?rule=9=Pop")
	p.open("?rule=9=Pop&task=guess")
	p.do(chromedp.Evaluate[chromedp.Void]("history.back()"))
	p.until(ready + ` && performance.getEntriesByType("navigation")[0].name.endsWith("Pop")`)
	p.expect(rulesShown, "null")
}

func TestAPupilIsOfferedTheirRound(t *testing.T) {
	t.Parallel()
	const link = "?pupil=1&to=30&view=play"
	p := visit(t, link)
	p.press("h", "h", "j")
	p.open("?pupil=1&to=31")
	p.expect("!"+named("Carry on"), "true")
	p.open(link)
	p.js("window.steps = history.length")
	p.press("h")
	p.expect("document.activeElement.textContent + "+asked, "Carry on1")
	p.press(kb.Enter)
	p.expectLink(link[1:] + "&said=3")

	// A round that another tab has kept meanwhile is kept too.
	other := newTabIn(t, p.ctx, p.base)
	other.open("?pupil=1&to=5")
	other.press("h")
	p.press("h")
	p.expect("history.length - steps", "0")
	p.open("?pupil=1&to=5")
	p.click("Start again")
	p.expect(asked, "1")

	// The other tab now holds another round than the one that is kept.
	p.press("h", "h")
	other.press("j")
	other.expect(asked, "2")
	other.click("Carry on")
	other.expect(asked, "3")
}

func TestADamagedLinkSaysSoAndShowsNoTask(t *testing.T) {
	t.Parallel()
	p := visit(t, "?pupil=1&rule=7=Pop&task=guess")
	p.until(`location.search.startsWith("?round=")`)
	link := eval[string](p, "location.search")
	p.open(link + "&known=1&solved=1&to=1")
	p.expect(`location.search + user.all(".hidden").length`, link+"100")
	damaged := link[:20] + link[21:]
	p.open(damaged)
	p.press("h", "?")
	p.expectText("[role=alert]", "This link is damaged")
	p.expect(`location.search + user.all("button, [data-n]").length`, damaged+"0")
}

func TestAnEndlessSearchCanBeCancelled(t *testing.T) {
	t.Parallel()
	p := visit(t, "?rule=prime=A&rule=even=B&to=1e18&only=3&n=2")
	p.click("Go to the next")
	p.until(`user.all("[role=progressbar][aria-label=Looking]").length`)
	p.click("Cancel")
	p.expect(`user.all("[aria-label=Looking]").length`, "0")
	p.goTo("?preset=primes&to=1e18")
	p.expectText(".legend .heading", "the first 1,000 numbers")
	p.click("Count the rest")
	p.until(`/would take about [\d,]+ years/.test(user.text(".scan"))`)
}

func TestAReloadShowsTheMarkedNumberWhole(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for _, s := range []size{laptop, projector, phone} {
		for _, n := range []string{"1000000000000000000", "999999999999999990", "500000000000000009"} {
			p.resize(s)
			p.goTo("?view=code")
			p.goTo("?to=1e18&n=" + n)
			p.reload()
			p.js("")
			p.expectSeen(n)
		}
	}
}

func TestAQuestionThatIsBeingTypedSurvivesAReloadAndIsOneStep(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=sheet")
	p.write("Question", "Oops")
	p.press(kb.Escape)
	p.expectQuery("view=sheet")
	p.write("Question", "Why so")
	p.expectQuery("question=Why+so&view=sheet")
	p.reload()
	p.expectText(".paper-question", "Why so")
	p.js("history.back()")
	p.expectQuery("view=sheet")
}
