package checker

import (
	"fmt"
	"slices"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/checker/transcript"
)

// Doubt is a line beside right answers that may be harmless, or may show a fault.
type Doubt struct {
	Text     string // the whole line
	Sentence string // quotes it, and says what it could be
}

const followsTheAnswers = "follows the answers. It may be a sign-off, or an error."

func doubtAbout(line transcript.Answer, readings string) Doubt {
	return Doubt{strings.Clone(line.Text), fmt.Sprintf("Line %d, %.200q, %s", line.Line, line.Text, readings)}
}

// mostDoubts keeps a report short. Any more come up once those have been accepted as harmless.
const mostDoubts = 4

// doubts lists the lines beside right answers that are not known to be harmless.
func (e *Exam) doubts(out transcript.Transcript) (all []Doubt) {
	add := func(line transcript.Answer, readings string) {
		if len(all) < mostDoubts && !slices.Contains(e.Harmless, line.Text) {
			all = append(all, doubtAbout(line, readings))
		}
	}
	if line, ending, found := e.TextBefore(out); found {
		before := core.FormatNumber(e.At(-1))
		add(line, fmt.Sprintf("ends in %s. That is a title or a prompt, or else it comes from a loop from %s. "+
			"If so, start the loop at %s.", quote(ending), before, e.numberAt(0)))
	}
	if out.Joined.Text != "" {
		add(out.Joined, fmt.Sprintf("ends in %s. That is the first answer, joined to a prompt, "+
			"or else the first answer is missing.", quote(e.Want[0])))
	}
	for _, line := range e.TextAfter(out) {
		add(line, followsTheAnswers)
	}
	return all
}

// judgeRightAnswers gives the verdict on an output whose answers are all right.
func (e *Exam) judgeRightAnswers(out transcript.Transcript) Report {
	report := Report{Verdict: Right, Headline: "Right for " + e.Numbers.String(), Notes: out.Notes}
	report.Doubts = e.doubts(out)
	if report.Doubts != nil {
		report.Verdict = Unsure
		report.Headline = "Unsure: the answers for " + e.Numbers.String() + " look right, but there is other text"
	}
	for _, doubt := range report.Doubts {
		report.Observed = append(report.Observed, doubt.Sentence)
	}
	return report
}

// isUnderstood reports whether the answers that were found can be taken as the program's own.
func (e *Exam) isUnderstood(out transcript.Transcript, d mistake.Diagnosis) bool {
	if e.Strict || d.Replayed || !e.IsMostlyForeign(out.Answers) {
		return true
	}
	linedUp, _ := e.linesUp(out.Answers, mistake.FirstNumber(&e.Task, out.Answers))
	return linedUp
}

// judgeUnknownLayout counts no faults. The verdict is unsure, unless the output shows a crash.
func (e *Exam) judgeUnknownLayout(out transcript.Transcript) Report {
	if out.Crashed {
		return Report{
			Verdict: Wrong, Headline: "An error", Faults: e.withEnding(nil, out), Observed: observeEnding(out),
			Diagnosis: mistake.Diagnosis{Causes: []mistake.Cause{mistake.Crashed}},
		}
	}
	var quoted []string
	for _, line := range out.Opening {
		quoted = append(quoted, fmt.Sprintf("%.80q", line))
	}
	return Report{
		Verdict: Unsure, Headline: "Unsure: the layout was not understood",
		Observed: []string{
			"It starts with " + strings.Join(quoted, ", ") + ".",
			"Print one answer a line: just the number, or the task's words.",
		},
	}
}
