package checker

import (
	"slices"

	"fizzbuzz/app/internal/checker/transcript"
)

// certainEdits returns the differences between the answers and the task, for as long as it is certain which
// number each answer is for. It reports whether there are more after those.
func (e *Exam) certainEdits(out transcript.Transcript, from int64, linedUp bool) (edits []edit, hasMore bool) {
	got := out.Answers
	first := int(min(max((from-e.At(0))/e.Numbers.Stride(), -MaxAnswers), MaxAnswers))
	inPlace := e.inPlace(got, first)
	surplus := len(got) - len(e.Want)
	offByOne, differsAtTheEnd := surplus == 1 || surplus == -1, e.RightRun(0, got) == min(len(got), len(e.Want))
	if !offByOne && (linedUp || differsAtTheEnd) {
		return inPlace, false
	}
	aligned := align(len(e.Want), len(got), func(i, j int) bool { return e.IsRight(i, got[j]) })
	switch {
	case len(aligned) == 1 && len(inPlace) > 1: // One missing or extra answer explains it all.
		return aligned, false
	case linedUp, surplus == 0 && len(inPlace) <= len(aligned):
		return inPlace, false
	case surplus == 0, out.Endless:
		return inPlace[:min(1, len(inPlace))], len(inPlace) > 1
	}
	certain := max(e.countCertain(aligned), min(1, len(aligned)))
	return aligned[:certain], certain < len(aligned)
}

// countCertain returns how many edits come before the first doubtful stretch. A stretch lies between two
// right numerals. If it has edits of different kinds, its answers could be for other numbers than the edits say.
func (e *Exam) countCertain(edits []edit) int {
	start := 0 // of the stretch
	for k := 1; k < len(edits); k++ {
		last, rightFrom := edits[k-1], edits[k-1].i
		if last.kind != Extra {
			rightFrom++
		}
		if slices.ContainsFunc(e.Want[rightFrom:edits[k].i], transcript.IsNumber) {
			start = k
		} else if edits[k].kind != last.kind {
			return start
		}
	}
	return len(edits)
}

// inPlace compares by position. The first answer is for the number at index first, which may be outside the range.
func (e *Exam) inPlace(got []transcript.Answer, first int) (edits []edit) {
	for i := min(first, 0); i < max(first+len(got), len(e.Want)); i++ {
		switch j, wanted := i-first, 0 <= i && i < len(e.Want); {
		case wanted && (j < 0 || j >= len(got)):
			edits = append(edits, edit{Missing, i, j})
		case !wanted && 0 <= j && j < len(got):
			edits = append(edits, edit{Extra, min(max(i, 0), len(e.Want)), j})
		case wanted && !e.IsRight(i, got[j]):
			edits = append(edits, edit{Mistaken, i, j})
		}
	}
	return edits
}
