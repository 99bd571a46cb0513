package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

func TestFirstVisit(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.expectSeen("1")
	p.expectSeen("100")
	p.expectCounts("53|27|14|6")

	p.click("Fizz")
	p.expectLabel("15", "Buzz")
	p.choose("Preset", "Digits: Fizz 5, Buzz 3, or the digit")
	p.expectCounts("38|17|34|11")
	p.enter("From", "90")
	p.click("Add a rule")
	p.press("Bang")
	p.click("Done")
	p.expectLabel("91", "Bang")
	p.click("95")
	p.expectText(".reasons", "95 = 5 × 19, and 95 contains a 5")

	p.reload()
	p.expectText(".reasons", "95 is Fizz")
	p.js("history.back()")
	p.expectQuery("preset=digits&from=90")
	p.expectLabel("91", "91")
	p.js("history.go(-2)")
	p.expect(named("Fizz")+".ariaChecked + "+named("From")+".value + "+named("Preset")+".value", "false1classic")
	p.js("history.forward()")
	p.expectLabel("13", "Buzz")
}

func TestRuleEditor(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.click("Edit Buzz")
	p.write("Word", "Pop")
	p.enter("Value 1", "0")
	p.expectText("[role=alert]", "0 cannot be a divisor")
	p.expectLabel("5", "Pop")
	p.write("Value 1", "2")
	p.click("Add a condition", "All of these")
	p.choose("Condition 2", "is not a square")
	p.click("Move up", "Done")
	p.expectQuery("rule=2+and+not+square%3DPop&rule=3%3DFizz")
	p.expectLabel("6", "PopFizz")
	p.expect("document.activeElement.ariaLabel", "Edit Pop")
	p.click("Edit Fizz", "Remove")
	p.expectCounts("55|45")
}

func TestASliderDragRedrawsAndIsOneStep(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	before := eval[int](p, "history.length")
	x, y := p.pointAt(named("Columns slider"), 0.31)
	p.mouse(input.DispatchMouseEventTypeMousePressed, x, y)
	for step := 1.0; step <= 60; step++ { // more than the history may take at once
		p.mouse(input.DispatchMouseEventTypeMouseMoved, x+1.2*step, y)
	}
	p.until(`user.all(".grid")[0].ariaColCount > 20`)
	p.mouse(input.DispatchMouseEventTypeMouseReleased, x+72, y)
	p.until(`location.search === "?cols=" + ` + named("Columns") + ".value")
	p.expect("history.length", fmt.Sprint(before+1))
	p.js("history.back()")
	p.expect(named("Columns slider")+".value", "10")
}

func TestKeyboardAndLegend(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.expect(`user.all("main [tabindex], main button").length`, "1")
	p.js(`user.all(".grid")[0].focus()`)
	p.press(kb.ArrowDown, kb.ArrowRight, kb.Enter)
	p.expectText(".reasons", "12 = 3 × 4")
	p.press(kb.Escape)
	p.expectQuery("")
	p.clickOn(`user.all(".legend-row")[3]`)
	p.expect(`user.all(".cell:not(.faded)").map((e) => e.dataset.n)`, "15,30,45,60,75,90")
	p.press("?")
	p.expectText("dialog", "Explain the number")
	p.press(kb.Escape)
	p.until(`!document.querySelector("dialog")`)
}

func TestBadInputKeepsTheGridAndTheText(t *testing.T) {
	t.Parallel()
	p := visit(t, "?to=ten&cols=5#100%")
	p.expectText("[role=alert]", `"ten" is not a whole number`)
	p.expect(named("Columns")+".value + location.search", "5?to=ten&cols=5")
	p.enter("To", "1.000")
	p.click("Buzz")
	p.expectText("[role=alert]", `To: "1.000" could be`)
	p.expect(named("To")+".value", "1.000")
	p.expectLabel("15", "Fizz")
	p.enter("To", "２０")
	p.expect(`user.all("[role=alert]").length + " " + user.all(".cell").length`, "0 20")
}

func TestAMessageDoesNotStealTheClickThatCausedIt(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.write("To", "abc")
	x, y := p.pointAt(named("1 to 20"), 0.5)
	p.mouse(input.DispatchMouseEventTypeMousePressed, x, y)
	p.mouse(input.DispatchMouseEventTypeMouseReleased, x, y)
	p.expectQuery("to=20")
}

func TestWordsStayTextInEveryView(t *testing.T) {
	t.Parallel()
	const a, b = `"><b>%d`, `𝄞&amp;`
	p := visit(t, "?shown=15&n=15&rule="+url.QueryEscape("3="+a)+"&rule="+url.QueryEscape("5="+b))
	p.expectLabel("15", a+b)
	views := []string{"Venn", "Pattern", "Worksheet", "Programming,Check output", "Grid,Big screen,Hide all"}
	for _, view := range views {
		p.click(strings.Split(view, ",")...)
		p.expectText(".app", a)
		p.expectText(".app", b)
		p.expect(`document.querySelectorAll("b").length`, "0")
	}
}

func TestTextIsNeverClipped(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for _, query := range []string{
		"", "?preset=whizz&from=100&to=130", "?cols=24", "?cols=100&to=1e4", "?from=-10^18&to=0",
		"?view=present&shown=100&cols=15",
		"?rule=2=" + strings.Repeat("W", 32) + "&rule=3=泡泡泡&sep=+and+",
	} {
		p.goTo(query)
		for _, s := range []size{laptop, projector, phone} {
			p.resize(s)
			p.expect("user.clipped()", "")
			p.until("document.documentElement.scrollWidth <= innerWidth")
		}
	}
}
