package core

// Tally says how many numbers match each set of rules. The key 0 counts the
// plain numbers, and a set that never occurs is left out.
type Tally map[Matches]int64

// Total returns how many numbers were counted.
func (t Tally) Total() int64 {
	var total int64
	for _, count := range t {
		total += count
	}
	return total
}

// Method is a way to count. Every method is exact.
type Method uint8

// The methods, fastest first. Only the time of a scan grows with the range.
const (
	ByArithmetic Method = iota // common multiples, for rules made of remainders and bounds
	ByDigits                   // a table of digits and remainders, where it is small
	ByScan                     // number by number
)

// Method returns the fastest way to count r that the rules allow. [Game.Count]
// takes it, unless r is so short that a scan beats filling a table.
func (g Game) Method(r Range) Method { return g.plan(r).method }

// Count tallies the whole of r. Where that may take long, use [Game.CountWhile], which can be stopped.
func (g Game) Count(r Range) Tally {
	return g.CountWhile(r, func(float64, Tally) bool { return true })
}

// CountWhile tallies r until carryOn says no. It keeps telling carryOn roughly what share of the work
// is done, from 0 to 1, and the tally so far. Every tally covers the first [Tally.Total] numbers of r.
// Only a scan has one before the end, so the other methods return nil if they are stopped.
func (g Game) CountWhile(r Range, carryOn func(share float64, soFar Tally) bool) Tally {
	p := g.plan(r)
	parts := r.split(p.needs.cuts)
	var counts counts
	soFar := func() Tally {
		if p.method != ByScan {
			return nil
		}
		return counts.tally()
	}
	for i, part := range parts {
		finished := p.count(part, &counts, func(share float64) bool {
			return carryOn((float64(i)+share)/float64(len(parts)), soFar())
		})
		if !finished {
			return soFar()
		}
	}
	return counts.tally()
}

// scanSlice is how many numbers a scan covers between two tallies.
const scanSlice = 1 << 13

// scan counts number by number. It reports false if carryOn stopped it.
func (g Game) scan(r Range, counts *counts, carryOn func(share float64) bool) bool {
	for i := int64(0); i < r.Len(); i += scanSlice {
		for _, m := range g.MatchAll(r.Slice(i, scanSlice)) {
			counts[m]++
		}
		more := carryOn(float64(i) / float64(r.Len()))
		if !more {
			return false
		}
	}
	return true
}

// counts is a tally in the making, indexed by Matches.
type counts [1 << MaxRules]int64

func (c *counts) tally() Tally {
	tally := Tally{}
	for m, count := range c {
		if count != 0 {
			tally[Matches(m)] = count
		}
	}
	return tally
}
