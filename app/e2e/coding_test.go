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

func TestCheckingOutput(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=check&to=20")
	p.write(paste, string(must(os.ReadFile(sample(t, "wrong-combined-last.txt")))(t)))
	p.expectText(".verdict", `At 15: wanted "FizzBuzz", got "Fizz"`)
	p.expect(`user.all(".cell.fault").map((e) => e.dataset.n)`, "15")
	p.expectQuery("view=check&to=20")
	p.click("See the code: Bug 1")
	p.expectQuery("to=20&view=code&way=last&try=15")
	p.js("history.back()")
	p.expectText(".verdict", "This usually means that the combined case")
	p.until(named(paste) + `.value.startsWith("1\n2\nFizz")`)

	p.pick(sample(t, "right-powershell.txt"))
	p.expectText(".verdict", "Right for 1 to 20")
	p.expectText(".verdict", "Set aside: a byte order mark")
	p.click("Strict")
	p.expectText(".verdict", "not written exactly")
	p.click("Strict")

	p.js(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["1 2 <img/src=x> 4"], "<b>.txt"));
		stage.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))`)
	p.expectText(".verdict", `got "<img/src=x>"`)
	p.expect(`document.querySelectorAll("img, b").length`, "0")

	p.write(paste, must(run(scratch, nil, must(binary())(t), "print", "--preset", "sevens"))(t))
	p.expectText(".verdict h2", "faults")
	p.click("Clear", "Use that preset") // With a class, most of its files would have to fit.
	p.expectText(".verdict", "Right for 1 to 100")

	p.click("Mystery")
	p.write(paste, must(run(scratch, nil, must(binary())(t), "print", "--rule", "7=Buzz"))(t))
	p.expectText(".verdict", "No cause is named")

	huge := filepath.Join(t.TempDir(), "huge.txt")
	if err := os.WriteFile(huge, make([]byte, checker.MaxBytes+1), 0o600); err != nil {
		t.Fatal(err)
	}
	p.pick(huge)
	p.expectText("[role=alert]", "larger than 16 MiB")
}

func TestAnotherTaskAndALongPaste(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=check")
	p.write(paste, string(must(os.ReadFile(sample(t, "wrong-other-words.txt")))(t)))
	p.expectText(".verdict h2", "faults")
	p.expectText(".doubt", "Was the task Boom on 3 and Bap on 5, 1 to 100?")
	p.click("Mystery")
	p.expect(`/Boom on|Fizz on|Use these/.test(user.text(".verdict"))`, "false")
	p.click("Mystery", "Use these settings")
	p.expectQuery("rule=3%3DBoom&rule=5%3DBap&view=check")
	p.expectText(".verdict", "Right for 1 to 100")

	p.open("?view=check&to=100000")
	p.write(paste, "1 2 3")
	p.write(paste, must(run(scratch, nil, must(binary())(t), "print", "--to", "100000"))(t))
	p.expect(fileRows+" + "+named(paste)+".value", "Pasted text true")
	p.click("Remove Pasted text")
	p.expect(fileRows, "")
}

func TestTheChosenLanguageSurvivesBack(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=check&to=20")
	p.pick(sample(t, "wrong-combined-last.txt"))
	p.click("See the code: Bug 1", "Python")
	p.js("history.back()")
	p.click("See the code: Bug 1")
	p.expectText(".listing", "def ")
}
