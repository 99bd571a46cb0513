package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"fizzbuzz/app/core"
)

var smallPhone = size{360, 640}

const (
	asked    = `user.all("[data-ask]")[0]?.dataset.ask`
	verdict  = `user.all("[role=status][data-right]")[0]?.dataset.right`
	firstTry = `user.all("[data-found]").map((e) => e.dataset.found + "/" + e.dataset.of) + " " +
		user.all(".cell[data-slip]").map((e) => e.dataset.n)`
	coloured = `user.all("[aria-selected=true]").map((e) => e.dataset.n)`
)

func answerButton(label string) string {
	return `user.all(".answers button").find((e) => e.textContent === ` + quote(label) + ")"
}

// expectOnScreen wants each selector of a list to match something, and every match in sight without scrolling.
func (p *tab) expectOnScreen(selector string) {
	p.Helper()
	p.expect(quote(selector)+`.split(",").flatMap(user.some).filter((e) => {
		const box = e.getBoundingClientRect()
		return box.bottom + scrollY > innerHeight || box.right > innerWidth
	}).map((e) => e.textContent)`, "")
}

func TestAPupilsTaskFitsAPhoneAndOutlastsAReload(t *testing.T) {
	t.Parallel()
	p := visit(t, "?rule=4=Fizz&rule=6=Buzz&to=30&pupil=1&said=11")
	p.resize(smallPhone)
	p.clickOn(answerButton("Fizz"))
	p.reload()
	p.expect(verdict+" + "+asked, "false12")
	p.expectOnScreen(".controls button, .feedback")
	p.click("Next")
	p.expect(asked, "13")

	const eights = "?rule=4=Fizz&rule=8=Buzz&to=48&cols=8&words=0&pupil=1&question=Which+fours+are+eights?"
	p.goTo(eights)
	p.expectOnScreen(".answers button")
	p.goTo(eights + "&said=48&missed=iIiIiIiI")
	p.expectOnScreen(".scores, .cell, .reply button")
}

func TestEnterConfirmsOrMovesOnAndStopsAtTheScores(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=play&preset=whizz&to=23&said=20")
	p.expect("!"+named("Shuffle"), "true") // It is too late for that.
	p.clickOn(answerButton("Whizz"))
	p.press("j", kb.Enter)
	p.expect(verdict+" + "+asked, "true22")
	p.press("j", kb.Enter)
	p.expect(verdict+" + "+asked, "false22")
	p.press(kb.Enter)
	p.expect(asked, "23")
	p.press("h", kb.Enter, kb.Enter)
	p.expect(firstTry, "7/7,4/4,3/3,10/11 22")
}

func TestColouringByDragTapAndKey(t *testing.T) {
	t.Parallel()
	const sieve = "rule=2+and+over+2=A&rule=3+and+over+3=B&rule=5+and+over+5=C&rule=7+and+over+7=D&from=2"
	p := visit(t, "?pupil=1&task=colour&"+sieve)
	p.resize(smallPhone)
	p.expectOnScreen(".cell, .controls button")

	x, y := p.pointAt(named("4"), 0.5)
	_, bottom := p.pointAt(named("94"), 0.5)
	p.mouse(input.DispatchMouseEventTypeMousePressed, x, y)
	p.mouse(input.DispatchMouseEventTypeMouseMoved, x, bottom)
	p.mouse(input.DispatchMouseEventTypeMouseReleased, x, bottom)
	p.click("5", "Check", "Check")
	p.expect(coloured, "4,5,14,24,34,44,54,64,74,84,94")
	p.expect(`user.text(".cell[data-slip=extra]")`, "5")
	p.reload()
	p.js("stage.focus()")
	p.press(kb.ArrowRight, kb.ArrowRight, kb.ArrowRight, " ")
	p.expect(`user.text(".cell[data-slip=extra]")`, "")
}

func TestOnePressIsOneAnswer(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=play")
	p.enter("To", "30")
	p.press("h")
	p.js(`stage.dispatchEvent(new KeyboardEvent("keydown", {key: "h", repeat: true, bubbles: true}))`)
	p.expect(asked+" + "+named("To")+".value", "230")
}

func TestAnyPlaceInARegionAnswers(t *testing.T) {
	t.Parallel()
	p := visit(t, "?pupil=1&task=sort&rule=2=A&rule=3=B&rule=5=C&to=30")
	p.resize(smallPhone)
	game, _ := core.NewGame("2=A", "3=B", "5=C")
	for n := int64(1); n <= 30; n++ {
		p.expect(asked, core.Numeral(n))
		p.expectLabel(core.Numeral(n), "")
		place := fmt.Sprintf(`user.all("[data-region='%d']")[0]`, game.Match(n))
		if n == 22 || n == 29 { // A number that is there already is as good a place as any.
			place += `.querySelector(".cell")`
		}
		p.tapAll(p.middle(place))
	}
	p.expect(firstTry, "15/15,10/10,6/6,8/8 ")
}

func TestEnterMakesAGuess(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=play&task=guess&rule=7=Buzz")
	p.enter("Value 1", "7")
	p.expectText(".controls", "Solved!")
}

func TestAShortPhoneShowsWhatIsWrongWithAGuess(t *testing.T) {
	t.Parallel()
	p := visit(t, "?pupil=1&task=guess&rule=4+mod+6=Fizz")
	p.resize(size{360, 560})
	p.choose("Condition 1", "leaves … when divided by")
	p.click("Increase remainder 1", "Guess")
	p.expect(named("Remainder 1")+".value + "+named("Value 1")+".value", "23")
	p.click("Add a condition", "Add a condition", "Add a condition", "All of these")
	p.expect(named("All of these")+".ariaPressed", "true")
	p.enter("Value 1", "x")
	p.expect(`user.all("[data-right]").length`, "0")
	p.until(`((box) => box.top >= 0 && box.bottom <= innerHeight)(` + rect("[role=alert]") + ")")
}

func TestOnAPhoneAWronglySortedNumberIsSeenInItsPlace(t *testing.T) {
	t.Parallel()
	p := visit(t, "?rule=4=Fizz&rule=8=Buzz&to=48&words=0&pupil=1&task=sort&said=40")
	p.resize(size{360, 640})
	p.expect(asked, "41")
	p.clickOn(`user.all("[data-n='4']")[0]`)
	p.expectText("[role=status]", "41 fits no rule")
	p.expectSeen("41")
}

func TestAPinchColoursNothing(t *testing.T) {
	p := visit(t, "?pupil=1&task=colour")
	p.fingersOn(input.DispatchTouchEventTypeTouchStart, "43")
	p.fingersOn(input.DispatchTouchEventTypeTouchStart, "43", "48")
	p.fingersOn(input.DispatchTouchEventTypeTouchMove, "44", "47")
	p.fingersOn(input.DispatchTouchEventTypeTouchMove, "45", "46")
	p.fingersOn(input.DispatchTouchEventTypeTouchEnd)
	p.touch("1", "3")
	p.expect(coloured, "1,2,3")
}

func TestTheTeachersPlayHasItsRulesOnceAndSkipsToTheAnswers(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=play")
	for _, window := range []size{smallPhone, laptop} {
		p.resize(window)
		p.expect(`user.all(".card.rule-0").length`, "1")
	}
	for query, want := range map[string]string{"?view=play": "1", "?view=play&task=sort": "Neither"} {
		p.goTo(query)
		p.expect(`document.querySelector(".skip").textContent`, "Skip to the answers")
		p.js(`document.querySelector(".skip").click()`)
		p.expect("document.activeElement.ariaLabel", want)
	}
}

func TestGuessIsInViewInAPhonesFrame(t *testing.T) {
	t.Parallel()
	p := visit(t, "?pupil=1&task=guess&big=1")
	p.resize(size{360, 450})
	p.expectOnScreen(".guess .primary")
	p.expect(named("Value 1")+".inputMode", "numeric")
}
