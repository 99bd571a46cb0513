package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"fizzbuzz/app/internal/settings"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// marked lists the numbers that are marked on a page of the sheet.
func marked(page int) string {
	return fmt.Sprintf(`[...user.all(".paper")[%d].querySelectorAll("[data-label]")].map((e) => e.dataset.n)`, page)
}

func TestTheKeyNamesTheRulesOnlyOnPaper(t *testing.T) {
	t.Parallel()
	const naming = `user.all(".paper").map((e) => e.innerText.includes("multiple of 7"))`
	p := visit(t, "?view=sheet&rule=7=Pop&to=21")
	p.click("Find the rule")
	p.expect(marked(0), "7,14,21")
	p.expect(naming, "false,false")
	p.click("Reveal the rule for Pop")
	p.expect(naming+` + user.all(".answer-line").length`, "false,false1")
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	p.expect(naming, "false,true")
}

func TestASheetFillsOnePageUprightAndSideways(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for _, query := range []string{"to=48&cols=8&words=0", "question=" + strings.Repeat("Why+not?+", 10)} {
		for _, task := range settings.Tasks {
			p.goTo("?view=sheet&task=" + string(task) + "&" + query)
			p.expectPages(2)
			if got := p.pages(chromedp.PDFPaper(chromedp.PaperA4), chromedp.PDFLandscape()); got != 2 {
				t.Errorf("%s, %s takes %d pages sideways", task, query, got)
			}
		}
	}
	for query, pages := range map[string]int{"": 2, "key=0": 1, "from=30&to=1": 2, "to=200": 4} {
		p.goTo("?view=sheet&" + query)
		p.expectPages(pages)
	}
	p.goTo("?view=sheet&to=48")
	p.until(`user.all(".paper .rows")[0].offsetHeight > 750`)
}

func TestNothingSpillsOutOfABox(t *testing.T) {
	t.Parallel()
	var long string
	for i := range 8 {
		conditions := fmt.Sprint(i+2) + strings.Repeat(" or has 123456789012345678", 3)
		long += "&rule=" + url.QueryEscape(conditions+"="+strings.Repeat("W", 31)+fmt.Sprint(i))
	}
	p := visit(t, "")
	for _, query := range []string{"", "&to=300&cols=17", long + "&to=60"} {
		p.goTo("?view=sheet" + query)
		for _, task := range []string{"Say it", "Colour it", "Find the rule"} {
			p.click(task)
			p.expect("user.clipped()", "")
			if task == "Say it" {
				p.expect(`user.all(".word.unseen").length`, "0")
			}
		}
	}
}

func TestALessonsCodePrintsUnderItsQuestion(t *testing.T) {
	t.Parallel()
	p := visit(t, "?lesson=threes&stage=9&question=Why")
	p.expectPages(1)
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	p.expectText(".hand-out .paper-question", "Why")
	p.until(`user.all(".hand-out")[0].clientHeight > user.all(".qr")[0].clientHeight`)
}
