package e2e

import (
	"testing"

	"fizzbuzz/app/internal/lessons"
	"fizzbuzz/app/internal/say"
)

func startLink(title say.Phrase) string {
	return `user.all(".starts a").find((a) => a.firstChild.textContent === ` + quote(string(title)) + ")"
}

func TestEveryStartingPointShowsWhatItPromises(t *testing.T) {
	t.Parallel()
	const spelt = `(location.search + document.body.innerHTML).match(/multiple of|(has|contains a) 7|rule=/)`
	const numerals = `user.all(".numeral:not(.unseen)").length`
	const masked = "if it follows a mystery rule"
	promises := map[say.Phrase]struct{ look, want string }{
		"Stripes":                {`user.all(".row :nth-child(15)[data-label=FizzBuzz]").length`, "6"},
		"A carpet":               {`user.all("canvas").length && user.text(".legend h2 + *")`, "1,000,000 numbers"},
		"Name the pattern":       {numerals + ` + user.label("99") + ` + spelt, "0FizzBuzznull"},
		"Count round the circle": {`user.all(".hidden").length + user.text(".current")`, "1001"},
		"Play FizzBuzz":          {`user.all("[data-ask]")[0]?.dataset.ask`, "1"},
		"Missing numbers":        {`user.all(".hidden").length + user.text(".hidden .numeral:not(.unseen)")`, "6"},
		"Sort the numbers":       {`user.all("[data-region]").length + "," + user.all("[data-label]").length`, "4,0"},
		"Count in words":         {`user.text(".huge, .key li") + /spell=1/.test(location.search)`, "1true"},
		"Solve a mystery":        {`user.text(".says")`, masked + "|" + masked},
		"Follow a number":        {linesThatRan + ` + user.text("[data-line] code").slice(0, 3)`, "1,2,4,5def"},
	}
	p := visit(t, "")
	for _, start := range lessons.Starts {
		promise := promises[start.Title]
		p.goTo("?to=20")
		p.js("window.sameVisit = true")
		p.click("Things to try")
		link := eval[string](p, startLink(start.Title)+".search")
		p.clickOn(startLink(start.Title))
		p.expect(promise.look, promise.want)
		p.until("location.search !== '?to=20' && window.sameVisit")
		p.js("history.back()")
		p.expect(`location.search.replace("&syntax=python", "")`, "?to=20") // Back keeps the programming language.

		p.goTo(link)
		p.expect(promise.look, promise.want)
		p.expect(`user.text("[role=alert]")`, "")
	}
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
