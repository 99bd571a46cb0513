package checker

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/mistake"
)

func TestProseNeverHidesAFault(t *testing.T) {
	openings := []string{
		"", "Welcome to FizzBuzz!\n", "Bis wohin? TO\n", "上限を入力：\nTO\n", "FizzBuzz:\n", "¿Hasta qué número? ",
		"me@box:~$ ./fizzbuzz\n=== FizzBuzz ===\nEnter a number:\nTO\n",
	}
	closings := []string{"", "me@box:~$ ", "-----\nProcess finished with exit code 0\n", "Done\n", "Tschüss\n$", "Fin"}
	wordings := []string{"%[2]s", "%d: %s", "Number %d is %s", "%d est %s.", "f(%d) = %s", "Output: %[2]s", ">>> %[2]s"}
	rapid.Check(t, func(t *rapid.T) {
		g, _ := core.NewGame(fmt.Sprint(rapid.IntRange(2, 4).Draw(t, "a"), "=Fizz"), "5=Buzz")
		r := core.Range{From: rapid.Int64Range(1, 12).Draw(t, "from"), To: rapid.Int64Range(20, 45).Draw(t, "to")}
		opening := strings.ReplaceAll(rapid.SampledFrom(openings).Draw(t, "opening"), "TO", core.Numeral(r.To))
		closing := rapid.SampledFrom(closings).Draw(t, "closing")
		wording := rapid.SampledFrom(wordings).Draw(t, "wording")
		if opening == "¿Hasta qué número? " && wording == ">>> %[2]s" {
			t.Skip("no console prints that")
		}
		line := func(n int64, text string) string { return fmt.Sprintf(wording, n, text) + "\n" }
		var right []string
		for n := range r.All() {
			right = append(right, line(n, g.Label(n)))
		}
		output := opening + strings.Join(right, "") + closing
		want := Right
		if slices.Index(closings, closing) > 2 {
			want = Unsure
		}
		if report, err := checkOf([]byte(output), g, r); err != nil || report.Verdict != want {
			t.Fatalf("%q is not %s: %v, %v, %v", output, want, report.Faults, report.Observed, err)
		}
		i := rapid.SampledFrom([]int{0, 1, len(right) / 2, len(right) - 1}).Draw(t, "i")
		bad := rapid.SampledFrom([]string{"Fiz", "Buzzz", "NaN", "null", "7...", "0", "Buzz(21)"}).Draw(t, "bad")
		for _, wrong := range [][]string{
			slices.Delete(slices.Clone(right), i, i+1),
			slices.Replace(slices.Clone(right), i, i+1, line(r.At(int64(i)), bad)),
			append(slices.Clip(right), line(r.To+1, bad)),
			append(slices.Clip(right), line(r.To+1, g.Label(r.To+1))),
			append([]string{line(r.From-1, g.Label(r.From-1))}, right...),
			append(slices.Clip(right), "Segmentation fault (core dumped)\n"),
		} {
			output := opening + strings.Join(wrong, "") + closing
			if report, err := checkOf([]byte(output), g, r); err == nil && report.OK() {
				t.Fatalf("%q passed", output)
			}
		}
	})
}

func TestMistakesAreNamedUnderAnyDivisors(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pair := rapid.SampledFrom([][2]int64{{3, 5}, {2, 7}, {4, 6}, {7, 3}, {5, 9}}).Draw(t, "divisors")
		g, _ := core.NewGame(fmt.Sprint(pair[0], "=Ping"), fmt.Sprint(pair[1], "=Zap"))
		r := core.Range{From: rapid.Int64Range(1, 30).Draw(t, "from")}
		r.Step = rapid.SampledFrom([]int64{1, 11}).Draw(t, "step")
		r.To = r.From + 120*r.Step
		kept := ""
		programs := map[mistake.Cause]func(a, b bool, n int64, number string) string{
			mistake.CombinedLast: func(a, b bool, _ int64, n string) string {
				return pick(b, "Zap", pick(a, "Ping", n)) + "\n"
			},
			mistake.HalfTest: func(a, b bool, _ int64, n string) string {
				return pick(!a && b, "PingZap", pick(a, "Ping", n)) + "\n"
			},
			mistake.OrForAnd: func(a, b bool, _ int64, n string) string { return pick(a || b, "PingZap", n) + "\n" },
			mistake.WrongTest: func(a, _ bool, i int64, n string) string {

				return pick(a || i%13 == 0, pick(a, "Ping", "")+pick(i%13 == 0, "Zap", ""), n) + "\n"

			},
			mistake.WrongWord: func(a, b bool, _ int64, n string) string {
				return pick(a && b, "PingZap", pick(a || b, "Ping", n)) + "\n"
			},
			mistake.NumberToo: func(a, b bool, i int64, n string) string {
				return pick(a || b, g.Label(i)+" ", "") + n + "\n"
			},
			mistake.WrongVariable: func(a, b bool, i int64, _ string) string {
				return pick(a || b, g.Label(i), "count") + "\n"
			},
			mistake.NoSeparator: func(a, b bool, i int64, _ string) string {
				return g.Label(i) + pick(a || b, "\n", "")
			},
			mistake.NotReset: func(a, b bool, _ int64, n string) string {
				kept += pick(a, "Ping", "") + pick(b, "Zap", "")
				return pick(kept == "", n, kept) + "\n"
			},
			mistake.Range: func(_, _ bool, i int64, _ string) string { return pick(i < r.At(40), g.Label(i)+"\n", "") },
		}
		for cause, program := range programs {
			output := ""
			for n := range r.All() {
				output += program(n%pair[0] == 0, n%pair[1] == 0, n, core.Numeral(n))
			}
			report, err := checkOf([]byte(output), g, r)
			if err != nil || len(report.Causes) != 1 ||
				!slices.Contains(append(report.Causes, report.OtherCauses...), cause) {
				t.Fatalf("%s, %.80q: %v, %v, %v", cause, output, report.Causes, report.OtherCauses, err)
			}
		}
	})
}

func TestObservations(t *testing.T) {
	for _, c := range []struct{ query, output, want string }{
		{"", sample(t, "wrong-combined-last-five-first.txt"),
			"Multiples of both 3 and 5 get Buzz, not FizzBuzz, all 6 times."},
		{"rule=4=Tick&rule=6=Tock&to=60", sample(t, "wrong-other-divisors.txt"),
			"Tick is printed for multiples of 3; the task says 4."},
		{"", sample(t, "right-lines.txt"), "Right up to 20, where it stops."},
		{"to=20", sample(t, "wrong-behind-a-prompt.txt"),
			"FizzBuzz stands before the answer for 1: that is a title to remove, or a loop from 0."},
		{"", sample(t, "wrong-syntax-error.txt"), `Line 4 reports an error: "SyntaxError: invalid syntax".`},
		{"to=30", strings.ReplaceAll(printedFor("to=30"), "Fizz\n", "Buzz\n"),
			"Multiples of 3 but not 5 get Buzz, not Fizz, all 8 times."},
		{"to=4", "1 2 Fizz 4 1 2 Fizz 4", "It prints the same answers 2 times over."},
		{"to=9", "[\n  1, 2, 'Fizz', 4,\n  ... 5 more items\n]",
			"Node cut the list short, and hid 5 answers. Print one answer a line."},
	} {
		if report, err := check(t, c.query, c.output); err != nil || report.OK() ||
			!slices.Contains(report.Observed, c.want) {
			t.Errorf("%q, %v; want %q", report.Observed, err, c.want)
		}
	}
}

func TestWhatATerminalShows(t *testing.T) {
	for _, c := range []struct {
		query, output string
		ok            bool
	}{
		{"from=10&to=13", "     1\tBuzz\n     2\t11\n     3\tFizz\n     4\t13", true},
		{"to=3&rule=3=Caf\u00e9", "1\n2\nCafe\u0301", true},
		{"to=3&rule=3=Cafe\u0301", "1\n2\nCAF\u00c9", true},
		{"to=5", "How far? 1 2 Fizz 4 Buzz me@box:~$", true},
		{"to=5", "1, 2, Fizz, 4, Buzz All done", false},
		{"to=5", "1\t2\t\tFizz\t4\tBuzz", false},
		{"to=3", "1\n2\nFizz\n> Buzz(21)", false},
		{"to=3", "1\n2...\nFizz", false},
		{"to=3", "1\n2\nFizz\nexit status 2", false},
		{"to=3", "Traceback (most recent call last):\nValueError: no\n1\n2\nFizz", false},
		{"to=3", "[1, 2, 'Fizz', ... 1 more item]", false},
	} {
		if report, err := check(t, c.query, c.output); err != nil || report.OK() != c.ok {
			t.Errorf("?%s, %q: %v, %v", c.query, c.output, report.Faults, err)
		}
	}
}

func TestALongCheckPauses(t *testing.T) {
	pauses := 0
	exam, _ := NewExam(core.Exercise{Game: core.Classic().Game, Range: core.Range{From: 1, To: 5000}}, false,
		func() { pauses++ })
	if _, err := exam.Check([]byte(strings.Join(exam.Want, "\n"))); err != nil || pauses < 5 {
		t.Errorf("%d pauses, %v", pauses, err)
	}
}
