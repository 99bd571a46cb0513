package ways

import (
	"encoding/json"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fizzbuzz/app/core"
)

// exercises are those that the listings are really run on.
func exercises() map[string]core.Exercise {
	digits, _ := core.FindPreset("digits")
	awkward := game(`4=it's "%d" \n\`, "2=off", "6=${n}`\\U 好\U000e0067\u200d\u00a0.").WithOnly(0b101)
	awkward.Sep = `" + "`
	return map[string]core.Exercise{
		"classic": classic,
		"digits":  upTo(100, digits.Game),
		"awkward": upTo(30, awkward),
		"down":    {Game: game("3=Fizz", "has 1=Buzz"), Range: core.Range{From: 21, To: -22, Step: 3}},
		"by ones": {Game: game("2 or 3=A", "4=B"), Range: core.Range{From: 7, To: -7, Step: 1}},
		"large": {
			Game:  game("999999999989=A", "999999999961=B"), // Their lowest common multiple is past the limit.
			Range: core.Range{From: -999999999989, To: 5e12, Step: 999999999989},
		},
	}
}

// output runs a command, and returns what it prints.
func output(t *testing.T, input, program string, arguments ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := exec.Command(program, arguments...)
	command.Env = append(os.Environ(), "PYTHONUTF8=1")
	command.Stdin, command.Stderr = strings.NewReader(input), &complaints
	printed, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s\n%s", program, err, &complaints, input)
	}
	return strings.ReplaceAll(string(printed), "\r\n", "\n")
}

func need(t *testing.T, program string) {
	t.Helper()
	if testing.Short() {
		t.Skip("the quick tests run no other program")
	}
	_, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("%s is needed to run the listings: %v", program, err)
	}
	if err != nil {
		t.Skipf("install %s to run its listings: %v", program, err)
	}
}

// With -trimpath, Go's cache has the program of any listing that it has run before, in whatever folder.
var commands = map[Syntax][]string{
	Python: {"python3", "main.py"}, JavaScript: {"node", "main.js"}, Go: {"go", "run", "-trimpath", "main.go"},
}

// runAsFile saves a listing, and runs it as a learner would.
func runAsFile(t *testing.T, syntax Syntax, source string) string {
	command := append([]string{}, commands[syntax]...)
	file := &command[len(command)-1]
	*file = filepath.Join(t.TempDir(), *file)
	if err := os.WriteFile(*file, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return output(t, source, command[0], command[1:]...)
}

func TestEveryListingPrintsWhatTheRunnerGives(t *testing.T) {
	for _, syntax := range Syntaxes {
		for name, exercise := range exercises() {
			t.Run(string(syntax)+" "+name, func(t *testing.T) {
				t.Parallel()
				need(t, commands[syntax][0])
				for _, way := range All {
					program, want := way.For(exercise), ""
					for n := range exercise.Range.All() {
						answer := program.Follow(n, syntax).Answer
						if right := program.Game().Label(n); !way.HasBug() && answer != right {
							t.Fatalf("%s gives %s for %d, not %s", way.ID, answer, n, right)
						}
						want += answer + "\n"
					}
					if got := runAsFile(t, syntax, program.Listing(syntax).String()); got != want {
						t.Errorf("%s prints\n%s\nand the runner gives\n%s", way.ID, got, want)
					}
				}
			})
		}
	}
}

func TestGoListingsAreAsGofmtLeavesThem(t *testing.T) {
	for name, exercise := range exercises() {
		if Unfit(exercise.Game) != "" {
			t.Fatalf("%s would test only the classic game", name)
		}
		for _, way := range All {
			source := way.For(exercise).Listing(Go).String()
			if formatted, err := format.Source([]byte(source)); string(formatted) != source {
				t.Errorf("%s, %s: %v\n%s", name, way.ID, err, source)
			}
		}
	}
}

// tracer follows a listing, and prints the lines that Python enters for each number.
const tracer = `
import sys
print("traced")
for number in range(%d, %d, %d):
    lines = set()
    def note(frame, event, argument):
        if event in ("call", "line"):
            lines.add(frame.f_lineno)
        return note
    sys.settrace(note)
    %s
    sys.settrace(None)
    print(sorted(lines))
    lazy = None  # A generator runs once more as it is dropped, so that comes after the tracing.
`

// runEach runs a list of sources, each by itself. One Python does that, since it is slow to start.
const runEach = `
import json, sys
for source in json.load(sys.stdin):
    exec(source, {"__name__": "__main__"})
    print("ended")
`

func TestTheMarkedLinesAreThoseThatPythonReports(t *testing.T) {
	need(t, "python3")
	for name, exercise := range exercises() {
		var sources []string
		for _, way := range All {
			sources = append(sources, withTracer(way, exercise))
		}
		list, _ := json.Marshal(sources)
		outputs := strings.Split(output(t, string(list), "python3", "-c", runEach), "ended\n")
		for i, way := range All {
			if _, got, _ := strings.Cut(outputs[i], "traced\n"); got != markedLines(way, exercise) {
				t.Errorf("%s, %s: Python reports\n%s\nand the page marks\n%s",
					name, way.ID, got, markedLines(way, exercise))
			}
		}
	}
}

func withTracer(way Way, exercise core.Exercise) string {
	call, r := "answer(number)", exercise.Range
	if way.ID == Sequence {
		call = "next(lazy := answers(range(number, number + 1)))"
	}
	listing := way.For(exercise).Listing(Python)
	return listing.String() + fmt.Sprintf(tracer, r.From, r.At(r.Len()-1)+r.Stride(), r.Stride(), call)
}

// markedLines lists the lines that the page marks for each number, as the tracer prints them.
func markedLines(way Way, exercise core.Exercise) (lists string) {
	program := way.For(exercise)
	listing := program.Listing(Python)
	for n := range exercise.Range.All() {
		var marked []string
		trace := program.Follow(n, Python)
		for i, line := range listing {
			if line.Ran(trace) {
				marked = append(marked, fmt.Sprint(i+1))
			}
		}
		lists += "[" + strings.Join(marked, ", ") + "]\n"
	}
	return lists
}
