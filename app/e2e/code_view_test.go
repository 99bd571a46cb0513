package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"fizzbuzz/app/internal/ways"
)

const triedLabel = `user.all(".try .cell").map((e) => e.dataset.label)`

func TestCodeView(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=code&preset=sevens")
	p.click("Table by bits")
	p.press(kb.PageDown)
	p.expectQuery("preset=sevens&view=code&way=bug")
	source := eval[string](p, `user.text("pre")`)
	if !strings.HasSuffix(string(must(os.ReadFile("../internal/ways/bug.go"))(t)), source+"\n") {
		t.Errorf("the page shows other code than the file:\n%s", source)
	}
	p.expect(`user.all("[aria-invalid=true]").map((e) => e.dataset.n + e.dataset.label)`,
		"3Buzz,6Buzz,9Buzz,12Buzz,15Fizz,18Buzz")
	p.expect(`user.text(".spoiler")`, "")
	p.click("Explain the bug")
	p.expectText(".spoiler", "must add 2")
	p.press(kb.ArrowRight, " ")
	p.enter("Try any number", "10^18")
	p.expect(triedLabel, "Fizz")
}

func TestCodeInEachLanguage(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=code&way=loop")
	p.click("Python")
	p.expectQuery("view=code&way=loop&syntax=python")
	p.expectText(".token-3", "def|if|return|elif")
	p.expect(`user.text(".token-4")`, "# A range stops before its end, so 101 includes 100.")
	p.click("JavaScript", "Lazy sequence")
	p.expectText(".token-3", "function|for|let")
	p.expectText("pre", "function* labels")
}

func TestEveryListingFitsAProjector(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=code")
	p.resize(size{width: 1024, height: 768})
	for _, syntax := range ways.Syntaxes {
		p.click(syntax.Name())
		for _, way := range ways.All {
			p.click(way.Title)
			p.until(`document.querySelector("pre").textContent === ` + quote(way.Source(syntax)))
			p.expect(`user.all("pre").map((e) => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight])`,
				"0,0")
			p.until(`parseFloat(getComputedStyle(document.querySelector("pre")).fontSize) >= 16`)
		}
	}
}

func TestTryAnswersAsYouType(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=code&syntax=javascript")
	p.click("Try any number")
	for _, step := range [][2]string{{"1", "1"}, {"0", "Buzz"}, {"^", ""}, {"1", "Buzz"}, {"8", "Buzz"}} {
		p.press(step[0])
		p.expect(triedLabel, step[1])
		p.expect(`user.text("[role=alert]")`, "")
	}
	p.expect(named("Try any number")+".value", "10^18")
	p.expectText(".about", "JavaScript rounds")
}
