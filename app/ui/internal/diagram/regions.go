package diagram

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/state"
)

const (
	maxExamples = 1000 // more than any region has room for
	maxScan     = 5000 // numbers looked through one by one
)

// Region is the numbers that are inside exactly one set of circles.
type Region struct {
	Count int64
	First []int64 // its first few, as far as they can be found quickly
}

// Regions sorts the numbers that tally covers among the circles of the given
// rules. In the result's index, bit i stands for the circle of rules[i].
func Regions(g core.Game, r core.Range, tally core.Tally, rules []int) []Region {
	regions := make([]Region, 1<<len(rules))
	var circles core.Game
	conditions := 0
	for _, i := range rules {
		circles.Rules = append(circles.Rules, g.Rules[i])
		conditions += len(g.Rules[i].Revealed().Conditions)
	}
	for m, count := range tally {
		regions[RegionOf(m, rules)].Count += count
	}

	if tally.Total() == 0 {
		return regions
	}
	r = r.Slice(0, tally.Total())
	for i, m := range circles.MatchAll(r.Slice(0, maxScan)) {
		if len(regions[m].First) < maxExamples {
			regions[m].First = append(regions[m].First, r.At(int64(i)))
		}
	}
	if conditions <= core.MaxConditions && circles.Method(r) == core.ByArithmetic {
		for m := range regions {
			regions[m].addRareOnes(circles, r, core.Matches(m))
		}
	}
	return regions
}

// addRareOnes looks past the scanned numbers, until the region has a few to show.
func (region *Region) addRareOnes(circles core.Game, r core.Range, m core.Matches) {
	for from := int64(maxScan); int64(len(region.First)) < min(region.Count, 6); from++ {
		n, _ := state.Seek(circles, r, m, from, func(int64) bool { return true })
		region.First = append(region.First, n)
		from, _ = r.Index(n)
	}
}

// RegionOf returns the region of the numbers that match m.
func RegionOf(m core.Matches, rules []int) int {
	var circles core.Matches
	for circle, rule := range rules {
		if m.Has(rule) {
			circles = circles.With(circle)
		}
	}
	return int(circles)
}
