package ui

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"fizzbuzz/app/core"
)

func sample(t *testing.T, name string) string {
	text, err := os.ReadFile("../internal/checker/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// outputOf is what a right program prints for some rules, from 1 to 100.
func outputOf(rules ...string) (text string) {
	game, _ := core.NewGame(rules...)
	for n := range core.Classic().Range.All() {
		text += game.Label(n) + "\n"
	}
	return text
}

func TestAFaultLeadsToItsCodeInTheChosenLanguage(t *testing.T) {
	j := setOut(t, "view=check&to=20")
	j.paste(sample(t, "wrong-combined-last.txt"))
	j.expectText("verdict", `At 15: wanted "FizzBuzz", got "Fizz"`)
	j.expect(j.Written.Query, "to=20&view=check")
	j.click("See the code: Bug 1")
	j.expect(j.Written.Query, "to=20&view=code&way=last&try=15")
	j.click("Python")
	j.goBy(-1)
	j.expectText("verdict", "This usually means that the combined case")
	j.click("See the code: Bug 1")
	j.expectText("listing", "def")
}

func TestAnotherTaskIsOfferedExceptInAMystery(t *testing.T) {
	j := setOut(t, "view=check")
	j.paste(sample(t, "wrong-other-words.txt"))
	j.expect(strings.HasSuffix(j.headings("verdict"), "faults in 1 to 100"), "true")
	j.expectText("doubt", "Was the task Boom on 3 and Bap on 5, 1 to 100?")
	j.click("Mystery")
	j.expect(regexp.MustCompile(`Boom on|Fizz on|Use these`).FindString(j.texts("verdict")), "")
	j.clicks("Mystery", "Use these settings")
	j.expect(j.Written.Query, "rule=3%3DBoom&rule=5%3DBap&view=check")
	j.expectText("verdict", "Right for 1 to 100")
}

func TestAMysteryNamesNoCause(t *testing.T) {
	j := setOut(t, "view=check&preset=sevens")
	j.click("Mystery")
	j.paste(outputOf("7=Buzz"))
	j.expectText("verdict", "No cause is named")
}

func TestStrictRefusesWhatIsOtherwiseSetAside(t *testing.T) {
	j := setOut(t, "view=check&to=20")
	j.paste(sample(t, "right-powershell.txt"))
	j.expectText("verdict", "Right for 1 to 20")
	j.expectText("verdict", "Set aside: a byte order mark")
	j.click("Strict")
	j.expectText("verdict", "not written exactly")
}
