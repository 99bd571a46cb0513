package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"fizzbuzz/app/internal/checker"
)

const paste = "A program's output"

func sample(t testing.TB, name string) string {
	return must(filepath.Abs("../internal/checker/testdata/" + name))(t)
}

func (p *tab) pick(paths ...string) { p.do(chromedp.SetUploadFiles("input[type=file]", paths)) }

func TestOutputIsPastedPickedOrDropped(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=check&to=20")
	p.write(paste, string(must(os.ReadFile(sample(t, "wrong-combined-last.txt")))(t)))
	p.expect(`user.all(".cell.fault").map((e) => e.dataset.n)`, "15")
	p.click("See the code: Bug 1")
	p.js("history.back()")
	p.until(named(paste) + `.value.startsWith("1\n2\nFizz")`)

	p.pick(sample(t, "right-powershell.txt"))
	p.expectText(".verdict", "Set aside: a byte order mark")

	p.drop("<b>.txt", "1 2 <img/src=x> 4")
	p.expectText(".verdict", `got "<img/src=x>"`)
	p.expect(`document.querySelectorAll("img, b").length`, "0")

	p.write(paste, must(run(scratch, nil, must(binary())(t), "print", "--preset", "sevens"))(t))
	p.expectText(".verdict h2", "faults")
	p.click("Clear", "Use that preset") // With a class, most of its files would have to fit.
	p.expectText(".verdict", "Right for 1 to 100")

	huge := filepath.Join(t.TempDir(), "huge.txt")
	if err := os.WriteFile(huge, make([]byte, checker.MaxBytes+1), 0o600); err != nil {
		t.Fatal(err)
	}
	p.pick(huge)
	p.expectText("[role=alert]", "larger than 16 MiB")
}

func TestALongPasteBecomesAFile(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=check&to=100000")
	p.write(paste, "1 2 3")
	p.write(paste, must(run(scratch, nil, must(binary())(t), "print", "--to", "100000"))(t))
	p.expect(fileRows+" + "+named(paste)+".value", "Pasted text true")
	p.click("Remove Pasted text")
	p.expect(fileRows, "")
}
