package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/ways"
)

const (
	linesThatRan = `user.all("[data-ran]").map((e) => e.dataset.line)`
	outcomes     = `user.all("[data-outcome]").map((e) => e.dataset.outcome)`
	listed       = `[...document.querySelectorAll("[data-line] code")].map((e) => e.textContent + "\n").join("")`
	returned     = `user.text(".returned")`
)

func TestFollowingANumberOnTheClassesRules(t *testing.T) {
	t.Parallel()
	p := visit(t, "?rule=4=Tick&rule=6=Tock&view=code&way=loop")
	p.click("Python")
	p.expect(linesThatRan, "")
	p.clickOn(`user.all("[data-n='18']")[0]`)
	p.expectQuery("rule=4%3DTick&rule=6%3DTock&view=code&way=fifteen&syntax=python&try=18")
	p.expect(linesThatRan, "1,2,4,6,7")
	p.expect(outcomes, "false,false,true")
	p.expectText("[data-line='2']", "18 % 12 is 6")
	p.js("window.sameVisit = true")
	p.press(kb.F5, kb.Escape, kb.PageDown, kb.ArrowRight, " ")
	p.until("window.sameVisit")
	p.expect(`user.all("[aria-selected=true]").map((e) => e.dataset.n)`, "21")
	p.expect(linesThatRan, "1,2,4,6,9")

	p.click("Bug 3")
	p.expect(`user.all("[aria-invalid=true]").map((e) => e.dataset.n + e.dataset.label)`,
		"24Tick,28Tock,32Tock,36Tick,40Tock")
	p.click("Explain the bug")
	p.expectText(".spoiler", "must add 2")
	p.expect(returned, "Tock")
	p.js("history.back()")
	p.expectText(".way-heading h2", "Both first")

	p.resize(smallPhone)
	p.choose("Ways to write it", "Lazy sequence")
	p.expectText(".listing", "yield word")
}

func TestCopyCopiesTheListingAlone(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=code&try=15")
	source := quote(ways.All[0].For(settings.Default().Exercise).Listing(ways.Go).String())
	p.js(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	p.click("Copy")
	p.until(`window.copied === ` + source + ` && ` + listed + ` === ` + source)
	p.expectText(".copy-listing", "Copied.")
	p.js(`navigator.clipboard.writeText = () => Promise.reject(); document.execCommand = () => false`)
	p.click("Python", "Copy")
	p.expectText(".copy-listing", "The listing is selected")
	const selected = `document.activeElement.value.slice(0, document.activeElement.selectionEnd)`
	p.until(selected + `.trim() === ` + listed + `.trim()`)
}

func TestEveryListingFitsAProjector(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.resize(size{width: 1024, height: 768})
	for query, leastType := range map[string]string{"try=15": "15", "preset=dojo&try=53": "12"} {
		for _, syntax := range ways.Syntaxes {
			for _, way := range ways.All {
				p.goTo("?view=code&" + query + "&syntax=" + string(syntax) + "&way=" + string(way.ID))
				p.expectText(".way-heading h2", way.Title)
				p.expect(`[stage.scrollWidth - stage.clientWidth, stage.scrollHeight - stage.clientHeight]`, "0,0")
				p.until(`parseFloat(getComputedStyle(stage).fontSize) >= ` + leastType)
			}
		}
	}
}

func TestATypedNumberIsFollowedAsYouType(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=code&syntax=javascript")
	p.click("Or any number")
	for _, step := range [][2]string{{"1", "1"}, {"0", "Buzz"}, {"^", ""}, {"1", "Buzz"}, {"8", "Buzz"}} {
		p.press(step[0])
		p.expect(returned, step[1])
		p.expect(`user.text("[role=alert]")`, "")
	}
	p.expect(named("Or any number")+".value", "10^18")
	p.expectText(".limit", "JavaScript rounds")
	p.press(kb.PageUp)
	p.expect(named("Or any number")+".value", "100")
}

func TestTheListingKeepsItsPlaceFromWayToWay(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=code")
	top := eval[string](p, "String(stage.offsetTop)")
	for _, way := range ways.All {
		p.click(way.Title)
		p.expect("stage.offsetTop", top)
	}
}
