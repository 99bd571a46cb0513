package e2e

import "testing"

func TestThePatternFollowsTheRulesThatAreOn(t *testing.T) {
	t.Parallel()
	const opacities = `[3, 5].map((n) => picture.getContext("2d").getImageData(n - 1, 0, 1, 1).data[3]).join()`
	p := visit(t, "")
	p.onEveryPage(`{
		const get = HTMLCanvasElement.prototype.getContext // or Chromium warns of the test's reading
		HTMLCanvasElement.prototype.getContext = function (kind) {
			return get.call(this, kind, {willReadFrequently: true})
		}
	}`)
	p.open("?view=pattern&to=1e6")
	p.expect(opacities, "255,255")
	p.click("Fizz")
	p.expect(opacities, "0,255")
	p.reload()
	p.expect(opacities, "0,255")
	p.click("Fizz", "Buzz")
	p.expect(opacities, "255,0")
	p.click("Buzz")
	p.expect(opacities, "255,255")
}
