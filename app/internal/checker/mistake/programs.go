package mistake

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/transcript"
)

// program is a solution with one mistake in it, or none.
type program struct {
	cause Cause
	// prints returns what is printed for a number that matches m.
	prints func(m core.Matches) []string

	// The rest is for the mistakes that need it.
	tests        func(n int64, due core.Matches) core.Matches // which rules the program takes n to match
	number       func(i int) string                           // printed in place of the loop's ith number
	keep         func(last, word string) string               // the word, given the last number's
	runsTogether bool
	dropsNumbers bool
	leastSlips   int // fewer wrong answers than this are no evidence
}

// numeral stands for the number itself in what a program prints.
const numeral = "\x01"

// match returns the rules that p takes n to match.
func (p program) match(t explainer, n int64) core.Matches {
	if p.tests == nil {
		return t.Match(n)
	}
	return p.tests(n, t.Match(n))
}

// withoutNumbers returns p with no else, and p with an else that prints an empty word.
func (p program) withoutNumbers() []program {
	if p.number != nil || p.keep != nil || p.runsTogether || p.cause == NumberToo {
		return nil
	}
	silent, blank := p, p
	silent.dropsNumbers, blank.dropsNumbers = true, true
	silent.prints = func(m core.Matches) []string {
		return slices.DeleteFunc(p.prints(m), func(text string) bool { return text == numeral })
	}
	blank.prints = func(m core.Matches) []string {
		if texts := silent.prints(m); len(texts) > 0 {
			return texts
		}
		return []string{""}
	}
	return []program{silent, blank}
}

// learner writes programs for a game, and tests its rules in some order. Each of
// its methods that takes a set of matches is the body of a learner's loop.
type learner struct {
	core.Game
	order []int
}

// body returns what a loop prints for a number that matches m.
type body func(l learner, m core.Matches) []string

// programs lists the right program, then each known mistake. Where two print
// the same, the earlier is the likelier.
func (t explainer) programs(got []transcript.Answer) []program {
	g := t.Game
	l := learner{g, Orders(len(g.Rules))[0]}
	right := program{prints: l.right}
	if len(g.Rules) == 0 {
		return []program{right, {cause: NoSeparator, prints: l.right, runsTogether: true}}
	}
	joins := len(g.Rules) > 1 && !g.First
	return slices.Concat(
		[]program{right},
		when(joins, inAnyOrder(g, CombinedLast, learner.firstMatchOnly, learner.pairsLast)...),
		inAnyOrder(g, Overwritten, learner.firstMatchOnly, learner.lastElseResets, learner.lastIfElseDecides),
		[]program{{cause: Overwritten, prints: l.everyElseResets}},
		when(joins, inAnyOrder(g, WordOrder, learner.joinsInTestOrder)...),
		swappedWords(g),
		inAnyOrder(g, NumberToo, learner.numberThenWord, learner.wordThenNumber),
		separateIfs(g),
		inAnyOrder(g, NumberToo, learner.numberLineThenWord, learner.wordLineThenNumber),
		invertedTests(l),
		when(joins, inAnyOrder(g, OrForAnd, learner.orForAnd)...),
		when(joins, halfTests(g)...),
		[]program{{cause: LookupCollision, prints: l.countsHighBitFirst}, {cause: LookupCollision, prints: l.counts}},
		wrongDigits(l),
		[]program{
			{cause: NotReset, prints: l.right, keep: l.addsToLastWord},
			{cause: NotReset, prints: l.right, keep: func(last, word string) string { return cmp.Or(word, last) }},
			{cause: NoSeparator, prints: l.right, runsTogether: true},
		},
		t.wrongVariables(l, got),
		wrongWords(l),
		t.wrongTests(l, got),
	)
}

func inAnyOrder(g core.Game, cause Cause, bodies ...body) (all []program) {
	for _, b := range bodies {
		for _, order := range Orders(len(g.Rules)) {
			all = append(all, program{cause: cause, prints: func(m core.Matches) []string {
				return b(learner{g, order}, m)
			}})
		}
	}
	return all
}

// say prints the words as one answer, or else the number.
func (l learner) say(words ...string) []string {
	if len(words) == 0 {
		return []string{numeral}
	}
	return []string{strings.Join(words, l.Sep)}
}

// matched returns the words of the rules in m, in the order of the tests.
func (l learner) matched(m core.Matches) (words []string) {
	for _, i := range l.order {
		if m.Has(i) {
			words = append(words, l.Rules[i].Word)
		}
	}
	return words
}

func (l learner) lastTest() int { return l.order[len(l.order)-1] }

func (l learner) right(m core.Matches) []string { return l.say(l.Words(m)...) }

// firstMatchOnly is: if 3, elif 5, elif both. Taken backwards, it is: if 5, word = Buzz; if 3, word = Fizz.
func (l learner) firstMatchOnly(m core.Matches) []string {
	return l.say(l.matched(m)[:min(m.Len(), 1)]...)
}

// pairsLast tests for all of three rules first, but for each pair too late.
func (l learner) pairsLast(m core.Matches) []string { return l.combinedIf(m == l.AllRules(), m) }

// lastElseResets adds up the words, but the last if has an else that sets the number.
func (l learner) lastElseResets(m core.Matches) []string {
	return l.say(when(m.Has(l.lastTest()), l.Words(m)...)...)
}

// lastIfElseDecides sets the word or the number, whatever came before.
func (l learner) lastIfElseDecides(m core.Matches) []string { return l.right(m & (1 << l.lastTest())) }

// everyElseResets ends with: if both, word = FizzBuzz; else word = n.
func (l learner) everyElseResets(m core.Matches) []string { return l.combinedIf(m == l.AllRules(), 0) }

func (l learner) joinsInTestOrder(m core.Matches) []string { return l.say(l.matched(m)...) }

func (l learner) numberThenWord(m core.Matches) []string { return []string{numeral + l.Join(m)} }
func (l learner) wordThenNumber(m core.Matches) []string { return []string{l.Join(m) + numeral} }

func (l learner) numberLineThenWord(m core.Matches) []string {
	return append([]string{numeral}, when(m != 0, l.Join(m))...)
}

func (l learner) wordLineThenNumber(m core.Matches) []string {
	return append(when(m != 0, l.Join(m)), numeral)
}

// orForAnd is: if n % 3 == 0 or n % 5 == 0, print FizzBuzz.
func (l learner) orForAnd(m core.Matches) []string { return l.combinedIf(m != 0, 0) }

// halfTests get the combined test wrong for each rule in turn.
func halfTests(g core.Game) (all []program) {
	for i := range g.Rules {
		others := g.AllRules().Without(i)
		// n % 3 == 0 and 5: the bare 5 is always true.
		bareDivisor := func(l learner, m core.Matches) []string { return l.combinedIf(m&others == others, m) }
		// n % 3 and n % 5 == 0: the bare remainder is true for all but the multiples.
		bareRemainder := func(l learner, m core.Matches) []string { return l.combinedIf(m == others, m) }
		all = append(all, inAnyOrder(g, HalfTest, bareDivisor, bareRemainder)...)
	}
	return all
}

// combinedIf is: if test, print FizzBuzz; elif 3; elif 5.
func (l learner) combinedIf(test bool, m core.Matches) []string {
	if test {
		return l.right(l.AllRules())
	}
	return l.firstMatchOnly(m)
}

// counts looks the label up by how many rules match, not by which.
func (l learner) counts(m core.Matches) []string { return l.right(core.Matches(m.Len())) }

func (l learner) countsHighBitFirst(m core.Matches) []string {
	return l.right(core.Matches(bits.Reverse8(uint8(m.Len())) >> (core.MaxRules - len(l.Rules))))
}

// addsToLastWord sets word = "" before the loop, not inside it.
func (l learner) addsToLastWord(last, word string) string {
	return strings.Join(slices.Concat(when(last != "", last), when(word != "", word)), l.Sep)
}

func swappedWords(g core.Game) (all []program) {
	for i, a := range g.Rules {
		for j, b := range g.Rules[:i] {
			words := learner{Game: clone(g)}
			words.Rules[i].Word, words.Rules[j].Word = b.Word, a.Word
			swappedTests := func(m core.Matches) []string {
				if m.Has(i) != m.Has(j) {
					m ^= 1<<i | 1<<j
				}
				return learner{Game: g}.right(m)
			}
			all = append(all,
				program{cause: WordsSwapped, prints: words.right}, program{cause: WordsSwapped, prints: swappedTests})
		}
	}
	return all
}

// wrongWords copy a rule, or a whole branch, and leave its word as it was.
func wrongWords(l learner) (all []program) {
	for i := range l.Rules {
		for _, other := range l.Rules {
			copied := learner{Game: clone(l.Game)}
			copied.Rules[i].Word = other.Word
			all = append(all, program{cause: WrongWord, prints: copied.right, leastSlips: 2})
		}
	}
	branches := core.Matches(1 << min(len(l.Rules), 3))
	for branch := range branches {
		for other := core.Matches(1); other < branches; other++ {
			copiedBranch := func(m core.Matches) []string {
				if m == branch {
					return l.right(other)
				}
				return l.right(m)
			}
			all = append(all, program{cause: WrongWord, prints: copiedBranch, leastSlips: 2})
		}
	}
	return all
}

// wrongVariables print the index, or one fixed thing: a name in quotes, or the limit.
func (t explainer) wrongVariables(l learner, got []transcript.Answer) (all []program) {
	numbers := []func(i int) string{
		func(i int) string { return core.Numeral(int64(i)) },
		func(i int) string { return core.Numeral(int64(i) + 1) },
	}
	if at := slices.IndexFunc(got, func(a transcript.Answer) bool { return !t.IsLabel(a.Key) }); at >= 0 {
		if fixed := got[at].Said; fixed != "" && len(fixed) < transcript.LongestAnswer {
			numbers = append(numbers, func(int) string { return fixed })
		}
	}
	for _, number := range numbers {
		all = append(all, program{cause: WrongVariable, prints: l.right, number: number, leastSlips: 2})
	}
	return all
}

func clone(g core.Game) core.Game {
	g.Rules = slices.Clone(g.Rules)
	return g
}
