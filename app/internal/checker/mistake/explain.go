// Package mistake replays known mistakes, to find those that print the very same output.
package mistake

import (
	"cmp"
	"slices"
	"strconv"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/transcript"
)

// explainer looks for a program that prints an output.
type explainer struct{ *transcript.Task }

// Diagnosis is a guess, since different programs can print the same.
type Diagnosis struct {
	Causes      []Cause // the likeliest explanation
	OtherCauses []Cause // print the same, but are less likely
	Replayed    bool    // a known mistake prints the very same
	Overran     bool    // the program is surely past the end of the range

	offByOne bool // one end of the loop is off by one
	noValue  bool // None or undefined stands for a number
}

// fit is a program and a loop that print the same output as the learner's.
type fit struct {
	mistake Cause   // none for the right program
	besides []Cause // range, spelling or numbers-missing
	from    int64
	count   int // how many numbers the loop went through
}

func (f fit) causes() []Cause {
	all := slices.Concat(when(f.mistake != none, f.mistake), f.besides)
	slices.SortFunc(all, func(a, b Cause) int { return cmp.Compare(a.Name, b.Name) })
	return all
}

// rank is lower for a likelier fit: one with fewer causes or, among equals, one without a misspelling.
func (f fit) rank() int {
	if slices.Contains(f.besides, Spelling) {
		return 2*len(f.causes()) + 1
	}
	return 2 * len(f.causes())
}

// Explain names the fewest causes whose replay prints what came, and up to two
// other mistakes that print it too.
func Explain(task *transcript.Task, out transcript.Transcript) (d Diagnosis) {
	if out.Source {
		return Diagnosis{Causes: []Cause{SourceCode}}
	}
	t := explainer{task}
	count := len(out.Answers) / (len(t.Game.Rules) + 2) // the most that any program prints for a number
	if fits := t.fits(out); len(fits) > 0 {
		best := slices.MinFunc(fits, func(a, b fit) int { return a.rank() - b.rank() })
		d.Causes, d.OtherCauses, count = best.causes(), rivals(best, fits), best.count
		d.Replayed = true
		last := best.from + int64(count-1)*t.Numbers.Stride()
		d.offByOne = last == t.At(len(t.Want)) || last == t.At(len(t.Want)-2)
	}
	d.Overran = count > len(t.Want)+1
	d.noValue = slices.ContainsFunc(out.Answers, func(a transcript.Answer) bool {
		return slices.Contains([]string{"None", "undefined", "null", "nil"}, a.Said)
	})
	if out.Crashed {
		d.Causes = append([]Cause{Crashed}, d.Causes...)
	}
	if out.Endless && (d.Overran || d.Causes == nil) && !slices.Contains(d.Causes, Range) {
		d.Causes = append(d.Causes, Range)
	}
	return d
}

// rivals returns up to two other mistakes that print the same as the best one.
func rivals(best fit, fits []fit) (others []Cause) {
	for _, f := range fits {
		if best.mistake != none && f.mistake != none && f.mistake != best.mistake &&
			slices.Equal(f.besides, best.besides) && !slices.Contains(others, f.mistake) && len(others) < 2 {
			others = append(others, f.mistake)
		}
	}
	return others
}

// fits replays every program along every loop, the likeliest first.
func (t explainer) fits(out transcript.Transcript) (all []fit) {
	if len(out.Answers) == 0 {
		return nil
	}
	loops, right := t.loops(out), t.RightRun(0, out.Answers)
	wordsOnly := !slices.ContainsFunc(out.Answers, t.IsNoWord)
	for _, p := range t.programs(out.Answers) {
		for _, l := range loops {
			for _, p := range append([]program{p}, when(wordsOnly, p.withoutNumbers()...)...) {
				if l.from == t.At(0) && t.isRightAtFirstFault(p, right) {
					continue
				}
				f, ok := t.replay(p, l)
				if ok && len(f.causes()) <= 2 && t.isConvincing(f, l) {
					all = append(all, f)
				}
			}
		}
		if p.cause == none && slices.ContainsFunc(all, func(f fit) bool { return f.rank() <= 2 }) {
			break // no mistake is needed
		}
	}
	return all
}

// isRightAtFirstFault reports whether a mistake gives the right answer at the index where the output
// first goes wrong. Such a mistake cannot explain the output, so a long replay of it is skipped.
func (t explainer) isRightAtFirstFault(p program, at int) bool {
	if p.cause == none || p.dropsNumbers || p.number != nil || p.keep != nil || p.runsTogether || at < shortReplay {
		return false
	}
	right := learner{Game: t.Game}.right
	isRight := func(n int64) bool { return slices.Equal(p.prints(p.match(t, n)), right(t.Match(n))) }
	return isRight(t.At(at-1)) && isRight(t.At(at))
}

// isConvincing reports whether enough was printed to name the mistake.
func (t explainer) isConvincing(f fit, l loop) bool {
	const enough = 5
	return f.count >= min(enough, len(t.Want)-1) || f.mistake == none && l.from == t.Numbers.From && f.rank() <= 2
}

// loop is one way to go through the numbers, with the answers that it must print.
type loop struct {
	from     int64
	got      []transcript.Answer
	isWrong  bool // it starts at the wrong number, or runs again
	cutShort bool // the output broke off, so the loop may have gone on
}

// loops lists the right loop, those that start elsewhere, one that prints a
// bare 0 first, and one that runs again.
func (t explainer) loops(out transcript.Transcript) []loop {
	got, from, stride := out.Answers, t.Numbers.From, t.Numbers.Stride()
	var all []loop
	add := func(from int64, got []transcript.Answer, isWrong bool) {
		all = append(all, loop{from, got, isWrong, !out.IsWhole()})
	}
	starts := []int64{from, from - 1, from + 1, from - stride, from + stride, FirstNumber(t.Task, got)}
	for i, start := range starts {
		if !slices.Contains(starts[:i], start) {
			add(start, got, start != from)
		}
	}
	if len(got) > 1 && got[0].Key == "0" && from == stride {
		add(from, got[1:], true)
	}
	if runs := Runs(t.Task, got); runs > 1 {
		add(from, got[:len(got)/runs], true)
	}
	return all
}

// FirstNumber returns where the loop started, going by the first two numerals.
func FirstNumber(t *transcript.Task, got []transcript.Answer) int64 {
	stride, previous := t.Numbers.Stride(), t.Numbers.From
	for i, a := range got[:min(len(got), 20)] {
		n, err := strconv.ParseInt(a.Key, 10, 64)
		if err != nil || n > core.Limit || n < -core.Limit || t.Numbers.Step > core.Limit/20 {
			continue
		}
		start := n - int64(i)*stride
		if start == previous {
			return start
		}
		previous = start
	}
	return t.Numbers.From
}

// Runs returns how many times over the output gives the same run of answers.
func Runs(t *transcript.Task, got []transcript.Answer) int {
	for runs := 10; runs > 1; runs-- {
		once := len(got) / runs
		same := func(a, b transcript.Answer) bool { return a.Key == b.Key }
		if len(got)%runs == 0 && once >= max(len(t.Want)-1, 2) &&
			slices.EqualFunc(got[once:], got[:len(got)-once], same) {
			return runs
		}
	}
	return 1
}

func when[T any](condition bool, values ...T) []T {
	if condition {
		return values
	}
	return nil
}
