package diagram

import (
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
)

func TestEverySlotIsInItsRegionAndClearOfTheOthers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.Float64Range(200, 2000).Draw(t, "w"), rapid.Float64Range(150, 1100).Draw(t, "h")
		space := geometry.Size{W: width, H: height}
		names := rapid.SliceOfN(rapid.Float64Range(1, 20), 1, 3).Draw(t, "names")
		counts := rapid.SliceOfN(rapid.Int64Range(0, 60), 1<<len(names), 1<<len(names)).Draw(t, "counts")
		p := planFor(space, names, layout.Content{NumeralEms: 1.7}, counts, rapid.Bool().Draw(t, "room"))
		taken := map[point]bool{}
		for region, count := range counts {
			for _, at := range p.choose(region, count, geometry.Box{}) {
				b := boxAround(at, p.cells.Size)
				if taken[at] || b.Left < -0.01 || b.Top < -0.01 || b.Right > space.W+0.01 || b.Bottom > space.H+0.01 {
					t.Fatalf("the slot %v is taken, or is off the stage", b)
				}
				taken[at] = true
				corners := []point{at, {b.Left, b.Top}, {b.Right, b.Top}, {b.Left, b.Bottom}, {b.Right, b.Bottom}}
				for _, corner := range corners {
					for circle, o := range p.ovals {
						if (o.reach(corner.x-o.x, corner.y-o.y) < 1) != core.Matches(region).Has(circle) {
							t.Fatalf("the slot %v of region %b is on the wrong side of circle %d", b, region, circle)
						}
					}
				}
			}
		}
	})
}

func TestEachRegionsMiddleIsInIt(t *testing.T) {
	for _, a := range []arrangement{oneCircle, twoCircles, twoUpright, threeCircles} {
		for i, middle := range a.middles {
			for circle, o := range a.ovals {
				if (o.reach(middle.x-o.x, middle.y-o.y) < 1) != core.Matches(i+1).Has(circle) {
					t.Errorf("%v is not in region %b", middle, i+1)
				}
			}
		}
	}
}
