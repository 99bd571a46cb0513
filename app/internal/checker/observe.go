package checker

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/checker/transcript"
	"fizzbuzz/app/internal/english"
)

// mostObserved keeps a report short enough to read.
const mostObserved = 4

// observe finds the faults, and says what the output does. It goes by the output alone, and guesses nothing.
func (e *Exam) observe(out transcript.Transcript) (Report, pattern) {
	got, run, from := out.Answers, e.RightRun(0, out.Answers), mistake.FirstNumber(&e.Task, out.Answers)
	linedUp, anchored := e.linesUp(got, from)
	if !linedUp {
		from = e.At(0)
		linedUp, anchored = e.linesUp(got, from)
	}
	shown, asMany := e.findPattern(out, from, linedUp), len(got) == len(e.Want)
	isStuck := shown.repeats > 0 && len(got) > len(e.Want)+1 // Then its answers are not one for each number.
	edits, hasMore := e.certainEdits(out, from, linedUp && !isStuck)
	faults := e.withEnding(e.faults(got, edits), out)

	var labels []string
	if (anchored || asMany) && !hasMore && shown.rulesOut == nil {
		labels = e.observeLabels(got, from)
	}
	said := slices.Concat(e.observeStart(got, from), e.observeStop(out, run, from, anchored))
	if runs := mistake.Runs(&e.Task, got); runs > 1 && run > 1 {
		said = []string{fmt.Sprintf("It prints the same answers %d times over.", runs)}
	} else if said == nil && labels == nil && run > 1 {
		said = []string{"Right up to " + e.numberAt(run-1) + "."}
	}
	if shown.sentence != "" {
		said = append(said, shown.sentence)
	}
	if !anchored && !asMany && run < min(len(got), len(e.Want)) && out.IsWhole() {
		said = append(said, fmt.Sprintf("It has %s for %s.",
			english.Counted(len(got), "answer"), english.Counted(len(e.Want), "number")))
	}
	said = append(said, labels...)
	said = slices.Concat(said[:min(len(said), mostObserved)], observeEnding(out))
	if len(got) < len(e.Want) && out.IsWhole() {
		if after := e.TextAfter(out); len(after) > 0 { // It may be why the answers stop.
			said = append(said, doubtAbout(after[0], followsTheAnswers).Sentence)
		}
	}
	if hasMore {
		said = append(said, "Later answers do not line up with the numbers, so their faults are not marked.")
	}
	headline := e.headline(out, run, len(faults), hasMore)
	return Report{Verdict: Wrong, Headline: headline, Faults: faults, Observed: said, Notes: out.Notes}, shown
}

// linesUp reports whether the numerals show one answer for each number, counting on from the number from.
// The answers are also anchored if the words after the last numeral are right. Then the last one's number is known.
func (e *Exam) linesUp(got []transcript.Answer, from int64) (linedUp, anchored bool) {
	for i, a := range got {
		n := from + int64(i)*e.Numbers.Stride()
		isNumeral := transcript.IsNumber(a.Key)
		if max(n, -n) > 2*core.Limit || !a.CanBeFor(n) || isNumeral && a.Key != core.Numeral(n) {
			return false, false
		}
		linedUp = linedUp || isNumeral
		anchored = isNumeral || anchored && a.Key == e.Game.Join(e.Match(n))
	}
	return linedUp, anchored
}

// withEnding gives an output that was cut short at least one fault, so that it never passes.
func (e *Exam) withEnding(faults []Fault, out transcript.Transcript) []Fault {
	if out.IsWhole() {
		return faults
	}
	if out.Hidden > 0 || out.Endless {
		last := len(faults)
		for last > 0 && faults[last-1].Kind == Missing {
			last--
			faults[last].unseen = true
		}
		faults = faults[:min(last+1, len(faults))]
	}
	if len(faults) > 0 {
		return faults
	}
	n := e.At(len(e.Want))
	return []Fault{{Kind: Extra, N: n, Got: fmt.Sprintf("%.300s", out.Ending.Text), Line: out.Ending.Line}}
}

// headline counts the faults, unless another summary says more.
func (e *Exam) headline(out transcript.Transcript, run, faults int, hasMore bool) string {
	allRight := run == len(out.Answers)
	switch {
	case out.Source:
		return "This is a program, not its output"
	case out.Crashed && len(out.Answers) == 0:
		return "An error, and no answers"
	case out.Crashed && allRight:
		return "An error, after " + english.Counted(run, "right answer")
	case out.Hidden > 0 && allRight:
		return "The answers that are shown are right, but the list is cut short"
	case run == len(e.Want) && (faults > 1 || out.Endless):
		return "The answers for " + e.Numbers.String() + " are right, but more follow"
	case out.Endless && len(out.Answers) > len(e.Want):
		return "It goes on past the end of " + e.Numbers.String()
	case allRight && faults > 1:
		return english.Counted(run, "right answer") +
			", of the " + core.FormatNumber(int64(len(e.Want))) + " that are wanted"
	case hasMore:
		return "At least " + english.Counted(faults, "fault") + " in " + e.Numbers.String()
	}
	return english.Counted(faults, "fault") + " in " + e.Numbers.String()
}

// observeStart says where the output starts, if that is elsewhere. One word before the range may be a title.
func (e *Exam) observeStart(got []transcript.Answer, from int64) []string {
	switch start := core.FormatNumber(from); {
	case from == e.At(0), from != e.At(-1) && strings.HasPrefix(got[0].Key, transcript.Unknown): // a stray line
		return nil
	case from == e.At(-1) && !transcript.IsNumber(got[0].Key) && got[0].CanBeFor(e.At(0)):
		return []string{fmt.Sprintf("%s stands before the answer for %s: that is a title to remove, or a loop from %s.",
			quote(got[0].Said), e.numberAt(0), start)}
	default:
		return []string{fmt.Sprintf("It starts at %s, not %s.", start, e.numberAt(0))}
	}
}

// observeStop says where it stops, if that is elsewhere.
func (e *Exam) observeStop(out transcript.Transcript, run int, from int64, anchored bool) []string {
	count, stops := len(out.Answers), out.Hidden == 0 && !out.Endless
	last, end := core.FormatNumber(from+int64(count-1)*e.Numbers.Stride()), e.numberAt(len(e.Want)-1)
	switch {
	case 0 < run && run == count && run < len(e.Want) && stops:
		return []string{"Right up to " + e.numberAt(run-1) + ", where it stops."}
	case run == len(e.Want) && count > run && anchored && stops:
		return []string{"Right up to " + end + ", but it carries on to " + last + "."}
	case run == len(e.Want) && count > run:
		return []string{"Right up to " + end + ", but more follows."}
	case anchored && last != end && stops:
		return []string{"It stops at " + last + ", not " + end + "."}
	}
	return nil
}

func observeEnding(out transcript.Transcript) []string {
	switch {
	case out.Crashed:
		return []string{fmt.Sprintf("Line %d reports an error: %.200q.", out.Ending.Line, out.Ending.Text)}
	case out.Hidden > 0:
		return []string{"Node cut the list short, and hid " + english.Counted(out.Hidden, "answer") +
			". Print one answer a line."}
	case out.Endless:
		return []string{"It had not stopped after " + english.Counted(len(out.Answers), "answer") +
			", so the rest was not read."}
	}
	return nil
}

func (e *Exam) numberAt(i int) string { return core.FormatNumber(e.At(i)) }

// quote writes an answer into a sentence. Only plain letters and digits go without quotes.
func quote(text string) string {
	isWord := len(text) > 2 && strings.TrimFunc(text, unicode.IsLetter) == ""
	if len(text) <= 2*core.MaxWord && (isWord || transcript.IsNumber(text)) {
		return text
	}
	return fmt.Sprintf("%.60q", text)
}
