package e2e

import (
	"regexp"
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

func TestSharing(t *testing.T) {
	t.Parallel()
	p := visit(t, "?to=30")
	p.js(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	p.click("Share", "Copy link")
	p.expect("window.copied", p.base+"?to=30&lang=en")
	p.expect(named("Link")+".value", p.base+"?to=30&lang=en")
	p.expectText("dialog", "Pupils cannot open this link")
	p.expectText("dialog", "fizzbuzz serve --addr 0.0.0.0:8080")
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
