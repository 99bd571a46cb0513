package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// rulesShown finds anything that would give a mystery away on the screen.
const rulesShown = `(document.title + location.search + user.all(".app")[0].outerHTML)
	.replace(/class="on-paper".*?<\/span>/g, "")
	.match(/multiple of|×|÷|repeats|rule=/)`

func TestPresenting(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.resize(projector)
	p.onEveryPage(`navigator.wakeLock.request = async () => {
		window.awake = true
		return { release: async () => { window.awake = false } }
	}`)
	p.open("?view=present")
	p.expectSeen("1")
	p.expectSeen("100")
	p.expect("window.awake", "true")
	// But for their numerals, hidden cells are all alike.
	p.expect(`new Set(user.all(".cell:not([data-n='1'].current)")
		.map((e) => e.className + e.attributes.length + e.innerHTML.replace(/\d/g, ""))).size`, "1")
	p.click("Show all")
	p.expect(`user.all(".word.unseen").length + "" + user.clipped()`, "0")
	p.click("Hide all")
	steps := eval[string](p, "String(history.length)")
	p.press(kb.PageDown, ".")
	p.until(`document.elementFromPoint(9, 9).matches(".blank")`)
	p.press("q", "b", kb.PageDown) // any key brings the screen back, and does no more
	p.reload()
	p.expect(revealed, "1")
	p.expect("history.length", steps)

	p.click("Settings", "To")
	p.press("b", " ", kb.ArrowLeft, kb.PageDown)
	p.expect(`user.all(".blank").length + " " + `+revealed, "0 1") // the fault in To holds Next back
	p.write("To", "100")
	p.press(kb.PageDown)
	p.expect(`user.all(".blank").length + " " + `+revealed, "0 1,2")

	p.enter("Columns", "5")
	p.next(2) // the typing is over
	p.expect(revealed, "1,2,Fizz,4")

	p.open("?view=present&to=1e18&shown=100")
	p.expectSeen("100")
	p.press(kb.PageDown)
	p.expect(revealed+` + user.text(".current")`, "101")
	p.press(kb.PageDown)
	p.expect(revealed+` + user.text(".current")`, "101102")
	p.press(kb.F5)
	p.until("document.fullscreenElement")
	p.click("Exit")
	p.expect("window.awake + ` ` + document.fullscreenElement", "false null")
}

func TestTheKeysGoBackToTheLesson(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=present")
	p.click("Settings", "Edit Fizz")
	p.js(named("Done") + ".focus()")
	p.press(kb.Enter, " ")
	p.expect(`user.all(".editor").length + " " + `+revealed, "0 1")
	p.click("Reveal a number")
	p.press("3", kb.Enter, "5", kb.Enter, kb.ArrowRight)
	p.expect(revealed, "1,2,Fizz,Buzz")
	p.click("Show all")
	p.js("history.back()")
	p.expect(revealed, "1,2,Fizz,Buzz")
}

func TestFullScreenIsOfferedOnlyWhereItExists(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=present")
	p.click("Menu")
	p.until(named("Full screen"))
	p.onEveryPage(`Object.defineProperty(document, "fullscreenEnabled", {value: undefined})`)
	p.reload()
	p.click("Menu")
	p.until(named("Blank") + " && !" + named("Full screen"))
}

func TestTheSpotlightNeedsNoScrolling(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for _, rules := range []string{
		"preset=primes", "preset=digits&match=first",
		"rule=3=Fizz&rule=5+or+has+5=Buzz&rule=prime=Whiz&rule=square=Pop",
		"rule=7+or+has+7+or+square+or+prime=A&rule=4+or+ends+4=B&rule=3=C&rule=5=D&match=first&from=999999&to=1e7",
	} {
		p.goTo("?view=present&layout=spotlight&shown=15&" + rules)
		for range 2 {
			for _, s := range []size{laptop, projector} {
				p.resize(s)
				p.until("stage.scrollHeight <= stage.clientHeight && stage.scrollWidth <= stage.clientWidth")
			}
			p.press("r")
		}
	}
}
