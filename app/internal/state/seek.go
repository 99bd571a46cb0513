package state

import (
	"slices"

	"fizzbuzz/app/core"
)

// slice is how many numbers are looked through between two calls of carryOn.
const slice = 1 << 12

// Seek returns the first number of r that matches m, from index i on, or else
// from the start, however far away it is. It tells carryOn how many numbers
// it has looked through, and gives up when that says no.
func Seek(g core.Game, r core.Range, m core.Matches, i int64, carryOn func(seen int64) bool) (n int64, found bool) {
	if i < r.Len() {
		n, found = firstMatch(g, r.Slice(i, r.Len()), m, carryOn)
	}
	if !found && i > 0 {
		return firstMatch(g, r.Slice(0, i), m, func(seen int64) bool { return carryOn(r.Len() - i + seen) })
	}
	return n, found
}

func firstMatch(g core.Game, r core.Range, m core.Matches, carryOn func(seen int64) bool) (n int64, found bool) {
	countable := g.Method(r) != core.ByScan
	for i := int64(0); i < r.Len() && carryOn(i); i += slice {
		if countable && i == slice { // The first slice had no match, so counting is quicker than looking on.
			i = skip(g, r, m, carryOn)
		}
		if at := slices.Index(g.MatchAll(r.Slice(i, slice)), m); at >= 0 {
			return r.At(i + int64(at)), true
		}
	}
	return 0, false
}

// skip does a binary search by counting. It returns an index at most one slice before the first match or the end.
func skip(g core.Game, r core.Range, m core.Matches, carryOn func(seen int64) bool) int64 {
	low, high := int64(slice), r.Len()
	for high-low > slice && carryOn(low) {
		middle := low + (high-low)/2
		tally := g.CountWhile(r.Slice(low, middle-low), func(float64, core.Tally) bool { return carryOn(low) })
		if tally.Total() < middle-low { // The count was stopped.
			break
		}
		if tally[m] > 0 {
			high = middle
		} else {
			low = middle
		}
	}
	return low
}
