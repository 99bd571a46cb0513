package core

import "fizzbuzz/app/core/internal/digits"

// CountByDigits counts with the digit table even where the range is so short
// that Count would scan it. It declines a table that would be slow to fill.
func CountByDigits(g Game, r Range) (Tally, bool) {
	p := g.plan(r)
	counter, ok := digits.NewCounter(r.Stride(), p.needs.patterns, p.needs.divisors())
	if !ok || p.needs.number || CommonMultiple(append(p.needs.divisors(), r.Stride())...).Int64() > 2000 {
		return nil, false
	}
	var counts counts
	for _, part := range r.split(p.needs.cuts) {
		g.countByDigits(part, counter, &counts, func(int64) bool { return true })
	}
	return counts.tally(), true
}
