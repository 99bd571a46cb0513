package e2e

import (
	"testing"

	"fizzbuzz/app/internal/say"
)

func startLink(title say.Phrase) string {
	return `user.all(".starts a").find((a) => a.firstChild.textContent === ` + quote(string(title)) + ")"
}

func TestAStartingPointOpensInThisVisitAndAsALink(t *testing.T) {
	t.Parallel()
	const carpet = `user.all("canvas").length && user.text(".legend h2 + *")`
	p := visit(t, "?to=20")
	p.js("window.sameVisit = true")
	p.click("Things to try")
	link := eval[string](p, startLink("A carpet")+".search")
	p.clickOn(startLink("A carpet"))
	p.expect(carpet+" + window.sameVisit", "1,000,000 numberstrue")
	p.js("history.back()")
	p.expectQuery("to=20")
	p.goTo(link)
	p.expect(carpet, "1,000,000 numbers")
}

func TestAStartingPointLeavesOtherClicksToTheBrowser(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.click("Things to try")
	p.js(`addEventListener("click", (e) => { window.taken = e.defaultPrevented; e.preventDefault() });` +
		startLink("Stripes") +
		`.dispatchEvent(new MouseEvent("click", { ctrlKey: true, bubbles: true, cancelable: true }))`)
	p.expect("window.taken + location.search", "false")
}

func TestASmallPhoneHasEveryTabAndStartingPoint(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.resize(smallPhone)
	p.expect(`user.all(".tab").filter((tab) => {
		const box = tab.getBoundingClientRect()
		return box.width >= 40 && box.height >= 44 && box.top > 590 && box.right <= 360
	}).map((tab) => tab.textContent)`, "Grid,Pattern,Venn,Play,Things to try")
	p.click("Menu", "Programming", "Check output", "Menu", "Worksheet", "Things to try")
	p.clickOn(startLink("Stripes"))
	p.until(`!document.querySelector("dialog")`)
	p.expectSeen("1")
	p.expectSeen("90")

	p.goTo(fourRules + "&rule=13=E&rule=17=F&rule=19=G&rule=2+or+has+2+or+prime+or+square=H")
	p.click("Edit H")
	p.until(`((box) => document.elementFromPoint(box.x + 9, box.y + 9).textContent === "Done")(` +
		rect(".actions .primary") + ")")
}

func TestTheMysterySwitchStaysUnderThePointer(t *testing.T) {
	t.Parallel()
	p := visit(t, "?preset=whizz")
	place := "JSON.stringify(" + named("Mystery") + ".getBoundingClientRect())"
	p.click("Edit Fizz")
	before := eval[string](p, place)
	p.click("Mystery")
	p.expect(rulesShown, "null")
	p.expect(place, before)
}
