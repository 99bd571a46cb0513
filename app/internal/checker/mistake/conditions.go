package mistake

import (
	"cmp"
	"slices"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/transcript"
)

// These mistakes are in what a test asks, not in what its branch prints.

// ruleTest reports whether a program takes n to match rule i.
type ruleTest func(i int, n int64) bool

// inSomeRules returns the ways to use a test: for every rule, then for each alone.
func inSomeRules(g core.Game, test ruleTest) (all []func(n int64, due core.Matches) core.Matches) {
	sets := []core.Matches{g.AllRules()}
	for i := range g.Rules {
		sets = append(sets, 1<<i)
	}
	for _, changed := range slices.Compact(sets) {
		all = append(all, func(n int64, due core.Matches) core.Matches {
			m := due &^ changed
			for i := range g.Rules {
				if changed.Has(i) && test(i, n) {
					m = m.With(i)
				}
			}
			return m
		})
	}
	return all
}

// altered returns the programs in which change has replaced or dropped each condition.
func altered(cause Cause, l learner, change func(rule int, c core.Condition) []core.Condition) (all []program) {
	g := clone(l.Game)
	for i, rule := range l.Rules {
		g.Rules[i].Conditions = nil
		for _, c := range rule.Conditions {
			g.Rules[i].Conditions = append(g.Rules[i].Conditions, change(i, c)...)
		}
	}
	holds := func(i int, n int64) bool { return g.Rules[i].Conditions != nil && g.Rules[i].Holds(n) }
	for _, tests := range inSomeRules(g, holds) {
		all = append(all, program{cause: cause, prints: l.right, tests: tests})
	}
	return all
}

func invertedTests(l learner) []program {
	if !slices.ContainsFunc(l.Rules, func(r core.Rule) bool { return slices.ContainsFunc(r.Conditions, isRemainder) }) {
		return nil
	}
	all := altered(InvertedTest, l, func(_ int, c core.Condition) []core.Condition {
		c.Not = c.Not != isRemainder(c)
		return []core.Condition{c}
	})
	return append(all, inAnyOrder(l.Game, InvertedTest, learner.bareCombinedRemainder, learner.bareRemainders)...)
}

func isRemainder(c core.Condition) bool {
	return c.Kind == core.Multiple || c.Kind == core.Odd || c.Kind == core.Even
}

// bareCombinedRemainder starts with "if n % 15", which catches all but the multiples of 15.
func (l learner) bareCombinedRemainder(m core.Matches) []string {
	return l.combinedIf(m != l.AllRules(), 0)
}

// bareRemainders is: if n % 3 and n % 5, elif n % 3, elif n % 5.
func (l learner) bareRemainders(m core.Matches) []string {
	return l.combinedIf(m == 0, l.AllRules()&^m)
}

func wrongDigits(l learner) []program {
	sought := make([]string, len(l.Rules)) // the digits that each rule looks for
	for i, rule := range l.Rules {
		for _, c := range rule.Conditions {
			sought[i] = cmp.Or(sought[i], c.Digits)
		}
	}
	all := altered(DigitsIgnored, l, func(_ int, c core.Condition) []core.Condition { return when(c.Digits == "", c) })
	for shift := 1; shift < len(l.Rules); shift++ {
		all = append(all, altered(WrongDigit, l, func(i int, c core.Condition) []core.Condition {
			if c.Digits != "" {
				c.Digits = cmp.Or(sought[(i+shift)%len(sought)], c.Digits)
			}
			return []core.Condition{c}
		})...)
	}
	return all
}

// What learners write for n % d == 0.
func isMultiple(n, d int64) bool         { return d != 0 && n%d == 0 }
func dividesToZero(n, _ int64) bool      { return n == 0 }
func wholeDividesToZero(n, d int64) bool { return n/d == 0 }
func equalsDivisor(n, d int64) bool      { return n == d }
func takesRemainderOf(n, d int64) bool   { return isMultiple(d, n) }
func leavesOne(n, d int64) bool          { return n%d == 1 }
func containsDigit(n, d int64) bool      { return strings.Contains(core.Numeral(n), core.Numeral(d)) }
func endsInDigit(n, d int64) bool        { return strings.HasSuffix(core.Numeral(n), core.Numeral(d)) }

// wrongTests returns the programs that make another test with the right divisor, or the right test with another.
func (t explainer) wrongTests(l learner, got []transcript.Answer) (all []program) {
	divisors, product := make([]int64, len(l.Rules)), int64(1)
	for i, rule := range l.Rules {
		for _, c := range rule.Conditions {
			divisors[i] = cmp.Or(divisors[i], c.Divisor)
		}
		product = min(product*min(max(divisors[i], 1), 1e9), 1e9)
	}
	for _, test := range []func(n, d int64) bool{
		dividesToZero, wholeDividesToZero, equalsDivisor, takesRemainderOf, leavesOne, containsDigit, endsInDigit,
	} {
		all = append(all, l.testing(divisors, product, test)...)
	}
	divisorOf := func(chosen func(string) bool) int64 { return CommonDivisor(t.Task, got, chosen) }
	combined := divisorOf(func(key string) bool { return key == l.Join(l.AllRules()) })
	all = append(all, l.testing(divisors, product, isMultiple)...) // 24 for 4 and 6
	all = append(all, l.testing(divisors, combined, isMultiple)...)
	alone, anywhere := make([]int64, len(l.Rules)), make([]int64, len(l.Rules))
	for i, rule := range l.Rules {
		alone[i] = divisorOf(func(key string) bool { return key == rule.Word })
		anywhere[i] = divisorOf(func(key string) bool { return strings.Contains(key, rule.Word) })
	}
	return slices.Concat(all, l.testing(alone, combined, isMultiple), l.testing(anywhere, combined, isMultiple))
}

// testing returns the programs that put test in place of each n % d == 0: those
// that build the word, and those with a chain of ifs after a combined test.
func (l learner) testing(divisors []int64, combined int64, test func(n, d int64) bool) (all []program) {
	holds := func(i int, n int64) bool {
		rule := l.Rules[i]
		for _, c := range rule.Conditions {
			met := c.Holds(n)
			if c.Kind == core.Multiple && divisors[i] != 0 {
				met = test(n, divisors[i]) != c.Not
			}
			if met != rule.All {
				return met
			}
		}
		return rule.All
	}
	add := func(tests func(n int64, due core.Matches) core.Matches) {
		all = append(all, program{cause: WrongTest, prints: l.right, tests: tests, leastSlips: 2})
	}
	for _, tests := range inSomeRules(l.Game, holds) {
		add(tests)
		if l.First || len(l.Rules) != 2 {
			continue
		}
		for _, order := range Orders(len(l.Rules)) {
			chain := learner{l.Game, order}
			add(func(n int64, due core.Matches) core.Matches {
				return chain.branch(due == l.AllRules(), tests(n, due))
			})
			add(func(n int64, due core.Matches) core.Matches {
				return chain.branch(combined != 0 && test(n, combined), tests(n, due))
			})
		}
	}
	return all
}

// branch returns the rules whose words are printed by a chain of ifs that starts with the combined test.
func (l learner) branch(combined bool, m core.Matches) core.Matches {
	if combined {
		return l.AllRules()
	}
	if at := slices.IndexFunc(l.order, m.Has); at >= 0 {
		return 1 << l.order[at]
	}
	return 0
}

// CommonDivisor returns the greatest divisor of the first numbers whose answers
// are chosen. It is 0 if there are none.
func CommonDivisor(t *transcript.Task, got []transcript.Answer, chosen func(string) bool) (divisor int64) {
	from := FirstNumber(t, got)
	for i, a := range got[:min(len(got), 10*shortReplay)] {
		if chosen(a.Key) {
			divisor = core.CommonFactor(divisor, from+int64(i)*t.Numbers.Stride())
		}
	}
	return divisor
}
