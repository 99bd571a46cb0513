package e2e

import (
	"cmp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
)

// These tests give the page the settings and the mishaps of a school's browser.

func TestOnlyThePagesOwnThemeDarkensItAndTheChoiceIsKept(t *testing.T) {
	t.Parallel()
	const scheme = "getComputedStyle(document.documentElement).colorScheme"
	p := newTab(t, newHost(t, "/").URL+"/")
	p.open("")
	p.click("Menu", "Dark")
	p.expectQuery("theme=dark")
	p.open("")
	p.expect(scheme, "dark")

	// A browser that darkens pages by force gives its system colours as dark, unless the page opts out.
	p.useScheme("dark")
	call(p, emulation.SetAutoDarkModeOverride, emulation.SetAutoDarkModeOverrideParams{Enabled: new(true)})
	p.open("?theme=light")
	p.js(`stage.style.backgroundColor = "canvas"`)
	p.expect(`getComputedStyle(stage).backgroundColor`, "rgb(255, 255, 255)")
	p.until(`document.querySelector("meta[name=darkreader-lock]")`)
	p.click("Menu", "System")
	p.expectQuery("")
	p.open("")
	p.expect("document.documentElement.dataset.theme ?? ''", "")
}

func TestThePatternSurvivesTheGraphicsAndAFailedPictureSaysSo(t *testing.T) {
	t.Parallel()
	const opacity = `((pen) => (pen.drawImage(picture, 0, 0), pen.getImageData(2, 2, 1, 1).data[3]))(
		new OffscreenCanvas(4, 4).getContext("2d"))`
	p := visit(t, "?view=pattern&rule=1=All")
	p.expect(opacity, "255")
	p.js(`picture.getContext("2d").reset(); picture.dispatchEvent(new Event("contextrestored"))`)
	p.expect(opacity, "255")

	p.js(`HTMLCanvasElement.prototype.toBlob = (done) => setTimeout(done, 0, null)
		URL.createObjectURL = () => (window.saved = true)`)
	p.click("Menu", "Download", "The pattern as PNG")
	p.expectText("[role=alert]", "could not make the picture")
	p.expect("window.saved", "undefined")
}

func TestADragOutOfADialogSelectsAndAClickOutsideCloses(t *testing.T) {
	t.Parallel()
	p := visit(t, "?to=20")
	p.click("Share")
	x, y := p.pointAt(`user.all("dialog input")[0]`, 0.9)
	p.leaveAGap()
	p.mouse(input.DispatchMouseEventTypeMousePressed, x, y)
	p.mouse(input.DispatchMouseEventTypeMouseMoved, 5, y)
	p.mouse(input.DispatchMouseEventTypeMouseReleased, 5, y)
	p.js("await user.settled()")
	p.until(`user.all("dialog input")[0].selectionEnd > 10`)
	p.leaveAGap()
	p.tapAt(5, 5, 1)
	p.expect(`user.all("dialog").length`, "0")
}

func TestTheSeparatorFollowsTheBrowsersRegion(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for _, c := range [][3]string{{"pl", "en", "3;Fizz"}, {"de-CH", "en", "3;Fizz"}, {"en-GB", "de", "3,Fizz"}} {
		say := in(t, c[1])
		p.setBrowserLanguage(c[0])
		p.open("?to=3&lang=" + c[1])
		p.click(cmp.Or(say("Menu"), "Menu"), cmp.Or(say("Download"), "Download"))
		if csv := string(p.download("CSV", "fizzbuzz.csv")); !strings.Contains(csv, c[2]) {
			t.Errorf("a browser in %s, with the page in %s, saves %q", c[0], c[1], csv)
		}
	}
}
