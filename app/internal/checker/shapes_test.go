package checker

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/arbitrary"
	"fizzbuzz/app/internal/checker/transcript"
	"fizzbuzz/app/internal/export"
	"fizzbuzz/app/internal/spreadsheet"
)

// printed is one thing that a test's program prints, for the number n.
type printed struct {
	n    int64
	text string
}

// shape is one way in which output arrives.
type shape struct {
	name, head, between, tail string
	item                      func(printed) string
	anyWord                   bool // it can carry awkward words unambiguously
}

func bare(p printed) string { return p.text }

func quoted(p printed) string {
	text, _ := json.Marshal(p.text)
	return string(text)
}

func python(p printed) string {
	if transcript.IsNumber(p.text) {
		return p.text
	}
	return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(p.text) + "'"
}

func numbered(format string) func(printed) string {
	return func(p printed) string { return fmt.Sprintf(format, p.n, p.text) }
}

var shapes = []shape{
	{"lines", "", "\n", "\n", bare, true},
	{"windows", "\ufeff", "\r\n\r\n", "", bare, true},
	{"ide", "$ python3 a.py\n", "\n", "\n\nProcess finished with exit code 0\n", bare, true},
	{"tabs", "", "\t", "", bare, false},
	{"commas", "", ", ", ",", bare, false},
	{"spaces", "", " ", " ", bare, false},
	{"go", "[", " ", "]\n", bare, false},
	{"json", "[", ",", "]", quoted, true},
	{"pretty json", "[\n  ", ",\n  ", "\n]", quoted, true},
	{"python", "[", ", ", "]\nNone\n", python, false},
	{"r", "[1] ", "\n[1] ", "", quoted, true},
	{"colon", "", "\n", "", numbered("%d: %s"), true},
	{"spaced", "", "\n", "", numbered("%d %s"), false},
	{"shouted", "", "\n", "", func(p printed) string { return strings.ToUpper(p.text) + "!" }, false},
	{"csv", "n,label\n", "\n", "", numbered("%d,%s"), false},
}

func (s shape) write(all []printed) []byte {
	items := make([]string, len(all))
	for i, p := range all {
		items[i] = s.item(p)
	}
	return []byte(s.head + strings.Join(items, s.between) + s.tail)
}

func TestNeverAFalsePass(t *testing.T) {
	for _, s := range shapes {
		t.Run(s.name, rapid.MakeCheck(func(t *rapid.T) {
			words := []string{"Fizz", "Buzz", "Whizz"}
			if s.anyWord {
				words = arbitrary.AwkwardWords
			}
			g, r := arbitrary.Game(t, arbitrary.AllKinds, words...), arbitrary.Range(t, 60)
			if !s.anyWord {
				g.Sep = ""
			}
			if r.Len() < 3 {
				t.Skip("too short to have a shape")
			}
			var right []printed
			for n := range r.All() {
				right = append(right, printed{n, g.Label(n)})
			}
			if report, err := checkOf(s.write(right), g, r); err != nil || !report.OK() {
				t.Fatalf("%q is right, but: %v, %v", s.write(right), report.Faults, err)
			}

			i := rapid.IntRange(0, len(right)-1).Draw(t, "i")
			other := printed{right[i].n, rapid.SampledFrom([]string{
				core.Numeral(right[i].n), core.Numeral(right[i].n + 1),
				right[0].text, right[1].text, right[2].text, "NaN", "0",
			}).Draw(t, "other")}
			changes := [][]printed{
				slices.Delete(slices.Clone(right), i, i+1),
				slices.Insert(slices.Clone(right), i, other),
				append(slices.Clip(right), other),
			}
			if other.text != right[i].text {
				changes = append(changes, slices.Replace(slices.Clone(right), i, i+1, other))
			}
			for _, wrong := range changes {
				if wrong[0].text == core.Numeral(r.To) && slices.Equal(wrong[1:], right) {
					continue // the range's end, which is taken as typed
				}
				report, err := checkOf(s.write(wrong), g, r)
				if err == nil && (report.OK() || s.name == "lines" && report.Causes == nil && len(report.Faults) != 1) {
					t.Fatalf("%q has one fault, but: %v", s.write(wrong), report.Faults)
				}
			}
		}))
	}
}

func TestWhateverPrintWritesPasses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := arbitrary.Game(t, arbitrary.AllKinds, arbitrary.AwkwardWords...), arbitrary.Range(t, 40)
		for _, format := range []export.Format{export.Text, export.CSV, export.JSON} {
			var out strings.Builder
			separators := []spreadsheet.Separator{spreadsheet.Comma, spreadsheet.Semicolon}
			separator := rapid.SampledFrom(separators).Draw(t, "separator")
			if err := export.Write(&out, g, r, format, separator, func(int64) {}); err != nil {
				t.Fatal(err)
			}
			if report, err := checkOf([]byte(out.String()), g, r); err != nil || !report.OK() {
				t.Fatalf("%q: %v, %v", out.String(), report.Faults, err)
			}
		}
	})
}

// learners are wrong programs for the rules 4=Tick and 7=Tock, written out
// apart from the checker's own replays.
var learners = map[string]func(a, b bool, n string) string{
	"combined-last": func(a, b bool, n string) string {
		return pick(a, "Tick", pick(b, "Tock", n))
	},
	"overwritten": func(_, b bool, n string) string { return pick(b, "Tock", n) },
	"or-for-and":  func(a, b bool, n string) string { return pick(a || b, "TickTock", n) },
	"half-test":   func(a, b bool, n string) string { return pick(a, "TickTock", pick(b, "Tock", n)) },
	"separate-ifs": func(a, b bool, n string) string {
		return pick(a, "Tick ", "") + pick(b, "Tock", n)
	},
	"numbers-missing": func(a, b bool, _ string) string { return pick(a, "Tick", "") + pick(b, "Tock", "") },
	"words-swapped": func(a, b bool, n string) string {
		return pick(a || b, pick(a, "Tock", "")+pick(b, "Tick", ""), n)
	},
	"word-order": func(a, b bool, n string) string {
		return pick(a || b, pick(b, "Tock", "")+pick(a, "Tick", ""), n)
	},
	"inverted-test": func(a, b bool, n string) string {
		return pick(a && b, n, pick(a, "", "Tick")+pick(b, "", "Tock"))
	},
	"lookup-collision": func(a, b bool, n string) string {
		return pick(a && b, "Tick", pick(a || b, "Tock", n))
	},
	"spelling": func(a, b bool, n string) string {
		return pick(a || b, pick(a, "Tik", "")+pick(b, "Tock", ""), n)
	},
}

func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func TestCausesHoldForOtherRulesRangesAndShapes(t *testing.T) {
	g, _ := core.NewGame("4=Tick", "7=Tock")
	for cause, learner := range learners {
		for _, s := range shapes {
			for _, short := range []int64{0, 1} {
				var all []printed
				for n := int64(88); n >= 20+short; n-- {
					for text := range strings.FieldsSeq(learner(n%4 == 0, n%7 == 0, core.Numeral(n))) {
						all = append(all, printed{n, text})
					}
				}
				want := append([]string{cause}, when(short == 1, "range")...)
				slices.Sort(want)
				report, err := checkOf(s.write(all), g, core.Range{From: 88, To: 20})
				if err != nil || causesOf(report) != strings.Join(want, ",") {
					t.Errorf("%v as %s: %v, %v", want, s.name, report.Causes, err)
				}
			}
		}
	}
}

func TestNoCauseIsNamedWithoutAReplay(t *testing.T) {
	for _, output := range []string{
		"1 2 Fizz 4 Buzz Fiz 7 8 Fizz Buzz",     // not the same each time
		"1 2 Buzz 4 Buzz Buzz 7 8 Fizz Buzz",    // another label is no misspelling
		"1 2 Apple 4 Buzz Apple 7 8 Apple Buzz", // too far
	} {
		if report, err := check(t, "to=10", output); err != nil || report.OK() || report.Causes != nil {
			t.Errorf("%q: %v, %v", output, report.Causes, err)
		}
	}
}

func TestAlignFindsTheFewestEdits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[abc]{0,30}`)
		a, b := text.Draw(t, "a"), text.Draw(t, "b")
		row := make([]int, len(b)+1) // the textbook table, a row at a time
		for j := range row {
			row[j] = j
		}
		for i := range a {
			above := slices.Clone(row)
			row[0] = i + 1
			for j := range b {
				row[j+1] = min(above[j+1]+1, row[j]+1, above[j]+len(when(a[i] != b[j], "")))
			}
		}
		if edits := align(len(a), len(b), func(i, j int) bool { return a[i] == b[j] }); len(edits) != row[len(b)] {
			t.Fatalf("%d edits, want %d", len(edits), row[len(b)])
		}
	})
}

func TestAWordThatIsANumeralIsNotTakenAsTyped(t *testing.T) {
	g, _ := core.NewGame("1=7")
	report, err := checkOf([]byte("7\n1\n7\n"), g, core.Range{From: 0, To: 2, Step: 1})
	if err != nil || len(report.Faults) != 1 || report.Faults[0].N != 1 {
		t.Errorf("got %v, %v", report.Faults, err)
	}
}
