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

// Verdict is what an output is found to be.
type Verdict string

// The verdicts. Right and Wrong are only for what is certain.
const (
	Right  Verdict = "right"
	Wrong  Verdict = "wrong"
	Unsure Verdict = "unsure"
)

// Report is the verdict on one output, with its reasons.
type Report struct {
	mistake.Diagnosis
	Verdict   Verdict
	Headline  string // the verdict in a few words
	Faults    []Fault
	Doubts    []Doubt
	Observed  []string // sentences that are true whatever the program was
	Advice    string   // what to look for in the program, going by what was observed
	Notes     []string // what was set aside in reading
	FormOnly  bool     // a strict check fails, but the answers are right
	Concealed bool     // a rule is hidden, so whatever could give it away is left out

	Compared string         // names the task, if the output fails it
	Fit      *core.Exercise // other rules or numbers that may have been the task
	Preset   *core.Preset   // another preset that may have been, with its range
}

// OK reports whether the output is right.
func (r Report) OK() bool { return r.Verdict == Right }

// Exam is one exercise, ready to check many outputs.
type Exam struct {
	transcript.Task
	Harmless []string // lines that the user has accepted beside right answers
	mystery  bool     // a rule of the exercise is hidden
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

// Judge reads the answers, compares them with the task, and explains any difference.
// An unfinished output is the start of a longer one.
func (e *Exam) Judge(output []byte, unfinished bool) (Report, error) {
	out, err := transcript.Read(output, e.Task)
	if err != nil {
		return Report{}, err
	}
	out.Endless = out.Endless || unfinished
	if e.accepts(out) {
		return e.judgeRightAnswers(out), nil
	}
	report := e.judgeOtherAnswers(out)
	if e.Strict && e.isRightLoosely(output) {
		const headline = "The answers are right, but not written exactly as print writes them"
		report = Report{Verdict: Wrong, Headline: headline, Faults: report.Faults, FormOnly: true}
	}
	if report.Verdict == Wrong && e.mystery {
		return report.concealed(), nil
	}
	if report.Verdict == Wrong {
		report.Compared = "The task is " + describe(core.Exercise{Game: e.Game, Range: e.Numbers}) + "."
	}
	return report, nil
}

// judgeOtherAnswers gives the verdict on an output whose answers differ from the right ones.
func (e *Exam) judgeOtherAnswers(out transcript.Transcript) Report {
	diagnosis := mistake.Explain(&e.Task, out)
	var fit *core.Exercise
	var preset *core.Preset
	if out.IsWhole() {
		fit, preset = e.otherTask(out.Answers), e.otherPreset(out.Answers)
	}
	if fit == nil && preset == nil && !e.isUnderstood(out, diagnosis) {
		report := e.judgeUnknownLayout(out)
		report.Overran = diagnosis.Overran
		return report
	}
	report, shown := e.observe(out)
	report.Diagnosis = diagnosis.Without(shown.rulesOut)
	report.Overran = report.Overran || shown.repeats > len(e.Want)
	report.Advice = shown.advice
	if mayBeAnotherTask(diagnosis) {
		report.Fit, report.Preset = e.likely(fit), preset
	}
	return report
}

// concealed leaves out whatever could give a hidden rule away.
func (r Report) concealed() Report {
	r.Diagnosis = mistake.Diagnosis{Overran: r.Overran}
	r.Observed, r.Fit, r.Preset = nil, nil, nil
	r.Advice = ""
	r.Concealed = true
	return r
}

func (e *Exam) accepts(out transcript.Transcript) bool {
	return out.IsWhole() && len(out.Answers) == len(e.Want) && e.RightRun(0, out.Answers) == len(e.Want)
}

func (e Exam) isRightLoosely(output []byte) bool {
	e.Strict = false
	out, err := transcript.Read(output, e.Task)
	return err == nil && e.accepts(out) && e.doubts(out) == nil
}
