package checker

import (
	"cmp"
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/checker/transcript"
)

// pattern is something that the whole output does. The zero value is none.
type pattern struct {
	sentence string // true, whatever the program was
	advice   string // what to look for in the program
	rulesOut func(mistake.Cause) bool
	repeats  int // how often the last answer comes, if that is the pattern
}

// findPattern returns the first pattern that the answers show. If they line up, they count on from the number from.
func (e *Exam) findPattern(out transcript.Transcript, from int64, linedUp bool) pattern {
	got := out.Answers
	if e.RightRun(0, got) == len(got) {
		return pattern{}
	}
	if p, found := e.repeatedAnswer(out); found {
		return p
	}
	if p, found := e.strayAfterEach(got); found {
		return p
	}
	if p, found := e.noWords(out); found {
		return p
	}
	if p, found := e.shiftedWords(got, from); found && linedUp {
		return p
	}
	return pattern{}
}

// repeatedAnswer looks for an answer that comes more often in a row at the end than any right answer does.
func (e *Exam) repeatedAnswer(out transcript.Transcript) (p pattern, found bool) {
	const fewest = 5
	got, start := out.Answers, len(out.Answers)-1
	for start > 0 && got[start-1].Key == got[start].Key {
		start--
	}
	times := len(got) - start
	if times < fewest || times <= longestRepeat(e.Want) || got[start].Said == "" {
		return p, false
	}
	onePerNumber := out.IsWhole() && len(got) == len(e.Want)
	return pattern{
		sentence: "The answer " + quote(got[start].Said) + " repeats to the end.",
		advice:   "Check that the loop moves on to the next number after every branch, and that the answer uses it.",
		rulesOut: func(mistake.Cause) bool { return !onePerNumber },
		repeats:  times,
	}, true
}

func longestRepeat(labels []string) (longest int) {
	start := 0
	for i, label := range labels {
		if label != labels[start] {
			start = i
		}
		longest = max(longest, i-start+1)
	}
	return longest
}

// strayAfterEach looks for the same stray value, such as None, in every second place.
func (e *Exam) strayAfterEach(got []transcript.Answer) (p pattern, found bool) {
	if len(got) < 4 || len(got)%2 == 1 || !transcript.IsStrayValue(got[1].Said) || e.IsLabel(got[1].Key) {
		return p, false
	}
	for i, a := range got {
		if isStray := a.Key == got[1].Key; isStray != (i%2 == 1) {
			return p, false
		}
	}
	return pattern{
		sentence: quote(got[1].Said) + " follows every answer.",
		advice:   "That is what a function gives back if it only prints. Return the answer from it, and print it once.",
	}, true
}

// noWords looks for an output of nothing but numerals, where the task has words.
func (e *Exam) noWords(out transcript.Transcript) (p pattern, found bool) {
	isWord := func(text string) bool { return !transcript.IsNumber(text) }
	printsAWord := slices.ContainsFunc(out.Answers, func(a transcript.Answer) bool { return isWord(a.Key) })
	wanted := e.Want[:min(len(out.Answers), len(e.Want))]
	if printsAWord || !out.IsWhole() || !slices.ContainsFunc(wanted, isWord) {
		return p, false
	}
	return pattern{
		sentence: "It prints only numbers, and no word.",
		advice:   "Check that each test can be true, and that its branch prints the word.",
	}, true
}

// shiftedWords looks for answers that each have the words of the number before, or of the number after.
func (e *Exam) shiftedWords(got []transcript.Answer, from int64) (p pattern, found bool) {
	stride := e.Numbers.Stride()
	isShiftedBy := func(steps int64) bool {
		misplaced := 0
		for i, a := range got {
			n := from + int64(i)*stride
			words := e.Game.Join(e.Match(n - steps*stride))
			if a.Key != cmp.Or(words, core.Numeral(n)) {
				return false
			}
			if words != "" && words != e.Game.Label(n) {
				misplaced++
			}
		}
		return misplaced > 1
	}
	switch {
	case isShiftedBy(+1):
		p.sentence = "The words come one number late."
	case isShiftedBy(-1):
		p.sentence = "The words come one number early."
	default:
		return p, false
	}
	p.advice = "Test the same number that you print. Look for a + 1, or for a count that changes between the two."
	p.rulesOut = func(c mistake.Cause) bool { return c == mistake.WrongTest }
	return p, true
}
