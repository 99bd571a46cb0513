package e2e

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"fizzbuzz/app/internal/say"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const revealed = `user.all("[data-label]").map((e) => e.dataset.label)`

func (p *tab) expectPages(want int) {
	p.Helper()
	for _, paper := range []chromedp.PaperSize{chromedp.PaperA4, chromedp.PaperLetter} {
		if got := p.pages(chromedp.PDFPaper(paper)); got != want {
			p.Errorf("%d pages on %v, want %d", got, paper, want)
		}
	}
}

func (p *tab) pages(options ...chromedp.PDFOption) int {
	pdf := must(chromedp.Run(p.ctx, chromedp.PrintToPDF(options...)))(p)
	return len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1))
}

// next presses a clicker's forward button, as each kind of clicker sends it in turn.
func (p *tab) next(times int) {
	p.Helper()
	for i := range times {
		p.press([]string{kb.ArrowRight, " ", kb.ArrowDown, kb.PageDown}[i%4])
	}
}

// Each lesson is followed with PageDown alone. A step is given as it ends: its last answers, or what its Venn says.
func TestTheLessons(t *testing.T) {
	t.Parallel()
	const seen = `user.text(".common strong") || ` + revealed + `.slice(-4)`
	for title, steps := range map[string][]string{
		"Two times tables": {
			"Fizz,13,14,Fizz", "97,98,Fizz,100", "12,13,14,Buzz", "97,98,99,Buzz", "Fizz,13,14,FizzBuzz",
			"97,98,Fizz,Buzz", "Fizz,118,119,FizzBuzz", "The lowest common multiple of 3 and 5 is 15.", "",
		},
		"Common multiples": {
			"97,98,Fizz,Buzz", "Fizz,103,104,FizzBuzz", "21,22,23,FizzBuzz",
			"The lowest common multiple of 4 and 6 is 12.", "17,FizzBuzz,19,20",
			"The lowest common multiple of 6 and 9 is 18.",
		},
		"The order of rules": {
			"FizzBuzz", "Fizz,13,14,Fizz", "Fizz,13,14,Buzz", "Fizz,13,14,Fizz", "Fizz,13,14,FizzBuzz",
		},
		"The sieve": {
			"97,98,99,100", "97,Fizz,99,Fizz", "97,Fizz,Buzz,Fizz", "97,Fizz,Buzz,FizzWhizz",
			"97,FizzBang,Buzz,FizzWhizz", "97,FizzBang,Buzz,FizzWhizz",
		},
	} {
		t.Run(title, func(t *testing.T) {
			t.Parallel()
			p := visit(t, "")
			p.click("Things to try")
			p.clickOn(startLink(say.Phrase(title)))
			for i, want := range steps {
				p.expect(`user.all("[data-stage]")[0].dataset.stage`, strconv.Itoa(i+1))
				p.until(`user.all("[data-n], .diagram, .qr").length`)
				p.until(`!location.search.includes("present") || !` + revealed + ".length")
				for eval[bool](p, `user.all(".hidden, .unanswered").length > 0 || user.label("15") !== "FizzBuzz" &&
					user.all(".spotlight").length > 0`) {
					p.press(kb.PageDown)
				}
				p.expect(seen, want)
				p.press(kb.PageDown)
			}
			p.expectText(".place", fmt.Sprintf("%d of %[1]d", len(steps)))
			if title == "The sieve" {
				p.expect(`user.text(".cell:not(.faded)").replaceAll("|", " ")`,
					"2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59 61 67 71 73 79 83 89 97")
			}
		})
	}
}

func TestAWholeLessonOnFourAndEight(t *testing.T) {
	t.Parallel()
	const question, stage = "Which fours are eights?", `user.all("[data-stage]")[0].dataset.stage`
	p := visit(t, "")
	p.click("Words", "Things to try", "Increase table 1", "Increase table 2", "Increase table 2", "Increase table 2")
	p.clickOn(startLink("Two times tables"))
	p.click("Settings")
	p.write("Question", question)
	p.press(kb.PageDown, "r")
	for eval[string](p, stage) != "9" {
		p.expect(`user.text(".own-question") + /Fizz(?!Buzz Explorer)/.test(document.body.innerText)`, question+"false")
		p.next(4)
	}
	p.expect("document.title", question+" · FizzBuzz Explorer")
	link := eval[string](p, named("Link")+".value")
	p.resize(smallPhone)
	p.open(strings.TrimPrefix(link, p.base))
	p.expect(`user.text(".own-question, .answers button")`, question+"|Neither|Multiples of 4|Multiples of 8|Both")
	p.expectOnScreen(".answers button")
	for n := 1; n <= 48; n++ { // This pupil always presses the first button.
		p.expect(asked, strconv.Itoa(n))
		p.press("h", kb.Enter)
	}
	p.expect(firstTry, "0/12,0/6,36/36 4,8,12,16,20,24,28,32,36,40,44,48")
	p.expectOnScreen(".scores, .cell, .reply button")
}

func TestATeacherChangesTheRoundInPlace(t *testing.T) {
	t.Parallel()
	p := visit(t, "?off=2&to=30&view=present")
	p.next(30)
	p.expect(revealed+".slice(-6)", "25,26,Fizz,28,29,Fizz")
	p.click("Settings", "Buzz")
	p.expect(revealed, "")
	p.js("history.back()")
	p.expect(revealed+".length", "30")
	p.js("history.forward()")
	p.next(6)
	p.press(kb.PageUp)
	p.expect(revealed, "1,2,Fizz,4,Buzz")
	p.enter("From", "30")
	p.enter("To", "1")
	p.next(4)
	p.expect(revealed, "FizzBuzz,29,28,Fizz")
	p.click("Exit", "Worksheet")
	p.expectText(".instructions", "Write Buzz if the number is a multiple of 5.")
	p.expectPages(2)
}

func TestFromCommonMultiplesToAMystery(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=present")
	p.click("Show all", "Settings")
	p.enter("Columns", "15")
	p.expect(`user.all(".row :nth-child(15)[data-label=FizzBuzz]").length`, "6")
	p.click("Hide all", "Edit Fizz")
	p.write("Value 1", "4")
	p.click("Edit Buzz")
	p.write("Value 1", "6")
	p.click("Done", "24")
	p.expect(revealed, "FizzBuzz")
	p.next(12)
	p.expect(revealed, "1,2,3,Fizz,5,Buzz,7,Fizz,9,10,11,FizzBuzz,FizzBuzz")
	p.click("Exit", "Venn")
	p.expectText(".common", "The lowest common multiple of 4 and 6 is 12.")
	p.expect(inRegion("FizzBuzz"), "12,24,36,48,60,72,84,96")

	p.click("Grid", "Big screen", "Hide all", "Settings", "Edit Fizz")
	p.write("Value 1", "7")
	p.click("Done", "Mystery")
	p.expect(revealed, "")
	p.click("14", "15")
	p.next(2)
	p.expect(revealed, "1,2,Fizz,15")
	p.click("Exit", "24")
	p.expectText(".reasons", "fits the mystery rule")
	p.reload()
	for _, name := range []string{"Venn", "Pattern", "Worksheet", "Programming", "Check output", "Grid", "Big screen"} {
		p.click(name)
		p.expect(rulesShown, "null")
	}
	p.click("Hide all", "14", "Settings", "Reveal the rule for Buzz")
	p.expect(`user.text(".key li")`, "Fizz if it follows a mystery rule|Buzz if it is a multiple of 6")
	p.expect(revealed, "Fizz")
}

func TestTheSpotlightAndFirstMatch(t *testing.T) {
	t.Parallel()
	p := visit(t, "?to=15&view=present&layout=spotlight")
	p.next(28)
	p.expect(`user.text(".spotlight")`, "15?")
	p.next(1)
	p.expectLabel("15", "FizzBuzz")
	p.expectText(".spotlight", "15 = 5 × 3")
	p.click("Settings", "First match")
	p.expectLabel("15", "Fizz")
	p.expectText(".spotlight", "an earlier rule speaks first")
	p.click("Exit", "Programming")
	p.js("window.sameVisit = true")
	p.press(kb.F5, kb.Escape)
	p.next(3)
	p.expect(`user.text(".returned") + window.sameVisit`, "Fizztrue")
}

func TestSheet(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=sheet")
	p.expectPages(2)
	p.click("Answer key")
	p.expect(revealed, "")
	p.expectPages(1)
	p.enter("To", "1001")
	p.expectText("[role=alert]", "up to 1,000 numbers")
	p.click("Use 1 to 1,000")
	p.expect(`user.all(".cell").length`, "1000")
}

func TestVennChoosesThree(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=venn&rule=2=A&rule=3=B&rule=5=C&rule=7=D&to=1e6")
	p.clickOn(`user.all(".venn .choices button")[3]`)
	p.expect(`user.text(".circle-name")`, "A|B|D")
	p.expectText(`[aria-label="ABD"]`, "23,809 numbers")
	p.expect(inRegion("ABD")+".slice(0, 2)", "42,84")
}

func TestSharing(t *testing.T) {
	t.Parallel()
	p := visit(t, "?to=30")
	p.js(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	p.click("Share", "Copy link")
	p.expect("window.copied", p.base+"?to=30&lang=en")
	p.until(`user.all(".qr")[0].clientWidth > 400`)

	p.open("?" + strings.Repeat("rule=3="+strings.Repeat("泡", 32)+"&", 4))
	p.js(`navigator.clipboard.writeText = () => Promise.reject(); document.execCommand = () => false`)
	p.click("Share", "Copy link")
	p.expectText("dialog", "too long for a QR code")
	p.expectText("dialog", "The text is selected")
	p.until("document.activeElement.selectionEnd > 1000")
}

func TestTheAge11LessonSurvivesAClicker(t *testing.T) {
	t.Parallel()
	p := visit(t, "?lesson=multiples&stage=3")
	for _, step := range []func(){
		func() { p.click("Settings"); p.write("Columns", "12") },
		func() { p.click("Settings", "Edit Fizz"); p.press("3") },
		func() { p.click("Settings", "Edit Buzz"); p.press("8", kb.Enter) },
		func() { p.next(12) },
	} {
		step()
		p.press(kb.PageDown, kb.PageUp, ".", ".", "b", "b", kb.F5, kb.Escape) // which leaves full screen
		p.press(kb.Escape, kb.ArrowRight, kb.ArrowLeft, " ", kb.ArrowUp)
	}
	p.expectQuery("rule=3%3DFizz&rule=8%3DBuzz&to=24&cols=12&view=present&big=1&lesson=multiples&stage=3&shown=12")
}
