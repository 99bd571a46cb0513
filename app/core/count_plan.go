package core

import (
	"slices"

	"fizzbuzz/app/core/internal/arithmetic"
	"fizzbuzz/app/core/internal/digits"
)

// Work is measured in the digit table's additions, each about a nanosecond.
const (
	scanWork    = 20      // to scan one number
	workPerCall = 1 << 16 // between two calls of carryOn
)

// plan is how a game is to be counted over a range.
type plan struct {
	game    Game
	needs   needs
	method  Method
	counter digits.Counter // for ByDigits
}

func (g Game) plan(r Range) plan {
	n := g.needs()
	p := plan{game: g, needs: n, method: ByScan}
	if n.number {
		return p
	}
	if len(n.patterns) == 0 && len(n.classes) <= maxClasses {
		p.method = ByArithmetic
	} else if counter, ok := digits.NewCounter(r.Stride(), n.patterns, n.divisors()); ok {
		p.method, p.counter = ByDigits, counter
	}
	return p
}

// count adds a part of the range to counts, and reports false if carryOn stopped
// it. The part crosses no cut, so each bound gives all of its numbers the same answer.
func (p plan) count(part Range, counts *counts, carryOn func(share float64) bool) bool {
	if p.method == ByArithmetic {
		p.game.countByArithmetic(part, p.needs.classes, counts)
		return carryOn(1)
	}
	total := p.counter.Work(part.progression())
	if p.method == ByScan || part.Len() <= total/scanWork {
		return p.game.scan(part, counts, carryOn)
	}
	var done, reported int64
	return p.game.countByDigits(part, p.counter, counts, func(additions int64) bool {
		done += additions
		if done-reported < workPerCall {
			return true
		}
		reported = done
		return carryOn(min(float64(done)/float64(total), 1))
	})
}

// maxClasses bounds the 2^n sets of remainder classes that arithmetic goes through.
const maxClasses = 14

// needs is what must be known about a number to tell which rules it matches.
type needs struct {
	classes  []arithmetic.Class // which of these it is in; distinct
	patterns []digits.Pattern   // which of these it has
	cuts     []int64            // which of these it is above
	number   bool               // those are not enough: it takes the number itself
}

func (g Game) needs() needs {
	var n needs
	for _, rule := range g.On() {
		for _, c := range rule.tests() {
			d := c.Kind.definition()
			valid := c.validate() == nil
			switch {
			case valid && d.class != nil:
				if !slices.Contains(n.classes, d.class(c)) {
					n.classes = append(n.classes, d.class(c))
				}
			case valid && d.pattern != nil:
				n.patterns = append(n.patterns, d.pattern(c))
			case valid && d.cut != nil:
				n.cuts = append(n.cuts, d.cut(c))
			default:
				n.number = true
			}
		}
	}
	return n
}

func (n needs) divisors() (divisors []int64) {
	for _, class := range n.classes {
		divisors = append(divisors, class.Divisor)
	}
	return divisors
}

func (n needs) onlyRemainders() bool { return !n.number && len(n.patterns) == 0 && len(n.cuts) == 0 }

// countByArithmetic asks the rules once for each set of classes: numbers that
// are in exactly the same classes match the same rules.
func (g Game) countByArithmetic(r Range, classes []arithmetic.Class, counts *counts) {
	for set, count := range r.progression().CountByClasses(classes) {
		if count == 0 {
			continue
		}
		m := g.matchWithin(r, func(c Condition) bool {
			class := c.Kind.definition().class(c)
			if set>>slices.Index(classes, class)&1 == 1 {
				return c.test(class.Remainder) // The remainder stands for any number in the class.
			}
			return c.test(class.Remainder + 1) // The next number stands for any outside it.
		})
		counts[m] += count
	}
}

// countByDigits asks the rules once for each group of numbers that have the
// same digit patterns and remainders. It reports false if worked stopped it.
func (g Game) countByDigits(r Range, counter digits.Counter, counts *counts, worked func(int64) bool) bool {
	found := func(group digits.Group) {
		m := g.matchWithin(r, func(c Condition) bool {
			if pattern := c.Kind.definition().pattern; pattern != nil {
				return group.Has(pattern(c))
			}
			return c.test(group.Remainder)
		})
		counts[m] += group.Count
	}
	return counter.Count(r.progression(), found, worked)
}

// matchWithin matches numbers of a range that crosses no cut. Its first number
// answers for the bounds, and test for the other conditions.
func (g Game) matchWithin(r Range, test func(Condition) bool) Matches {
	return g.match(func(c Condition) bool {
		if c.Kind.definition().cut != nil {
			return c.test(r.From)
		}
		return test(c)
	})
}
