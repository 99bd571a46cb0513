package ui

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"fizzbuzz/app/core"
	"fizzbuzz/app/ui/internal/widget"
)

func TestAPupilPlaysTheTeachersLink(t *testing.T) {
	teacher := setOut(t, "rule=4=Fizz&rule=6=Buzz&to=30")
	teacher.click("Play").press("H")
	teacher.expect(teacher.asked(), "2")
	teacher.click("Share")
	j := journey{t, teacher.storage.openTab(teacher.link())}
	j.click("Start again") // The teacher's round is kept in this browser.
	for _, class := range []string{"tabs", "panel", "tools", "tasks", "legend"} {
		j.expect(j.count(class), "0")
	}
	j.expect(j.texts("said")+j.answers(), "1|Fizz|Buzz|FizzBuzz")

	game, _ := core.NewGame("4=Fizz", "6=Buzz")
	for n := int64(1); n <= 30; n++ {
		j.expect(j.asked()+j.label(n), core.Numeral(n))
		if n != 12 && n != 21 {
			j.click(game.Label(n))
			continue
		}
		j.click("Fizz")
		j.reload()
		j.expect(j.verdict()+j.asked(), "false"+core.Numeral(n))
		j.expectText("feedback", game.Rules[1].Reason(n))
		j.click("Next")
	}
	j.presses("Enter", "Enter")
	j.expect(j.firstTry(), "6/7,4/5,19/20 12,21")
	j.click("Try these again")
	j.expect(j.asked()+j.label(12)+j.label(24), "12FizzBuzz")
	j.presses("L", "J", "Enter")
	j.expect(j.firstTry(), "6/7,4/5,19/20 12,21")
	j.expectText("controls", "In practice: 1 of 2 right.")
}

func TestManyLabelsArePickedAndConfirmed(t *testing.T) {
	j := setOut(t, "view=play&preset=whizz&to=1e6&said=20")
	j.expectText("play", "first 1,000 numbers")
	j.clickIn("answers", "Whizz")
	j.press("J")
	j.click("Confirm")
	j.expect(j.verdict()+j.asked()+j.label(21), "true22FizzWhizz")
}

func TestAShuffledRoundKeepsItsOrder(t *testing.T) {
	j := setOut(t, "view=play&preset=whizz")
	j.click("Shuffle")
	j.expect(strings.Contains(j.Written.Query, "shuffle="), "true")
	first := j.asked()
	j.reload()
	j.expect(j.asked()+j.answers(), first)
	j.clicks("Shuffle", "Shuffle")
	j.presses("J", "Enter")
	j.expect(regexp.MustCompile(`shuffle=.*said=1`).MatchString(j.Written.Query), "true")
}

func TestColouringTheSieve(t *testing.T) {
	const sieve = "rule=2+and+over+2=A&rule=3+and+over+3=B&rule=5+and+over+5=C&rule=7+and+over+7=D&from=2"
	j := setOut(t, "pupil=1&task=colour&"+sieve)
	j.tap(4, 14, 24, 34, 44, 54, 64, 74, 84, 94, 5)
	j.click("Check")
	j.reload()
	j.expect(j.numbersWith("aria-selected", "true"), "4,5,14,24,34,44,54,64,74,84,94")
	j.expect(j.verdict()+j.texts("slips")+j.numbersWith("data-slip", "missed", "extra"), "false39 missed|1 extra")
	j.click("Check")
	j.expect(j.answers()+j.numbersWith("data-slip", "extra"), "5")
	j.tap(5)

	for _, prime := range []int64{2, 3, 5, 7} {
		marked := strings.Split(j.numbersWith("aria-selected", "true"), ",")
		for n := 2 * prime; n <= 100; n += prime {
			if !slices.Contains(marked, core.Numeral(n)) {
				j.tap(n)
			}
		}
		j.click("Check")
		j.expect(j.verdict(), "true")
		j.click("Next")
	}
	j.expect(j.values("data-score", ""), "[59/99]")
	j.expect(strings.Count(j.cell(30).String(), "class=band"), "3")
}

func TestFindingTheRule(t *testing.T) {
	j := setOut(t, "view=play&task=guess&rule=2=Fizz&rule=7=Buzz")
	j.expect(strings.HasPrefix(j.Written.Query, "mystery=") && j.answers() == "", "true")
	j.tap(14)
	j.clicks("Colour it", "Keep the mystery")
	j.expect(j.answers(), "FizzBuzz")
	j.choose("Condition 1", "is even")
	j.click("Guess")
	j.expect(j.verdict(), "true")
	j.choose("Condition 1", "ends in")
	j.fill("Value 1", "7")
	j.click("Guess")
	j.reload()
	j.expect(j.texts("feedback"), "14 is Buzz, and your rule misses it.")
	j.expect(j.texts("tally"), "1 probe2 guesses")
	j.choose("Condition 1", "is a multiple of")
	j.click("Guess")
	j.expectText("controls", "Solved!")

	// A random one is solved as a pupil would: the first number with a word is the divisor.
	j.click("New mystery")
	j.expect(j.answers(), "")
	n := int64(0)
	for !strings.Contains(j.answers(), "Fizz") {
		n++
		j.tap(n)
	}
	j.fill("Value 1", core.Numeral(n))
	j.click("Guess")
	j.expectText("controls", "Solved!")
	j.fill("to", "19", widget.Entered)
	j.click("New mystery")
	j.expectAlert("at least 20 numbers")
}

func TestARemainderInTheEditorAndInAGuess(t *testing.T) {
	j := setOut(t, "rule=6=Zap")
	j.edit(0)
	j.choose("Condition 1", "leaves … when divided by")
	j.fill("Remainder 1", "6", widget.Entered)
	j.expectAlert("use a number from 0 to 5")
	j.fill("Remainder 1", "3")
	j.clicks("Increase remainder 1", "Done")
	j.expect(j.Written.Query, "rule=4+mod+6%3DZap")
	j.expect(j.texts("says")+"|"+j.texts("total"), "if it leaves4when divided by6|17 numbers")

	j.clicks("Play", "Find the rule")
	j.choose("Condition 1", "leaves … when divided by")
	j.fill("Remainder 1", "4") // The divisor is 2, so the way to 6 leads through faults.
	j.clicks("Increase value 1", "Increase value 1", "Increase value 1", "Increase value 1", "Guess")
	j.expect(j.verdict(), "true")
	j.expectText("feedback", "leaves 4 when divided by 6")
}
