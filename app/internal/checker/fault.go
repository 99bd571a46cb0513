package checker

import (
	"fmt"
	"slices"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/transcript"
)

// FaultKind says how an answer is at fault.
type FaultKind string

// The kinds of fault.
const (
	Mistaken FaultKind = "wrong"
	Missing  FaultKind = "missing"
	Extra    FaultKind = "extra"
)

// Fault is one wrong, missing or extra answer. An extra answer has the number that it follows.
// One that comes after the end of the range has the next number, and no Want.
type Fault struct {
	Kind      FaultKind
	N         int64
	Want, Got string
	Line      int  // in the output; 0 if unknown
	unseen    bool // the output was cut short before it
	early     bool // it is an extra answer before the first number
}

// String describes the fault, with the output quoted so that it stays text.
func (f Fault) String() string {
	var text string
	switch {
	case f.unseen:
		return fmt.Sprintf("At %d: wanted %q, but it is not shown", f.N, f.Want)
	case f.Kind == Missing:
		return fmt.Sprintf("At %d: wanted %q, but it is missing", f.N, f.Want)
	case f.Kind == Mistaken:
		text = fmt.Sprintf("At %d: wanted %q, got %.60q", f.N, f.Want, f.Got)
	case f.Want == "":
		text = fmt.Sprintf("After the end: an extra %.60q", f.Got)
	case f.early:
		text = fmt.Sprintf("Before %d: an extra %.60q", f.N, f.Got)
	default:
		text = fmt.Sprintf("After %d: an extra %.60q", f.N, f.Got)
	}
	if f.Line > 0 {
		text += fmt.Sprintf(" (line %d)", f.Line)
	}
	return text
}

// faults turns each edit into a fault of one number. Once an answer is past the end, so are all after it.
func (e *Exam) faults(got []transcript.Answer, edits []edit) []Fault {
	faults, pastTheEnd := make([]Fault, len(edits)), false
	for k, at := range edits {
		early := at.kind == Extra && at.i == 0
		pastTheEnd = pastTheEnd || at.i == len(e.Want) && !e.repeatsTheLast(got[at.j])
		if at.kind == Extra && !early && !pastTheEnd {
			at.i--
		}
		f := Fault{Kind: at.kind, N: e.At(at.i), early: early}
		if at.i < len(e.Want) {
			f.Want = e.Want[at.i]
		}
		if at.kind != Missing {
			f.Got, f.Line = shown(got[at.j], f.N), got[at.j].Line
		}
		faults[k] = f
	}
	return faults
}

// repeatsTheLast reports whether an answer past the end is about the last number, and not about the next.
func (e *Exam) repeatsTheLast(a transcript.Answer) bool {
	return e.isAbout(a, len(e.Want)-1) && !e.isAbout(a, len(e.Want))
}

// isAbout reports whether a is the numeral, or a word, of the number at index i.
func (e *Exam) isAbout(a transcript.Answer, i int) bool {
	n := e.At(i)
	about := append(e.Game.Words(e.Match(n)), e.Game.Label(n), core.Numeral(n))
	return a.CanBeFor(n) && slices.Contains(about, a.Key)
}

// shown returns the answer to quote for n, as the learner spelt it: without its
// number, unless that is part of what is wrong.
func shown(a transcript.Answer, n int64) string {
	text := a.Text
	if a.CanBeFor(n) && a.Key != transcript.Unknown || a.Text == `""` {
		text = a.Said
	}
	const longest = 1200                                 // bytes: more than any label
	return strings.Clone(text[:min(len(text), longest)]) // a report must not keep the whole output alive
}
