// Package tasks is the three tasks that pupils do: say each number's label,
// colour a rule's numbers, and find the rules of a mystery. Each task's progress
// is a small value that fits in a link. Numbers are named by their index in the round.
package tasks

import (
	"fizzbuzz/app/core"
)

// Limits of a round.
const (
	MaxNumbers = 1000
	PageSize   = 100
)

// Round is the rules and the numbers that are played.
type Round struct {
	Game    core.Game
	Numbers core.Range
}

// NewRound plays the first [MaxNumbers] of r.
func NewRound(g core.Game, r core.Range) Round { return Round{g, r.Slice(0, MaxNumbers)} }

// Len returns how many numbers are played.
func (r Round) Len() int { return int(r.Numbers.Len()) }

// At returns the number at index i.
func (r Round) At(i int) int64 { return r.Numbers.At(int64(i)) }

// Pages returns how many pages the numbers take.
func (r Round) Pages() int { return (r.Len()-1)/PageSize + 1 }

// Page returns the indexes on a page, counted from 0: from first, up to but not including end.
func (r Round) Page(page int) (first, end int) {
	return page * PageSize, min((page+1)*PageSize, r.Len())
}

// picks returns the numbers that meet a rule.
func (r Round) picks(rule core.Rule) (picked Set) {
	for i := range r.Len() {
		if rule.Holds(r.At(i)) {
			picked = picked.With(i)
		}
	}
	return picked
}

// shuffled returns 0 to count−1 in the order that a seed gives. Links hold the
// seed, so this must never change: it is the Fisher–Yates shuffle, driven by
// Knuth's linear congruential generator.
func shuffled(count int, seed int64) []int {
	order := make([]int, count)
	random := uint64(seed)
	for i := range order {
		random = random*6364136223846793005 + 1442695040888963407
		k := int(random>>33) % (i + 1)
		order[i] = order[k]
		order[k] = i
	}
	return order
}
