// Package tasks is the tasks that pupils do: say each number's label, sort it into the Venn,
// colour a rule's numbers, and find the rules of a mystery. Each task's progress
// is a small value that fits in a link. Numbers are named by their index in the round.
package tasks

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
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
	NoWords bool  // the rules are named by their conditions
	Shuffle int64 // the seed of the order in which numbers are asked; 0 asks them in turn
	Sorting bool  // an answer is a region of the Venn
}

// NewRound plays the first [MaxNumbers] of r.
func NewRound(g core.Game, r core.Range) Round {
	return Round{Game: g, Numbers: r.Slice(0, MaxNumbers)}
}

// ToSort returns the round for sorting into the circles of these rules. The other rules are off.
func (r Round) ToSort(circles core.Matches) Round {
	r.Sorting = true
	r.Game = r.Game.WithOnly(circles)
	r.Game.First = false
	return r
}

// Names says what the round's rules are called.
func (r Round) Names() say.Names { return say.Names{Game: r.Game, NoWords: r.NoWords} }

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

// Unused returns the rules that are on, and fit none of the numbers.
func (r Round) Unused() core.Matches {
	unused := r.Game.RulesOn()
	for _, m := range r.Game.MatchAll(r.Numbers) {
		unused &^= m
	}
	return unused
}

// order returns every index, in turn or shuffled.
func (r Round) order() []int {
	if r.Shuffle != 0 {
		return shuffled(r.Len(), r.Shuffle)
	}
	order := make([]int, r.Len())
	for i := range order {
		order[i] = i
	}
	return order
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
