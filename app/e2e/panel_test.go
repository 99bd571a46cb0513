package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

const selection = `(({ariaLabel, value, selectionStart, selectionEnd}) =>
	ariaLabel + ":" + value?.slice(selectionStart, selectionEnd))(document.activeElement)`

func TestTheMainEditIsOneTap(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for _, screen := range []size{laptop, phone} {
		p.resize(screen)
		p.expect("!!"+named("Columns"), map[size]string{laptop: "true", phone: "false"}[screen])
		p.clickOn(`user.all("#says-0")[0]`)
		p.expect(selection, "Value 1:3")
		p.expect(`user.all(".editor")[0].closest("li").previousElementSibling.querySelector("p").id`, "says-0")
		p.click("Increase value 1", "Increase value 1", "Decrease value 1")
		p.expectLabel("4", "Fizz")
		p.expectSeen("24")
		p.press(kb.Escape)
		p.expectQuery("")
	}
}

func TestAHalfTypedNumberDoesNotStay(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.click("Edit Fizz")
	p.expect(selection, "Value 1:3")
	p.press("2")
	p.expectLabel("2", "Fizz")
	p.press(".5")
	p.click("Edit Buzz")
	p.expect(selection, "Value 1:2.5")
	p.expectText("[role=alert]", "not a whole number")
	p.expectQuery("")
}

func TestADoubleClickIsOneAction(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.clickTwice(named("Add a rule"))
	p.expect("document.activeElement.id", "rule-word")
	p.clickTwice(named("Increase value 1"))
	p.clickTwice(named("Done"))
	const added = "rule=3%3DFizz&rule=5%3DBuzz&rule=9%3DWhizz"
	p.expectQuery(added)
	p.expect("document.activeElement.ariaLabel", "Edit Whizz")
	p.clickTwice(`user.all("#says-0")[0]`)
	p.expect(selection, "Value 1:3")
	p.clickTwice(named("Done"))
	p.expectQuery(added)

	p.goTo("?preset=sevens")
	p.click("Mystery")
	p.clickTwice(named("Reveal the rule for Buzz"))
	p.expectQuery("preset=sevens")
	p.expect(`user.all(".editor").length`, "0")

	p.goTo("?view=present")
	p.clickTwice(named("Next"))
	p.expectQuery("view=present&shown=2")

	p.goTo("?rule=7=Pop&view=present")
	p.click("Settings")
	p.clickTwice(named("Mystery"))
	p.expect(named("Mystery")+".ariaChecked + "+rulesShown, "truenull")
}

func TestADragMeetsWidth15(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=pattern")
	x, y := p.pointAt(named("Columns slider"), 0.2)
	p.mouse(input.DispatchMouseEventTypeMousePressed, x, y)
	for step := 0.0; step < 20 && eval[string](p, named("Columns")+".value") != "15"; step++ {
		p.mouse(input.DispatchMouseEventTypeMouseMoved, x+1.5*step, y)
	}
	p.expectQuery("width=15&view=pattern")
}

func TestAnArrowOnThePresetsKeepsYourOwnRules(t *testing.T) {
	t.Parallel()
	p := visit(t, "?rule=4%3DTick")
	p.js(named("Preset") + ".showPicker = () => { window.opened = true }; " + named("Preset") + ".focus()")
	p.press(kb.ArrowUp, kb.ArrowLeft, kb.Home)
	p.expect("window.opened + location.search", "true?rule=4%3DTick")
	p.choose("Preset", "Sevens: Buzz 7, or the digit")
	p.expect(`user.text(".preset .opens")`, "Sevens: Buzz 7, or the digit")
}

func TestTheEditorOpensOnARulesFirstValue(t *testing.T) {
	t.Parallel()
	p := visit(t, "?rule=4+mod+6=Zap")
	p.click("Edit Zap")
	p.expect(selection, "Remainder 1:4")
}
