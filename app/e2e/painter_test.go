package e2e

import (
	"fmt"
	"testing"
)

func TestOnlyWhatHasChangedIsDrawnAgain(t *testing.T) {
	t.Parallel()
	const replaced = `user.some(".cell").filter((cell) => !before.has(cell)).length`
	p := visit(t, "?to=1e6&at=501")
	p.js(`window.before = new Set(user.some(".cell")); window.panelChanges = 0
		new MutationObserver(() => panelChanges++)
			.observe(user.some(".panel")[0], {subtree: true, childList: true, attributes: true})
		stage.scrollTop += user.some(".row")[0].offsetHeight`)
	p.expectQuery("to=1000000&at=511")
	p.expect(replaced+` + " " + panelChanges`, "10 0")
	p.js(`window.before = new Set(user.some(".cell"))`)
	p.click("Buzz")
	p.expect(replaced+` === user.some(".cell").length / 5`, "true")
}

func TestScrollingLeavesEveryCellInItsPlace(t *testing.T) {
	t.Parallel()
	const misplaced = `user.some(".cell").filter((cell) => {
		const box = cell.getBoundingClientRect(), rows = ` + rowGroup + `.getBoundingClientRect()
		const row = Math.floor((box.top - rows.top) / cell.parentElement.offsetHeight)
		return cell.dataset.n != row * 60 + Math.floor((box.left - rows.left) / (rows.width / 60)) + 1
	}).length`
	p := visit(t, "?to=9001&cols=60")
	for _, by := range [][2]int{{0, 60}, {0, 130}, {0, -30}, {400, 0}, {300, 90}, {0, 9000}, {-900, -60}, {0, -900}} {
		p.js(fmt.Sprintf("stage.scrollBy(%d, %d)", by[0], by[1]))
		p.expect(misplaced, "0")
	}
}

func TestNoShapeIsUnderANumeral(t *testing.T) {
	t.Parallel()
	// A digit starts about 0.14 of the font's size below the top of its line.
	const overlapping = `user.some(".band:nth-child(3) ~ .text .numeral").filter((numeral) => {
		const band = numeral.closest(".cell").children[1], box = numeral.getBoundingClientRect()
		const shapeEnds = parseFloat(getComputedStyle(band).paddingTop) +
			parseFloat(getComputedStyle(band, "::after").height)
		return band.getBoundingClientRect().top + shapeEnds > box.top + 0.14 * box.height
	}).length`
	p := visit(t, "?rule=2=Fizz&rule=3=Buzz&rule=5=Whizz")
	for _, window := range []size{laptop, projector, smallPhone, {800, 450}} {
		p.resize(window)
		p.expect(overlapping+" + user.clipped()", "0")
	}
}

func TestThePictureOnAPhoneHasFizzBuzz(t *testing.T) {
	t.Parallel()
	p := visit(t, "?to=100")
	p.resize(smallPhone)
	p.js(catchFiles + `; window.written = []
		CanvasRenderingContext2D.prototype.fillText = (text) => written.push(text)`)
	p.click("Menu", "Download", "The grid as PNG")
	p.expect(`written.slice(written.indexOf("14"), written.indexOf("16"))`, "14,15,Fizz,Buzz")
}
