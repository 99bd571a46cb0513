package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"
)

const (
	lastLegendRow = `user.all(".legend-row").at(-1)`
	fourRules     = "?rule=3=A&rule=5=B&rule=7=C&rule=11=D"
)

func rect(selector string) string {
	return "user.all(" + quote(selector) + ")[0].getBoundingClientRect()"
}

func TestNumeralsShareOneSize(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for _, query := range []string{"", "?cols=30", "?view=present&shown=50"} {
		p.goTo(query)
		for _, s := range []size{laptop, phone} {
			p.resize(s)
			p.expect(`new Set(user.all(".numeral").map((e) => getComputedStyle(e).fontSize)).size`, "1")
		}
	}
}

func TestCellsAreSizedForTheNumbersInView(t *testing.T) {
	t.Parallel()
	p := visit(t, "?to=1e18")
	p.expectSeen("10")
	p.enter("Go to", "10^18")
	p.expectSeen("1000000000000000000")
	p.expect("user.clipped()", "")
	p.enter("Go to", "1")
	p.expectSeen("1")
	p.expectSeen("10")
}

func TestTheReasonsCoverNoControlNorTheirCell(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	apart := func(selector string) {
		t.Helper()
		p.until(fmt.Sprintf(`((a, b) => a.left >= b.right || a.right <= b.left ||
			a.top >= b.bottom || a.bottom <= b.top)(%s, %s)`,
			rect(".reasons"), rect(selector)))
	}
	p.resize(projector)
	for _, n := range []string{"91", "8", "41"} {
		p.click(n)
		p.expectText(".reasons", n+" stays a number")
		p.expectSeen(n)
		apart(".panel")
	}
	p.resize(phone)
	p.goTo("")
	p.click("75")
	p.expectText(".reasons", "75 is FizzBuzz")
	p.expectSeen("75")
	p.goTo("?from=90")
	p.click("100")
	p.expectText(".reasons", "100 is Buzz")
	apart(`[data-n="100"]`)
}

func TestAPrintedGridKeepsItsLastColumnAndItsPlace(t *testing.T) {
	t.Parallel()
	p := visit(t, "?to=2000&at=501")
	p.expectSeen("600")
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	p.expectText("#printout h2", "Numbers 501 to 1,500, out of 1 to 2,000")
	p.until(`user.some("#printout .row").every((row) => row.scrollWidth <= 681)`) // 180 mm
	p.js("")
	p.expectQuery("to=2000&at=501")
}

func TestALegendRowGoesToItsNumbers(t *testing.T) {
	t.Parallel()
	p := visit(t, fourRules+"&to=2000")
	p.clickOn(lastLegendRow)
	p.expectSeen("1155")
	p.expectText(".legend", "1155 is the only one")

	for _, view := range []string{"grid", "pattern"} {
		p.goTo("?rule=999983=A&rule=1000003=B&to=1e18&view=" + view)
		p.clickOn(lastLegendRow)
		p.expectText(".reasons", "999985999949 is AB")
		p.click("Go to the next")
		p.expectText(".reasons", "1999971999898 is AB")
	}

	p.resize(phone)
	p.goTo(fourRules + "&to=2000")
	p.click("More controls")
	p.clickOn(lastLegendRow)
	p.expectSeen("1155")
}

func TestTheVennNamesAndShowsTheMultipleOfItsCircles(t *testing.T) {
	t.Parallel()
	p := visit(t, fourRules+"&view=venn&to=1e18")
	p.expectText(".common", "of 3, 5 and 7 is 105.")
	p.until(smallest(".region-count") + " >= 11")
	for _, s := range []size{laptop, projector} {
		p.resize(s)
		p.goTo("?rule=4=A&rule=9=B&view=venn")
		p.click("See it in 36 columns")
		p.expectText(".readout", "36 to a row")
	}
}

func smallest(selector string) string {
	return `Math.min(...user.some(` + quote(selector) + `).map((e) => parseFloat(getComputedStyle(e).fontSize)))`
}

func TestAHundredNumeralsAreLargeAndAllInView(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for _, c := range []struct {
		query         string
		window        size
		numeral, word int
	}{
		{"", laptop, 28, 16}, {"?view=present&shown=100", projector, 28, 18}, {"?big=1", size{1920, 1080}, 40, 24},
		{"", smallPhone, 14, 11}, {"?big=1", size{800, 450}, 16, 11}, {"", size{640, 360}, 12, 0},
	} {
		p.resize(c.window)
		p.goTo(c.query)
		p.expectSeen("1")
		p.expectSeen("100")
		p.until(fmt.Sprint(smallest(".numeral"), ">=", c.numeral))
		if c.word > 0 {
			p.until(fmt.Sprint(smallest(".word"), ">=", c.word, ` && !user.all(".word.unseen").length`))
		}
		p.expect("user.clipped()", "")
	}
}

func TestTheFirstScreenIsCalm(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.until(`user.all("a, button, input, select").filter((e) => e.offsetWidth).length <= 30`)
	p.expect(`user.text(".total")`, "33 numbers|20 numbers")
	p.press(kb.Tab, kb.Enter)
	p.expect("document.activeElement.id + location.hash", "stage")
	p.resize(projector)
	p.expectOnScreen(".legend-row, .top button")
	p.expect("!"+named("Go to"), "true")
	p.click("1 to 1,000")
	p.until(named("Go to"))
	p.click("1 to 20")
	p.until("Math.abs(" + rect(`[data-n="11"]`) + ".top - 412) < 10") // in the middle
}
