package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fizzbuzz/app/internal/lessons"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// A journey does a user's whole job with the page's own controls. Whatever needs a real browser is in app/e2e.
type journey struct {
	*testing.T
	*browserTab
}

func setOut(t *testing.T, query string) journey { return journey{t, openTab(query)} }

func (j journey) clicks(names ...string) {
	for _, name := range names {
		j.click(name)
	}
}

// fill types in the field whose label starts with name, or that is for the setting of that name.
func (j journey) fill(name, text string, edits ...widget.Edit) {
	j.Helper()
	at := slices.IndexFunc(j.controls(), func(c control) bool {
		return c.change != nil && (strings.HasPrefix(c.name, name) || c.name == "field-"+name)
	})
	if at < 0 {
		j.Fatalf("no field is named %s", name)
	}
	for _, edit := range append([]widget.Edit{widget.Typing}, edits...) {
		j.controls()[at].change(text, edit)
	}
}

// edit opens the editor of the rule at an index.
func (j journey) edit(i int) {
	slices.DeleteFunc(j.controls(), func(c control) bool { return !c.isIn("edit") })[i].click()
}

func (j journey) tap(numbers ...int64) {
	for _, n := range numbers {
		j.act(state.With(state.Tap, n))
	}
}

func (j journey) next(times int) {
	for range times {
		j.press("PageDown")
	}
}

// values lists an attribute of every element that has it, and is inside one with a label if that is given.
func (j journey) values(attribute, within string) (all []string) {
	isLabelled := func(n *node) bool { return n.attributes["aria-label"] == within }
	for _, n := range parse(j.html()).all() {
		if value, has := n.attributes[attribute]; has && (within == "" || n.closest(isLabelled) != nil) {
			all = append(all, value)
		}
	}
	return all
}

func (j journey) answers() string { return strings.Join(j.values("data-label", ""), ",") }

func (j journey) lastAnswers(count int) string {
	all := j.values("data-label", "")
	return strings.Join(all[max(len(all)-count, 0):], ",")
}

func (j journey) region(name string) string { return strings.Join(j.values("data-n", name), ",") }

func (j journey) count(class string) (count int) {
	for _, n := range parse(j.html()).all() {
		if n.has(class) {
			count++
		}
	}
	return count
}

func (j journey) expect(got any, want string) {
	j.Helper()
	if fmt.Sprint(got) != want {
		j.Fatalf("?%s\n got %v\nwant %s", j.Written.Query, got, want)
	}
}

func (j journey) expectText(class, part string) {
	j.Helper()
	if got := j.texts(class); !strings.Contains(got, part) {
		j.Fatalf("?%s: .%s has no %q in %q", j.Written.Query, class, part, got)
	}
}

// rulesShown finds anything that would give a mystery away.
func (j journey) rulesShown() string {
	return regexp.MustCompile(`multiple of|×|÷|repeats|rule=`).FindString(j.title() + j.Written.Query + j.html())
}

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
