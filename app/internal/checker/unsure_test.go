package checker

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
)

// In each text, @ stands for the right answers.
func TestWhatSurroundsARightRun(t *testing.T) {
	for want, texts := range map[Verdict][]string{
		Right: {
			"FizzBuzz 1 - 15\n@", "** FizzBuzz **\n@", "2026-12-25\n@", "$ ./fizzbuzz\n@", "$ java FizzBuzz\n@",
			"From: 1\nTo: 15\n@", "Grenze? 0\nZu klein!\nGrenze? 15\n@", "Welcome to FizzBuzz!\n@", "How far? 30\n@",
			"Fizz Buzz (1-100):\n@", "Fizz Buzz 1-15\n@", "FizzBuzz(1..15):\n@", "Version 1.0\n@", "my fizzbuzz\n@",
			"@< undefined", "@None\nme@box:~$ ", "@[Finished in 0.1s]", "@[Done] exited with code=0 in 0.05 seconds",
			"@Program ended with exit code: 0", "@Process returned 0 (0x0)", "@Fizzes = 4\nAnzahl Buzz: 2", "@=====",
			"@Fizz数量：4", "@bash-5.1$ ", "@MacBook-Air:fizz anna$", "@anna@PC MINGW64 ~/fizz\n$",
			"@Totals: Fizz = 4", "@Fizz, Buzz and FizzBuzz: 7", "@Fizz (in all): 4",
		},
		Unsure: {
			"Score = 0\n@", "Limit: 0\n@", "Task: FizzBuzz\n@", "Limit > FizzBuzz\n@", "Upper limitFizzBuzz\n@",
			"Go on0\n@", "Limit > FizzBuzz @", "@Fizz = 4, Buzz = 2", "@15 numbers in 0.01 s", "@Total: 15",
			"@None of that was hard", "@FizzBuzz is over", "@Fehler: Division durch Null", "@Bus error", "@???",
			"@fizzbuzz.sh: Zeile 9", "@16Bye", "@\x83G\x83\x89\x81[", "@Process finished with exit code 0\nOops",
			"@Fehler\nProcess finished with exit code 0", "@$ \nViolación de segmento", "@Abbruch in fizzbuzz.c:14",
			"@fizzbuzz: Floating point exception: 8", "@Erreur dans fizzbuzz.py, ligne : 7",
			"@Fehler in FizzBuzz, Zeile: 12", "@FizzBuzz.exe wurde beendet mit Code: 139",
			"Enter a number@", "Enter a number (1-100)@", "Press Enter to start...@", "\x8f\xe3\x8c\xc0\x81H@",
		},
		Wrong: {
			"7\n@", "FizzBuzz\n@", "1\n2\nFizz\nAgain\n@", "@Done\n16 Fizz", "@Done\nBuz", "@[object Object]",
			"@16me@box:~$", "@main.rb:7:in `<main>'", "@Warning in /srv/a.php on line 3", "@None\nNone",
			"\tat Main.main(Main.java:5)\n@", "@Process finished with exit code 139", "Version 2.@", "Room 1@",
		},
	} {
		for _, text := range texts {
			report, err := check(t, "to=15", strings.Replace(text, "@", printedFor("to=15"), 1))
			if err != nil || report.Verdict != want {
				t.Errorf("%q is %s, want %s: %q, %v", text, report.Verdict, want, report.Observed, err)
			}
		}
	}
}

func TestALoopThatStartsEarlyBehindAPromptIsNeverRight(t *testing.T) {
	wordings := []string{"%[2]s", "%[2]s!", "%d: %s", "Number %d is %s.", "%3d -> %s", "Output: %[2]s", "'%[2]s'"}
	wordings = append(wordings, "%[2]s,")
	rapid.Check(t, func(t *rapid.T) {
		g, _ := core.NewGame(fmt.Sprint(rapid.IntRange(2, 4).Draw(t, "a"), "=Ping"), "7=Zäp")
		r := core.Range{From: rapid.Int64Range(-3, 30).Draw(t, "from")}
		r.To = r.From + rapid.Int64Range(8, 40).Draw(t, "more")
		wording, shouts := rapid.SampledFrom(wordings).Draw(t, "wording"), rapid.Bool().Draw(t, "shouts")
		output := rapid.SampledFrom([]string{"Limit > ", "Bis wohin ", "上限を入力", "n=", "How far? "}).Draw(t, "prompt")
		for n := r.From - 1; n <= r.To; n++ {
			output += fmt.Sprintf(wording, n, pick(shouts, strings.ToUpper(g.Label(n)), g.Label(n))) + "\n"
		}
		if report, err := checkOf([]byte(output), g, r); err != nil || report.OK() {
			t.Fatalf("%q passed for %s: %v", output, r, err)
		}
	})
}

func TestALayoutThatIsNotUnderstoodCountsNothing(t *testing.T) {
	const twoAndFive = "rule=2=Fizz&rule=5=Buzz&to=15"
	for name, write := range map[string]func(n int64, label string, plain bool) string{
		"brackets": func(n int64, label string, plain bool) string {
			return fmt.Sprintf("(%d) %s\n", n, pick(plain, "", label))
		},
		"decimals": func(_ int64, label string, plain bool) string { return label + pick(plain, ".0", "") + "\n" },
		"bars":     func(_ int64, label string, _ bool) string { return label + " | " },
		"slashes":  func(_ int64, label string, _ bool) string { return label + "/" },
		"a table":  func(n int64, label string, _ bool) string { return fmt.Sprintf("│ %-5d │ %-9s │\n", n-1, label) },
		"an index": func(n int64, label string, _ bool) string { return fmt.Sprintf("%d: %s\n", n-1, label) },
		"no colon": func(n int64, label string, _ bool) string { return fmt.Sprintln(n-1, label) },
	} {
		for _, query := range []string{"to=15", "rule=4=Tick&rule=7=Tock&to=2000", "task=guess", twoAndFive} {
			s, _ := settings.FromQuery(query)
			output := ""
			for n := range s.Range.All() {
				output += write(n, s.Game.Label(n), s.Game.Match(n) == 0)
			}
			report, err := check(t, query, output)
			first, _, _ := strings.Cut(output[:20], "\n")
			if err != nil || report.Verdict != Unsure || report.Faults != nil || report.Causes != nil ||
				!strings.Contains(report.Observed[0], strings.ToValidUTF8(first, "")) {
				t.Errorf("%s, ?%s: %s, %.200q, %v", name, query, report.Headline, report.Observed, err)
			}
			if report, _ := check(t, query, output+"\npanic: oh no"); report.Verdict != Wrong && s.Range.Len() < 1000 {
				t.Errorf("%s, ?%s, with an error: %s", name, query, report.Headline)
			}
		}
	}
}

func TestATotalIsNoPartOfAListBeforeIt(t *testing.T) {
	if report, err := check(t, "to=5", "1 2 Fizz 4 Buzz\nFizz count: 1"); err != nil || !report.OK() {
		t.Errorf("%s: %q, %v", report.Headline, report.Observed, err)
	}
}

func TestPairsInBracketsAreNumberedAnswers(t *testing.T) {
	for _, format := range []string{"(%d, %s)\n", "(%d, '%s')\n", "[ %d, '%s' ]\n", "[%d,%q]\n"} {
		for _, query := range []string{"to=20", "rule=2=Fizz&rule=3=Buzz&to=20"} {
			s, _ := settings.FromQuery(query)
			right := ""
			for n := range s.Range.All() {
				right += fmt.Sprintf(format, n, s.Game.Label(n))
			}
			if report, err := check(t, query, right); err != nil || !report.OK() {
				t.Errorf("%q, ?%s: %s, %v", format, query, report.Headline, err)
			}
			wrong := strings.Replace(right, "FizzBuzz", "Fizz", 1)
			if report, _ := check(t, query, wrong); len(report.Faults) != 1 {
				t.Errorf("%q, ?%s, with one slip: %s", format, query, report.Headline)
			}
		}
	}
}

func TestANoneAfterEveryAnswerIsCountedToTheEnd(t *testing.T) {
	if report, _ := check(t, "to=3", "1\nNone\n2\nNone\nFizz\nNone"); len(report.Faults) != 3 {
		t.Errorf("%s, want 3 faults", report.Headline)
	}
}

func TestAHarmlessLineLeavesTheOthersInDoubt(t *testing.T) {
	exam, _ := NewExam(core.Exercise{Game: core.Classic().Game, Range: core.Range{From: 1, To: 3}}, false, func() {})
	const output = "My FizzBuzz\n1 2 Fizz All done\nBye"
	for _, want := range []string{"My FizzBuzz", "All done", "Bye"} {
		report, _ := exam.Check([]byte(output))
		if report.Verdict != Unsure || report.Doubts[0].Text != want {
			t.Fatalf("%s, in doubt of %q; want %q", report.Verdict, report.Doubts, want)
		}
		exam.Harmless = append(exam.Harmless, want)
	}
	if report, _ := exam.Check([]byte(output)); !report.OK() {
		t.Errorf("with every line accepted: %s", report.Headline)
	}
	if report, _ := exam.Check([]byte("1\n2\nBye\nFizz")); report.Verdict != Wrong {
		t.Errorf("among the answers, an accepted line is %s", report.Verdict)
	}
}
