package checker

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/settings"
)

func fitOf(r Report) string {
	if r.Fit == nil {
		return ""
	}
	return settings.Of(*r.Fit).Query()
}

// allThatIsSaid is the verdict, but for what was set aside.
func allThatIsSaid(r Report) string {
	said := fmt.Sprint(r.Headline, r.Observed, r.Faults, r.Offer())
	for _, explained := range r.Explanations() {
		said += explained.Sentence + explained.Hint
	}
	return said + r.Advice
}

func TestKindsOfOutput(t *testing.T) {
	for _, row := range slices.Collect(strings.Lines(sample(t, "kinds.tsv")))[1:] {
		c := strings.Split(strings.TrimSuffix(row, "\n"), "\t")
		report, err := check(t, strings.NewReplacer("--", "", " ", "=").Replace(c[1]), sample(t, c[0]))
		named := mistake.Names(slices.Concat(report.Causes, report.OtherCauses))
		unnamed := func(cause string) bool { return cause != "" && !slices.Contains(named, cause) }
		if err != nil || report.Verdict != verdictOfStatus[c[2]] ||
			slices.ContainsFunc(strings.Split(c[3], ","), unnamed) ||
			fitOf(report) != c[4] || c[5] != "" && strings.Contains(allThatIsSaid(report), c[5]) {
			t.Errorf("%s: %v, %v, fits %q: %.400s", c[0], err, named, fitOf(report), allThatIsSaid(report))
		}
	}
}

func TestLearnersOutputs(t *testing.T) {
	for _, row := range slices.Collect(strings.Lines(sample(t, "learners/index.tsv")))[1:] {
		c := strings.Split(strings.TrimSuffix(row, "\n"), "\t")
		query := strings.NewReplacer(" --", "&", "--", "", " ", "=").Replace(c[1])
		report, err := check(t, query, sample(t, "learners/"+c[0]))
		verdict, said := string(report.Verdict), allThatIsSaid(report)
		if err != nil {
			verdict, said = "error", err.Error()
		}
		if !strings.Contains(c[2], verdict) || (report.OtherTask() != nil) != (c[3] == "yes") ||
			c[4] != "" && strings.Contains(said, c[4]) ||
			!strings.Contains(strings.ToLower(said), strings.ToLower(c[5])) {
			t.Errorf("%s is %s: %.600s", c[0], verdict, said)
		}
	}
}

func TestOnlyCertainFaultsAreListed(t *testing.T) {
	for output, want := range map[string]string{
		"1 2 4 Buzz Fizz 7 8 Fizz 11 Fizz":                       "2 faults in 1 to 12: 3 10",
		"1 2 Fizz 3 4 5 Fizz 6 7 8 Fizz 9 10 11 Fizz 12":         "At least 1 fault in 1 to 12: 3",
		"1 2 Fizz Fizz 4 Buzz Fizz 7 8 Fizz Buzz 11":             "At least 1 fault in 1 to 12: 4",
		"i i Fizz i Buzz Fizz i i Fizz Buzz i Fizz":              "6 faults in 1 to 12: 1 2 4 7 8 11",
		"1 2 Fizz Fizz Fizz" + strings.Repeat(" Fizz", 20):       "At least 1 fault in 1 to 12: 4",
		"1 2 Boom 4 Bap Boom 7 8 Boom Bap 11 Boom 13 14 BoomBap": "9 faults in 1 to 12: 3 5 6 9 10 12 13 13 13",

		printedFor("to=14"): "The answers for 1 to 12 are right, but more follow: 13 13",
	} {
		report, _ := check(t, "to=12", output)
		got := report.Headline + ":"
		for _, fault := range report.Faults {
			got += fmt.Sprint(" ", fault.N)
		}
		if got != want {
			t.Errorf("%s\ngets %s", output, got)
		}
	}
}

func TestTotalsAfterARightRunAreUnsureAndAnotherAnswerIsWrong(t *testing.T) {
	for after, want := range map[string]Verdict{
		"5 Fizz, 3 Buzz, 1 FizzBuzz": Unsure, "5 Fizz\n3 Buzz\n1 FizzBuzz": Unsure, "5 Fizzes 3 Buzzes": Unsure,
		"21 Fizz": Wrong, "20 Buzz": Wrong, "Fizz": Wrong, "5 Fizz\n22": Wrong,
	} {
		for _, between := range []string{"\n", " ", ", ", "\u00a0"} {
			answers := strings.Join(strings.Fields(printedFor("to=20")), between)
			if report, err := check(t, "to=20", answers+"\n"+after); report.Verdict != want {
				t.Errorf("%q after answers parted by %q is %s: %v", after, between, report.Verdict, err)
			}
		}
	}
}

// printedFor is the right output for a link.
func printedFor(query string) string {
	s, _ := settings.FromQuery(query)
	var lines strings.Builder
	for n := range s.Range.All() {
		lines.WriteString(s.Game.Label(n) + "\n")
	}
	return lines.String()
}

func TestAnotherTaskIsOfferedAndABugIsNot(t *testing.T) {
	for _, c := range []struct {
		task, printed string
		fits          bool
	}{
		{"", "rule=3%3DBoom&rule=5%3DBap&to=15", true}, {"", "rule=7%3DHop&rule=2%3DZip&from=60&to=10", true},
		{"", "rule=2%3DTick&rule=4%3DTock", true}, {"", "preset=whizz&to=50", true},
		{"", "rule=2%3DFizz&rule=3%3DBuzz", true}, {"preset=dojo", "preset=dojo&to=40", true},
		{"", "rule=3=Buzz&rule=5=Fizz", false}, {"", "rule=5=Buzz&rule=3=Fizz", false},
		{"", "rule=3=Fizz&rule=5=Fizz", false}, {"", "rule=3=Fiz&rule=5=Buzz&to=50", false},
		{"", "to=99", false}, {"", "from=0&to=50", false}, {"from=10&to=20", "from=10&to=29", false},
		{"", "to=4", false}, {"", "rule=2=A&rule=3=B&rule=5=C&rule=7=D", false}, {"", "preset=digits", false},
		{"to=20", "rule=3=Fizz&rule=5=Buzz&rule=11=Oops&to=20", false}, {"", "rule=5=Buzz", false},
		{"", "rule=3=Fizz&rule=5=undefined", false}, {"", "rule=15=Fizz&rule=3=Buzz", false},
		{"", "off=1&off=2", false}, {"", "sep=-", false}, {"", "rule=3=Fizz&rule=5=Buzz&rule=11=Oops", false},
	} {
		report, err := check(t, c.task, "How far?\n"+printedFor(c.printed)+"Bye for now")
		if err != nil || report.OK() || fitOf(report) != pick(c.fits, c.printed, "") || report.Compared == "" {
			t.Errorf("?%s for ?%s: fits %q, %v", c.printed, c.task, fitOf(report), err)
		}
		hidden, _ := check(t, c.task+"&task=guess", printedFor(c.printed))
		if hidden.OK() || hidden.Fit != nil || hidden.Preset != nil || hidden.Compared != "" || hidden.Causes != nil {
			t.Errorf("a mystery shows %+v", hidden)
		}
	}
}

func TestAHintSuitsWhatWasSeen(t *testing.T) {
	for output, want := range map[string]string{
		printedFor("to=19"): "<=", printedFor("to=21"): "<=", printedFor("to=9"): "leaves it early",
		sample(t, "wrong-returns-nothing.txt"): "return is missing",
	} {
		report, _ := check(t, "to=20", output)
		said := allThatIsSaid(report)
		if !strings.Contains(said, want) || want != "<=" && strings.Contains(said, "<=") {
			t.Errorf("want %q in %s", want, said)
		}
	}
}

func TestAFewAnswersAreNoEvidenceOfAMistake(t *testing.T) {
	if report, _ := check(t, "", "1\n2\n3"); report.Causes != nil {
		t.Errorf("got %v", report.Causes)
	}
}

// A program goes from one number to another, and may get one set of rules wrong. Its output has prose around it.
func TestEveryObservationIsTrue(t *testing.T) {
	openings := []string{"", "FizzBuzz\n========\n", "Limit?\nTO\n", "Start at? FROM\nStop at? TO\n", "$ ./a.out\n"}
	closings := []string{"", "Done\n", "Fizz: 4\nBuzz: 2\n", "None\n", "Took 12 ms\nme@box:~$ "}
	rapid.Check(t, func(t *rapid.T) {
		g, task := core.Classic().Game, core.Range{From: 1, To: 40}
		from, to := rapid.Int64Range(-2, 4).Draw(t, "from"), rapid.Int64Range(20, 50).Draw(t, "to")
		bad := core.Matches(rapid.IntRange(1, 4).Draw(t, "matches"))
		instead := rapid.SampledFrom([]string{"Fizz", "Buzz", "Fiz", "number"}).Draw(t, "instead")
		printed, output, times := map[int64]string{}, "", 0
		for n := from; n <= to; n++ {
			printed[n] = g.Label(n)
			if g.Match(n) == bad {
				printed[n] = strings.Replace(instead, "number", core.Numeral(n), 1)
				times++
			}
			output += printed[n] + "\n"
		}
		opening := strings.NewReplacer("FROM", core.Numeral(from), "TO", core.Numeral(to)).
			Replace(rapid.SampledFrom(openings).Draw(t, "opening"))
		output = opening + output + rapid.SampledFrom(closings).Draw(t, "closing")
		rightUpTo := func(last int64) bool {
			wrong := func(n int64) bool { return printed[n] != g.Label(n) }
			return from == 1 && !slices.ContainsFunc(slices.Collect(core.Range{From: 1, To: last}.All()), wrong)
		}
		hasSignOff := strings.Contains(output, "Done") || strings.Contains(output, "Took")
		truths := map[string]func(n int64) bool{
			`^It starts at (-?\d+), not 1\.$`:          func(n int64) bool { return n == from },
			`a title to remove, or a loop from (0)\.$`: func(n int64) bool { return n == from },
			`(?:stops at|carries on to) (\d+)`:         func(n int64) bool { return n == to },
			`^Right up to (\d+), where it stops\.$`:    func(n int64) bool { return n == to },
			`^Right up to (\d+)`:                       rightUpTo,
			`^It has (\d+) answers for 40 numbers\.$`:  func(n int64) bool { return n == to-from+1 },
			`^Multiples of .*, all (\d+) times\.$`:     func(n int64) bool { return n == int64(times) },
			`^Multiples of .*, both times\.()$`:        func(int64) bool { return times == 2 },
			`follows the answers\. It may be()`:        func(int64) bool { return hasSignOff },
		}
		report, err := checkOf([]byte(output), g, task)
		for _, sentence := range report.Observed {
			known := false
			for pattern, isTrue := range truths {
				if found := regexp.MustCompile(pattern).FindStringSubmatch(sentence); found != nil {
					n, _ := strconv.ParseInt(found[1], 10, 64)
					known = true
					if !isTrue(n) {
						t.Fatalf("%q is false of %q", sentence, output)
					}
				}
			}
			if !known {
				t.Fatalf("%q has no test", sentence)
			}
		}
		for _, f := range report.Faults {
			if err != nil || f.Kind == Missing && printed[f.N] != "" {
				t.Fatalf("%v is false of %q: %v", f, output, err)
			}
		}
	})
}
