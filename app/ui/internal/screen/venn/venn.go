// Package venn is the screen that sorts the numbers among circles, one for each of
// up to three rules. All that it shows is in the link, so it has no model.
package venn

import (
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
)

const maxCircles = 3

// Screen describes the diagram to the frame.
func Screen(state.Scene) screen.Screen {
	everyRegionShows := func(core.Matches) bool { return true }
	return screen.Screen{
		Help:  "The numbers, sorted by the rules that they meet. Where circles overlap, the rules meet too.",
		Panel: panel.Contents{Controls: true, InSight: everyRegionShows},
		View:  view,
	}
}

// circled returns the rules that have a circle: those chosen, or else the first three that are on.
func circled(s settings.Settings) core.Matches {
	on := s.Game.RulesOn()
	if chosen := s.Circles & on; chosen != 0 && on.Len() > maxCircles {
		on = chosen
	}
	return firstOf(on, maxCircles)
}

func firstOf(set core.Matches, most int) core.Matches {
	if set.Len() <= most {
		return set
	}
	return set.Before(set.Rules()[most])
}

// toggleCircle takes away rule i's circle, or gives it one. A fourth takes the place of the third.
func toggleCircle(s *state.State, i int) {
	circles := circled(s.Settings)
	if !circles.Has(i) {
		circles = firstOf(circles, maxCircles-1).With(i)
	} else if circles.Len() > 1 {
		circles = circles.Without(i)
	}
	s.Circles = circles
}

// showInColumns goes to the grid, with that many columns. If they do not all
// fit, it shows the one that holds their multiples.
func showInColumns(s *state.State, cols int64) {
	column, last := int64(0), min(cols, s.Range.Len())-1
	for column < last && s.Range.At(column)%cols != 0 {
		column++
	}
	state.Show(s, settings.Grid)
	state.SetColumns(s, int(cols))
	s.Effects.Show = settings.Some(column)
}

// numbersOf returns the number in each circle's rule, or nil if any is of another kind.
func numbersOf(s settings.Settings, number func(core.Rule) int64) (numbers []int64) {
	for _, i := range circled(s).Rules() {
		numbers = append(numbers, number(s.Game.Rules[i]))
	}
	if slices.Contains(numbers, 0) {
		return nil
	}
	return numbers
}

const (
	maxExamples = 30   // more than any region has room for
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
