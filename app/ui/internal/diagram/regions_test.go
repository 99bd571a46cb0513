package diagram

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/arbitrary"
)

func TestRegionsAgreeWithThePlainLoop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := arbitrary.Game(t, arbitrary.AllKinds, "A"), arbitrary.Range(t, 8000)
		rules := g.RulesOn().Rules()
		rules = rules[max(len(rules)-3, 0):]
		want := make([][]int64, 8)
		for n := range r.All() {
			region := RegionOf(g.Match(n), rules)
			want[region] = append(want[region], n)
		}
		for i, region := range Regions(g, r, g.Count(r), rules) {
			if region.Count != int64(len(want[i])) || !slices.Equal(region.First, want[i][:len(region.First)]) {
				t.Fatalf("region %b: %v", i, region)
			}
		}
	})
}

func TestARareRegionStillShowsItsFirstNumbers(t *testing.T) {
	g, _ := core.NewGame("997=A", "991=B")
	r := core.Range{From: 1, To: core.Limit}
	if first := Regions(g, r, g.Count(r), []int{0, 1})[0b11].First; !slices.Equal(first[:2], []int64{988027, 1976054}) {
		t.Errorf("got %v", first)
	}
}

func TestNothingCountedShowsNoNumbers(t *testing.T) {
	classic := core.Classic()
	for i, region := range Regions(classic.Game, classic.Range, nil, []int{0, 1}) {
		if region.Count != 0 || region.First != nil {
			t.Errorf("region %b: %v", i, region)
		}
	}
}

func TestTwoNumbersShareTheirCommonFactors(t *testing.T) {
	g, _ := core.NewGame("factor 24=A", "factor of 36=B")
	r := core.Range{From: -40, To: 100}
	shared := Regions(g, r, g.Count(r), []int{0, 1})[3]
	if shared.Count != 6 || !slices.Equal(shared.First, []int64{1, 2, 3, 4, 6, 12}) {
		t.Errorf("24 and 36 share %+v", shared)
	}
}
