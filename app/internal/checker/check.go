// Package checker compares a program's output with the right answers. Package transcript finds
// the answers in it, this one says how they differ from the task, and package mistake guesses why.
package checker

import (
	"errors"
	"fmt"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/checker/transcript"
)

// Limits on one check.
const (
	MaxAnswers = 100_000 // numbers in the range
	MaxBytes   = 16 << 20
)

// ErrTooBig refuses an output of more than [MaxBytes].
var ErrTooBig = errors.New("the output is larger than 16 MiB, which is the limit; check a shorter run")

// Report is the verdict on one output.
type Report struct {
	mistake.Diagnosis
	Verdict   string // in a few words
	Faults    []Fault
	Observed  []string // sentences that are true whatever the program was
	Notes     []string // what was set aside in reading
	FormOnly  bool     // a strict check fails, but the answers are right
	Concealed bool     // a rule is hidden, so whatever could give it away is left out

	Compared string         // names the task, if the output fails it
	Fit      *core.Exercise // other rules or numbers that the output is right for
	Preset   *core.Preset   // another preset that it is right for, with its range
}

// OK reports whether the output is right.
func (r Report) OK() bool { return len(r.Faults) == 0 }

// Exam is one exercise, ready to check many outputs.
type Exam struct {
	transcript.Task
	mystery bool // a rule of the exercise is hidden
}

// CheckRange refuses a range that is too long to check.
func CheckRange(r core.Range) error {
	if r.Len() > MaxAnswers {
		return fmt.Errorf("%s holds %s numbers; choose a range of at most 100,000 to check",
			r, core.FormatNumber(r.Len()))
	}
	return nil
}

// NewExam works out the right answers, once. A strict exam wants exactly what the print command
// writes, line endings aside. During a check, pause is called every few milliseconds.
func NewExam(of core.Exercise, strict bool, pause func()) (*Exam, error) {
	if err := CheckRange(of.Range); err != nil {
		return nil, err
	}
	e := &Exam{Task: transcript.NewTask(of.Game.Revealed(), of.Range, strict), mystery: of.Game.HiddenRules() != 0}
	ticks := 0
	e.Tick = func() {
		if ticks++; ticks%1000 == 0 {
			pause()
		}
	}
	return e, nil
}

// Check judges one output. An error means that it could not be judged at all.
func (e *Exam) Check(output []byte) (Report, error) {
	if len(output) > MaxBytes {
		return Report{}, ErrTooBig
	}
	return e.Judge(output, false)
}

// Judge takes the three steps. An unfinished output is the start of a longer one.
func (e *Exam) Judge(output []byte, unfinished bool) (Report, error) {
	out, err := transcript.Read(output, e.Task)
	if err != nil {
		return Report{}, err
	}
	out.Endless = out.Endless || unfinished
	if e.accepts(out) {
		return Report{Verdict: "Right for " + e.Numbers.String(), Observed: askAbout(out.After), Notes: out.Notes}, nil
	}
	report := e.observe(out)
	report.Compared = "The task is " + describe(core.Exercise{Game: e.Game, Range: e.Numbers}) + "."
	if e.Strict && e.acceptsLoosely(output) {
		report.Verdict = "The answers are right, but not written exactly as print writes them"
		report.FormOnly, report.Observed = true, nil
	}
	if e.mystery {
		report.Concealed, report.Observed, report.Compared = true, nil, ""
	}
	if report.FormOnly || report.Concealed {
		return report, nil
	}
	report.Diagnosis = mistake.Explain(&e.Task, out)
	if out.IsWhole() {
		report.Fit, report.Preset = e.otherTask(out.Answers), e.otherPreset(out.Answers)
	}
	return report, nil
}

func (e *Exam) accepts(out transcript.Transcript) bool {
	return out.IsWhole() && len(out.Answers) == len(e.Want) && e.RightRun(0, out.Answers) == len(e.Want)
}

func (e Exam) acceptsLoosely(output []byte) bool {
	e.Strict = false
	out, err := transcript.Read(output, e.Task)
	return err == nil && e.accepts(out)
}
