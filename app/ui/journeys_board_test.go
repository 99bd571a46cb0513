package ui

import (
	"fmt"
	"strings"
	"testing"

	"fizzbuzz/app/internal/lessons"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// Each lesson is followed with PageDown alone. A step is given as it ends: its last answers, or what its Venn says.
func TestTheLessons(t *testing.T) {
	for name, steps := range map[lessons.Name][]string{
		lessons.TwoTables: {
			"Fizz,13,14,Fizz", "97,98,Fizz,100", "12,13,14,Buzz", "97,98,99,Buzz", "Fizz,13,14,FizzBuzz",
			"97,98,Fizz,Buzz", "Fizz,118,119,FizzBuzz", "The lowest common multiple of 3 and 5 is 15.", "",
		},
		"multiples": {
			"97,98,Fizz,Buzz", "Fizz,103,104,FizzBuzz", "21,22,23,FizzBuzz",
			"The lowest common multiple of 4 and 6 is 12.", "17,FizzBuzz,19,20",
			"The lowest common multiple of 6 and 9 is 18.",
		},
		"order": {"FizzBuzz", "Fizz,13,14,Fizz", "Fizz,13,14,Buzz", "Fizz,13,14,Fizz", "Fizz,13,14,FizzBuzz"},
		"sieve": {
			"97,98,99,100", "97,Fizz,99,Fizz", "97,Fizz,Buzz,Fizz", "97,Fizz,Buzz,FizzWhizz",
			"97,FizzBang,Buzz,FizzWhizz", "97,FizzBang,Buzz,FizzWhizz",
		},
	} {
		j := setOut(t, "lesson="+string(name))
		for i, want := range steps {
			j.expect(j.values("data-stage", ""), fmt.Sprintf("[%d]", i+1))
			if j.Cards.Dealt {
				j.expect(j.answers(), "")
			}
			for j.FaceDown() > 0 {
				j.next(1)
			}
			if j.View == settings.Venn {
				j.expectText("common", want)
			} else {
				j.expect(j.lastAnswers(4), want)
			}
			j.next(1)
		}
		j.expectText("place", fmt.Sprintf("%d of %[1]d", len(steps)))
	}
}

func TestTheSieveEndsOnThePrimes(t *testing.T) {
	var picked []string
	for _, n := range parse(openTab("lesson=sieve&stage=6").html()).all() {
		if n.has("cell") && !n.has("faded") {
			picked = append(picked, n.text())
		}
	}
	const primes = "2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59 61 67 71 73 79 83 89 97"
	if got := strings.Join(picked, " "); got != primes {
		t.Error(got)
	}
}

func TestATeacherChangesTheRoundInPlace(t *testing.T) {
	j := setOut(t, "off=2&to=30&view=present")
	j.next(30)
	j.expect(j.lastAnswers(6), "25,26,Fizz,28,29,Fizz")
	j.clicks("Settings", "Buzz")
	j.expect(j.answers(), "")
	j.goBy(-1)
	j.expect(len(j.values("data-label", "")), "30")
	j.goBy(+1)
	j.next(6)
	j.press("PageUp")
	j.expect(j.answers(), "1,2,Fizz,4,Buzz")
	j.fill("from", "30", widget.Entered)
	j.fill("to", "1", widget.Entered)
	j.next(4)
	j.expect(j.answers(), "FizzBuzz,29,28,Fizz")
	j.clicks("Exit", "Worksheet")
	j.expectText("instructions", "if the number is a multiple of 5.")
}

func TestFromCommonMultiplesToAMystery(t *testing.T) {
	j := setOut(t, "view=present")
	j.clicks("Show all", "Settings")
	j.fill("cols", "15", widget.Entered)
	j.expect(j.Cols, "15")
	j.click("Hide all")
	j.edit(0)
	j.fill("Value 1", "4")
	j.edit(1)
	j.fill("Value 1", "6")
	j.click("Done")
	j.tap(24)
	j.expect(j.answers(), "FizzBuzz")
	j.next(12)
	j.expect(j.answers(), "1,2,3,Fizz,5,Buzz,7,Fizz,9,10,11,FizzBuzz,FizzBuzz")
	j.clicks("Exit", "Venn")
	j.expectText("common", "The lowest common multiple of 4 and 6 is 12.")
	j.expect(j.region("FizzBuzz"), "12,24,36,48,60,72,84,96")

	j.clicks("Grid", "Big screen", "Hide all", "Settings")
	j.edit(0)
	j.fill("Value 1", "7")
	j.clicks("Done", "Mystery")
	j.expect(j.answers(), "")
	j.tap(14, 15)
	j.next(2)
	j.expect(j.answers(), "1,2,Fizz,15")
	j.click("Exit").act(state.With(state.Mark, 24))
	j.expectText("reasons", "fits the mystery rule")

	j = setOut(t, j.Written.Query)
	for _, name := range []string{"Venn", "Pattern", "Worksheet", "Programming", "Check output", "Grid", "Big screen"} {
		j.click(name)
		if name != "Programming" { // Code shows the classic game in place of any mystery.
			j.expect(j.rulesShown(), "")
		}
	}
	j.click("Hide all")
	j.tap(14)
	j.clicks("Settings", "Reveal the rule for Buzz")
	j.expect(j.texts("key"), "Fizzif it follows a mystery ruleBuzzif it is a multiple of 6")
	j.expect(j.answers(), "Fizz")
}

func TestTheSpotlightAndFirstMatch(t *testing.T) {
	j := setOut(t, "to=15&view=present&layout=spotlight")
	j.next(28)
	j.expect(j.texts("spotlight"), "15?")
	j.next(1)
	j.expect(j.answers(), "FizzBuzz")
	j.expectText("spotlight", "15 = 5 × 3")
	j.clicks("Settings", "First match")
	j.expect(j.answers(), "Fizz")
	j.expectText("spotlight", "an earlier rule speaks first")
}

func TestANumberTakenOutOfTheVennWaitsAgain(t *testing.T) {
	j := setOut(t, "view=present&layout=venn&shown=20")
	j.click("Cover")
	j.tap(15)
	j.expect(j.texts("current"), "15")
	j.next(1)
	j.expect(j.region("FizzBuzz")+" "+j.texts("current"), "15 21")
	j = setOut(t, "view=present&layout=venn&shown=100&cover=30&numerals=0")
	j.expect(strings.Contains(j.html(), `<span class="numeral unseen">30<`), "true")
}

func TestEveryStartingPointShowsWhatItPromises(t *testing.T) {
	const masked = "if it follows a mystery rule"
	promises := map[say.Phrase]func(j journey){
		"Stripes":  func(j journey) { j.expect(fmt.Sprint(j.Cols, strings.Count(j.answers(), "FizzBuzz")), "15 6") },
		"A carpet": func(j journey) { j.expectText("legend", "1,000,000 numbers") },
		"Name the pattern": func(j journey) {
			j.expect(strings.Contains(j.html(), `class="numeral"`), "false")
			j.expect(j.lastAnswers(2)+j.rulesShown(), "FizzBuzz,100")
		},
		"Count round the circle": func(j journey) {
			j.expect(fmt.Sprint(j.count("hidden"), j.texts("current")), "1001")
		},
		"Play FizzBuzz": func(j journey) { j.expect(j.values("data-ask", ""), "[1]") },
		"Missing numbers": func(j journey) {
			j.expect(fmt.Sprint(j.count("hidden"), strings.Count(j.html(), `"numeral unseen"`)), "6 6")
		},
		"Sort the numbers": func(j journey) {
			j.expect(fmt.Sprint(len(j.values("data-region", "")), j.answers()), "4")
		},
		"Count in words":  func(j journey) { j.expect(fmt.Sprint(j.texts("huge"), j.texts("key"), j.Spell), "1true") },
		"Solve a mystery": func(j journey) { j.expect(j.texts("says"), masked+"|"+masked) },
		"Follow a number": func(j journey) {
			j.expect(fmt.Sprint(len(j.values("data-ran", "")), j.Syntax), "4python")
		},
	}
	for _, start := range lessons.Starts {
		j := setOut(t, start.Link)
		promises[start.Title](j)
		j.expect(j.texts("banner"), "")
	}
}

func TestWhatCellsShow(t *testing.T) {
	j := setOut(t, "view=present&shown=15")
	j.clicks("Settings", "Words")
	j.expect(j.Written.Query, "view=present&words=0&shown=15")
	j.expect(j.seenIn(15)+","+j.seenIn(16), "15,16")
	j.click("Numerals")
	j.expect(j.Written.Query, "view=present&words=0&numerals=0&shown=15")
	j.expect(j.seenIn(15)+","+j.seenIn(16), "15,")
	j.click("Exit")
	j.expect(j.seenIn(15)+j.seenIn(16)+j.label(15), "FizzBuzz")
}

func TestTheNextStepLeavesTypingBehindAndBackKeepsTheTheme(t *testing.T) {
	j := setOut(t, "lesson=multiples")
	j.click("Settings")
	j.fill("to", "50")
	j.next(1)
	j.clicks("Menu", "Dark")
	j.expect(j.Written.Query, "to=105&cols=15&big=1&theme=dark&lesson=multiples&stage=2")
	j.goBy(-1)
	j.expect(j.Written.Query, "to=50&big=1&theme=dark&lesson=multiples&stage=1")
}

func TestSortingMovesNothingThatIsPlaced(t *testing.T) {
	j := setOut(t, "view=present&layout=venn&to=16&rule=4=Fizz&rule=8=Buzz")
	j.expect(j.texts("cell"), "1")
	j.next(4)
	j.expect(j.region("Fizz only"), "4")
	placed := j.cell(4).attributes["style"]
	j.next(11)
	j.expect(j.texts("common"), "Where does each number go?")
	j.next(1)
	j.expectText("common", "of 4 and 8 is 8.Of these numbers, every one in Buzz is also in Fizz.")
	j.expect(j.cell(4).attributes["style"], placed)
}

func TestTheVennNamesTheHighestCommonFactorExceptInAMystery(t *testing.T) {
	j := setOut(t, "view=venn&rule=factor+24%3DA&rule=factor+36%3DB")
	j.expectText("common", "The highest common factor of 24 and 36 is 12.")
	j.click("Mystery")
	j.expect(fmt.Sprint(j.count("total"), strings.Contains(j.texts("common"), "factor")), "0 false")
	j.expect(strings.ContainsAny(j.texts("preset"), "0123456789"), "false")
}

func TestTheVennChoosesThreeCircles(t *testing.T) {
	j := setOut(t, "view=venn&to=1e6&"+fourRules)
	j.clickIn("venn", "D")
	j.expect(j.texts("circle-name"), "A|B|D")
	j.expect(strings.Contains(j.labelled("ABD").text(), "23,809"), "true")
	j.expect(strings.HasPrefix(j.region("ABD"), "42,84,"), "true")
}

func TestAWholeLessonOnFourAndEight(t *testing.T) {
	const question = "Which fours are eights?"
	j := setOut(t, "")
	j.clicks("Words", "Things to try", "Increase table 1", "Increase table 2", "Increase table 2", "Increase table 2")
	j.follow("Two times tables")
	j.click("Settings")
	j.fill("question", question)
	j.next(1)
	j.press("R")
	for !j.HandsOut() {
		j.expect(j.texts("own-question"), question)
		j.expect(strings.Contains(strings.ReplaceAll(parse(j.html()).text(), productName, ""), "Fizz"), "false")
		j.next(1)
	}
	j.expect(j.title(), question+" · FizzBuzz Explorer")

	pupil := setOut(t, j.link())
	pupil.expect(pupil.texts("own-question")+"|"+pupil.texts("said"),
		question+"|Neither|Multiples of 4|Multiples of 8|Both")
	for n := 1; n <= 48; n++ { // This pupil always presses the first button.
		pupil.expect(pupil.asked(), fmt.Sprint(n))
		pupil.presses("H", "Enter")
	}
	pupil.expect(pupil.firstTry(), "0/12,0/6,36/36 4,8,12,16,20,24,28,32,36,40,44,48")
}
