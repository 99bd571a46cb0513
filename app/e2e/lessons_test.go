package e2e

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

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
