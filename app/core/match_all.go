package core

import (
	"fizzbuzz/app/core/internal/arithmetic"
)

// MatchAll returns [Game.Match] for each number of r, many times faster than
// asking about each. It takes memory for every number: give it a long range in slices.
func (g Game) MatchAll(r Range) []Matches {
	b := batch{numbers: r.progression(), valid: r.Validate() == nil, sieved: map[Kind][]bool{}}
	all, settled := make([]Matches, r.Len()), make([]bool, r.Len())
	for index, rule := range g.On() {
		clear(settled)
		for _, c := range rule.tests() {
			// One true settles "or", and one false settles "and".
			if c.Not == rule.All {
				b.markPassing(c, settled)
			} else {
				b.markFailing(c, settled)
			}
		}
		addWhere(all, only(index), settled, !rule.All)
	}
	return all
}

// addWhere adds a rule to each set whose mark is as wanted. It has no branch
// that a processor could guess wrong.
func addWhere(sets []Matches, rule Matches, marks []bool, wanted bool) {
	sets = sets[:len(marks)]
	for i, mark := range marks {
		var added Matches
		if mark == wanted {
			added = rule
		}
		sets[i] |= added
	}
}

// batch is numbers that are tested together, one condition at a time.
type batch struct {
	numbers arithmetic.Progression
	valid   bool            // they are within the limit, so no short cut can overflow
	sieved  map[Kind][]bool // kept for the next condition of that kind
}

// markPassing marks the numbers that pass c's test, and leaves other marks as they are.
func (b batch) markPassing(c Condition, marks []bool) {
	d := c.Kind.definition()
	if d.sieve != nil {
		if b.sieved[c.Kind] == nil {
			b.sieved[c.Kind] = d.sieve(b.numbers)
		}
		for i, passed := range b.sieved[c.Kind] {
			marks[i] = marks[i] || passed
		}
		return
	}
	if d.mark != nil && b.valid && c.validate() == nil {
		marked := d.mark(c, b.numbers, marks)
		if marked {
			return
		}
	}
	for i := range marks {
		marks[i] = marks[i] || d.test(c, b.numbers.At(int64(i)))
	}
}

// markFailing marks the numbers that fail c's test.
func (b batch) markFailing(c Condition, marks []bool) {
	passed := make([]bool, len(marks))
	b.markPassing(c, passed)
	for i := range marks {
		marks[i] = marks[i] || !passed[i]
	}
}
