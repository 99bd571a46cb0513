package checker

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/checker/transcript"
	"fizzbuzz/app/internal/settings"
)

func check(t *testing.T, query, output string) (Report, error) {
	t.Helper()
	s, problems := settings.FromQuery(query)
	if problems != nil {
		t.Fatal(problems)
	}
	exam, err := NewExam(s.Exercise, s.Strict, func() {})
	if err != nil {
		return Report{}, err
	}
	return exam.Check([]byte(output))
}

func checkOf(output []byte, g core.Game, r core.Range) (Report, error) {
	exam, _ := NewExam(core.Exercise{Game: g, Range: r}, false, func() {})
	return exam.Check(output)
}

func when[T any](condition bool, values ...T) []T {
	if condition {
		return values
	}
	return nil
}

func causesOf(r Report) string {
	return strings.Join(mistake.Names(r.Causes), ",")
}

func sample(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var verdictOfStatus = map[string]Verdict{"0": Right, "1": Wrong, "2": Unsure}

func TestSamples(t *testing.T) {
	rows := slices.Collect(strings.Lines(sample(t, "index.tsv")))[1:]
	for _, row := range rows {
		c := strings.Split(strings.TrimSuffix(row, "\n"), "\t")
		query := strings.NewReplacer(" --", "&", "--", "", " ", "=").Replace(c[1])
		report, err := check(t, query, sample(t, c[0]))
		if err != nil || report.Verdict != verdictOfStatus[c[2]] || causesOf(report) != c[3] {
			t.Errorf("%s: %+v, %v; want status %s, causes %q", c[0], report, err, c[2], c[3])
		}
		if report, _ := check(t, query+"&strict=1", sample(t, c[0])); report.OK() != (c[0] == "right-lines.txt") {
			t.Errorf("%s, strictly: %+v", c[0], report)
		}
	}
	if len(rows) != 61 {
		t.Errorf("read %d samples", len(rows))
	}
}

func TestFaults(t *testing.T) {
	for output, want := range map[string]string{
		"1 2 Fizz 4 Fizz Fizz 7":                     `[At 5: wanted "Buzz", got "Fizz" (line 1)]`,
		"1\nFizz\n4\nBuzz\nFizz\n7":                  `[At 2: wanted "2", but it is missing]`,
		"1 2 Fizz 4 Buzz Fizz 7 \x1b]0;x\a":          `[After the end: an extra "\x1b]0;x\a" (line 1)]`,
		"1:1\n2:2\n3:Fizz\n4:4\n5:Buzz\n9:Fizz\n7:7": `[At 6: wanted "Fizz", got "9:Fizz" (line 6)]`,
		"1 2 FIZZ 4 fizz Fizz 7":                     `[At 5: wanted "Buzz", got "fizz" (line 1)]`,
		"1\n2\n3 Fizz\n4\nBuzz\nFizz\n7":             `[At 3: wanted "Fizz", got "3 Fizz" (line 3)]`,
		"1 2 Fizz 3 4 Buzz Fizz 7":                   `[After 3: an extra "3" (line 1)]`,
		"1\nNone\n2\nFizz\n4\nBuzz\nFizz\n7":         `[After 1: an extra "None" (line 2)]`,
		"0 1 2 Fizz 4 Buzz Fizz 7":                   `[Before 1: an extra "0" (line 1)]`,
		"1,2,Fizz,,4,Buzz,Fizz,7":                    `[After 3: an extra "" (line 1)]`,
		"[1,2,Fizz,4,Buzz,Fizz,7,None]":              `[After the end: an extra "None" (line 1)]`,
		"1\n2\nhi there\nFizz\n4\nBuzz\nFizz\n7":     `[After 2: an extra "hi there" (line 3)]`,
	} {
		if report, err := check(t, "to=7", output); err != nil || fmt.Sprint(report.Faults) != want {
			t.Errorf("%q: %v, %v\nwant %s", output, report.Faults, err, want)
		}
	}
}

func TestWhatPasses(t *testing.T) {
	for _, c := range []struct {
		query, output string
		ok            bool
	}{
		{"from=14&to=16", "14, Fizz Buzz, 16", true},
		{"from=14&to=16", "14 Fizz Buzz 16", false},
		{"from=9&to=10", "Fizz Buzz", true},
		{"from=9&to=11", "Fizz Buzz\n11\n12\n13", false},
		{"from=9&to=11", "1. Fizz\n2. Buzz\n3. 11", true},
		{"from=11&to=11", "1 1", false},
		{"to=3", "1 2 Fizz None", true},
		{"to=3", "1\n2\nFizz\nNone\nNone", false},
		{"to=3", "1\nNone\n2\nFizz", false},
		{"to=3", "{1: 1, 2: 2, 3: 'Fizz'}", true},
		{"to=3", "Here are the answers:\n1\n2\n\x1b[32mFizz\x1b[0m\nme@box:~$ ", true},
		{"to=2", "1\n2\nFizzme@box:~$ ", false},
		{"to=2", "1\n2\nfizzme@box:~$ ", false},
		{"from=-1&to=-2", "-1\n-2\n-3me@box:~$ ", false},
		{"to=2", "1 2 Fizzme@box:~$", false},
		{"to=2", "1\n2\n% 3", false},
		{"to=2", "Buzz Fizz:\n1\n2", false},
		{"to=3", "1 2 Fizz me@box:~$ ", true},
		{"to=3", "1\n2\nFizzme@box:~$ ", true},
		{"to=3", "1\n2\nFizzBuzzme@box:~$ ", false},
		{"to=4", "1\n2\nFizz\n40me@box:~$ ", false},
		{"to=3", "1\n2\nFizz\n4$", false},
		{"to=3", "Limit > [1, 2, 'Fizz']", true},
		{"to=4", "(1) 1\n(2) 2\n(3) Fizz\n(4) 4", true},
		{"to=4", "(7) 1\n(7) 2\n(7) Fizz\n(7) 4", false},
		{"to=3", "1\n2\nFizz\nfizz@box:~$", true},
		{"to=3", "(3) ['1', '2', 'Fizz']", true},
		{"to=3", `[]string{"1", "2", "Fizz"}`, true},
		{"to=3&rule=3=τρεις", "1 2 ΤΡΕΙΣ", true},
		{"from=14&to=16", "14\nFizz  Buzz\n16", true},
		{"to=2", "1\n2\nTraceback (most recent call last):", false},
		{"to=3", ">>> fizzbuzz(3)\n1\n2\nFizz\n>>>", true},
		{"to=3", "VM12:4 1\nVM12:4 2\nFizz app.js:3\nundefined", true},
		{"to=3", "\xfe\xff\x001\x00\n\x002\x00\n\x00F\x00i\x00z\x00z", true},
		{"to=3", "H\xf6chste Zahl? 3\n1\n2\nFizz", true},
		{"to=3", "H\xf6chste Zahl? 1\n2\nFizz", true},
		{"to=3", "F\xfcr 1: 1\nF\xfcr 2: 2\nF\xfcr 3: Fizz", true},
		{"to=3", "N;Label\n1;1\n2;2\n3;Fizz\n;", true},
		{"to=3", "```json\n[1, 2, \"Fizz \"]\n```", true},
		{"to=3&rule=2=a&rule=3=A", "1 A a", false},
		{"to=3&rule=3=None", "1\n2\nNone", true},
		{"to=3&strict=1", "1\r\n2\r\nFizz", true},
		{"to=3&strict=1", "1\n2\nFizz\n\n", false},
	} {
		if report, err := check(t, c.query, c.output); err != nil || report.OK() != c.ok {
			t.Errorf("?%s, %q: %v, %v", c.query, c.output, report.Faults, err)
		}
	}
}

func TestALongGapOrARenumberingAddsNoFaults(t *testing.T) {
	right := transcript.NewTask(core.Classic().Game, core.Range{From: 1, To: 1000}, false).Want
	for _, c := range []struct {
		query, output string
		faults        int
	}{
		{"to=1000", strings.Join(slices.Concat(right[:100], right[170:999], []string{"oops"}), "\n"), 71},
		{"from=10&to=15", "1: Buzz\n2: 11\n3: Fizz\n5: 14\n6: FizzBuzz", 1},
	} {
		if report, err := check(t, c.query, c.output); err != nil || len(report.Faults) != c.faults {
			t.Errorf("?%s: %d faults, %v; want %d", c.query, len(report.Faults), err, c.faults)
		}
	}
}

func TestKindsOfMistake(t *testing.T) {
	for output, want := range map[string]string{
		"Fizz Buzz 11 Fizz 13 14 FizzBuzz Fizz 16":         "separate-ifs",
		"Fizz Buzz 11 Fizz 13 14 Buzz Fizz 16":             "separate-ifs",
		"Fizz Buzz 10 11 Fizz 13 14 FizzBuzz Buzz Fizz 16": "separate-ifs",
		"Fizz 10 11 Fizz 13 14 Fizz 16":                    "overwritten",
		"Fizz, Buzz, , Fizz, , , FizzBuzz, ":               "numbers-missing",
		"Fiss Buss 11 Fiss 13 14 FissBuss 16":              "spelling",
		"Fizz Buzz 11 Fizz 13 14 FissBuss 16":              "",
		"Fizz Buzz 11 Fizz 13 14 BuzzFizz 16":              "word-order",
	} {
		if report, err := check(t, "from=9&to=16", output); err != nil || report.OK() || causesOf(report) != want {
			t.Errorf("%q: %v, %v; want %q", output, report.Causes, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ query, output, cause string }{
		{"", "", "no answers"},
		{"", " \n\r\n", "no answers"},
		{"", "$ python3 a.py\n[]\n", "no answers"},
		{"", "\x89PNG\r\n\x1a\n\x00\x00", "binary"},
		{"", "1\n2\nFiz\x81\n", "UTF-8"},
		{"rule=3=Süß&rule=5=Café&to=20", sample(t, "refused-windows-1252.txt"), "save the file as UTF-8"},
		{"rule=3=泡&to=3", "1\n2\n\x96\x41\n", "save the file as UTF-8"},
		{"to=3", "1\x00\n\x002\x00", "in UTF-8"},
		{"", `[{"n":"1"`, "JSON is broken"},
		{"", "n,label\n1,1,1", "row 1 of the CSV"},
		{"", "n,label\n1.0,1\n2.0,2", `"1.0" for n`},
		{"", "n,label\n[-],[word]\n1,1", `"[-]" for n`},
		{"", `[{"n":1e0,"label":"1"}]`, `"1e0" for n`},
		{"", "My results\nlabel,n\n1,1", "CSV has been changed"},
		{"to=15&sep=+", "1 2 Fizz 4", "ambiguous"},
		{"to=100001", "1", "at most 100,000"},
		{"", strings.Repeat(" ", MaxBytes+1), "16 MiB"},
	} {
		if _, err := check(t, c.query, c.output); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.30q: %v; want %q", c.output, err, c.cause)
		}
	}
}

func TestNotesSayWhatWasSetAside(t *testing.T) {
	report, _ := check(t, "to=3", "\ufeff$ go run .\n\n1\n2\nFIZZ\n")
	want := []string{"a byte order mark", "blank lines", "letter case", `line 1, "$ go run ."`}
	if !slices.Equal(report.Notes, want) {
		t.Errorf("got %q", report.Notes)
	}
}

func TestRightForAnotherPreset(t *testing.T) {
	for name, query := range map[string]string{"digits": "", "sevens": "preset=digits", "whizz": "to=50"} {
		p, _ := core.FindPreset(name)
		report, err := check(t, query, strings.Join(transcript.NewTask(p.Game, p.Range, false).Want, "\n"))
		if err != nil || report.OK() || report.Preset == nil ||
			report.Preset.Name != name || report.Preset.Range != p.Range {
			t.Errorf("%s: %+v, %v", name, report.Preset, err)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, seed := range []string{
		"1\n2\nFizz\n4", `[1, 2, 'Fizz', "4"]`, "1: 1\n2: 2", "n,label\n1,1", `[{"n":1,"label":"1"}]`,
		"$ a\n[1] 1\nNone", "\xff\xfe1\x00", "Limit > Fizz\n1\n2\nFizz\n4\nFizz: 1\nBye", "(1)\n(2)\n(3) Fizz\n4.0",
	} {
		f.Add([]byte(seed), false)
	}
	f.Fuzz(func(t *testing.T, output []byte, strict bool) {
		report, err := check(t, "to=4&strict="+pick(strict, "1", "0"), string(output))
		if err != nil {
			return
		}
		text := strings.ReplaceAll(string(output), "\x00", "") // as UTF-16 has them
		if report.OK() && !strings.Contains(text, `\u`) && !strings.Contains(text, "\x1b") &&
			!strings.Contains(strings.ToLower(text), "fizz") {
			t.Errorf("%q passed without a Fizz", output)
		}
		if (report.Verdict == Wrong) != (len(report.Faults) > 0) || report.Verdict == Unsure && report.Observed == nil {
			t.Errorf("%q is %s, with %v and %q", output, report.Verdict, report.Faults, report.Observed)
		}
		said := fmt.Sprint(report.Faults, report.Notes, report.Observed, report.Offer())
		if strings.ContainsAny(said, "\x1b\n\a") {
			t.Errorf("control characters in %q", said)
		}
	})
}
