package e2e

import (
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// marked lists the numbers that are marked on a page of the sheet.
func marked(page int) string {
	return fmt.Sprintf(`[...user.all(".paper")[%d].querySelectorAll("[data-label]")].map((e) => e.dataset.n)`, page)
}

func TestSheetToColour(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=sheet&to=15")
	p.click("Colour it")
	p.expect(marked(0), "")
	p.expect(marked(1), "3,5,6,9,10,12,15")
	p.expect(`user.all("[data-n='15'] .ink-shape").length`, "2")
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

func TestSheetPrintsThePagesThatItShows(t *testing.T) {
	t.Parallel()
	const spilling = `user.all(".box").filter((e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight)`
	var long string
	for i := range 8 {
		conditions := fmt.Sprint(i+2) + strings.Repeat(" or has 123456789012345678", 3)
		long += "&rule=" + url.QueryEscape(conditions+"="+strings.Repeat("W", 31)+fmt.Sprint(i))
	}
	p := visit(t, "")
	for _, query := range []string{"", "&to=300&cols=17", long} {
		p.goTo("?view=sheet" + query)
		for _, task := range []string{"Say it", "Colour it", "Find the rule"} {
			p.click(task)
			pages := eval[int](p, `user.all(".paper").length`)
			if query == "" && pages != 2 {
				t.Errorf("%s%s takes %d pages", task, query, pages)
			}
			p.expectPages(pages)
			p.expect(spilling+".length", "0")
		}
	}
	p.goTo("?view=sheet&to=200")
	p.expect(`user.text(".page-number")`, "Page 1 of 2|Page 2 of 2|Page 1 of 2|Page 2 of 2")
	p.expect(`user.all(".paper h2")[1].textContent`, "Worksheet: 1 to 200")
}

func TestSheetKeepsItsOrderWhenPagesAreCutAnew(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=sheet&preset=whizz&to=160")
	for _, control := range []string{"Colour it", "Find the rule"} {
		p.click(control)
		p.expect(`user.all(".box").length`, "320")
		p.expect(`user.all(".box").findIndex((e, i) => e.dataset.n != i % 160 + 1)`, "-1")
	}
}

func TestAxeFindsNothingOnSheets(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile(repository + "/.cache/node_modules/axe-core/axe.min.js")
	if err != nil {
		skip(t, "axe-core is missing: with npm installed, make test fetches it")
	}
	p := visit(t, "?view=sheet&to=16&cols=1")
	p.do(chromedp.Evaluate[chromedp.Void](string(axe)))
	for _, task := range []string{"Say it", "Colour it", "Find the rule"} {
		p.click(task)
		for _, scheme := range []string{"light", "dark"} {
			p.useScheme(scheme)
			p.js("")
			if found := eval[string](p, violations); found != "" {
				t.Errorf("%s, %s:\n%s", task, scheme, found)
			}
		}
	}
}
