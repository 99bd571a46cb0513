package diagram

import (
	"cmp"
	"math"
	"slices"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
)

// The method: lay a lattice over the ovals, give each slot to the region that holds all of it,
// and take the largest cell at which every region's numbers fit.

// plan is a diagram for one size of cell.
type plan struct {
	space    geometry.Size
	ovals    []oval
	names    []geometry.Box // one on the line of each oval
	nameSize float64        // of the font
	middles  []point        // of each region
	cells    layout.Cells
	slots    [][]point // the middles of each region's slots, in reading order
}

// line is how far a slot keeps from the middle of an oval's line.
const line = 3

// newPlan draws the ovals in a share of the height. The rest, below them, is for the numbers outside.
// Each name is given as its width at a font size of 1.
func newPlan(space geometry.Size, share float64, names []float64) plan {
	widest := 0.28 * space.W
	if space.H > space.W {
		widest = 0.29*space.W + 0.5*space.W*float64(3-len(names))
	}
	widest = min(widest, space.W)
	p := plan{space: space, nameSize: layout.Clamp(min(space.H/28, widest/(slices.Max(names)+2)), 11, 40)}
	var sizes []geometry.Size
	for _, ems := range names {
		shape := 2 * p.nameSize // The rule's shape stands beside the name.
		width := ems*p.nameSize + shape
		lines := math.Ceil((width-shape)/max(widest-shape, p.nameSize) - 0.001)
		sizes = append(sizes, geometry.Size{W: min(width, widest), H: (0.4 + 1.15*lines) * p.nameSize})
	}
	margin := slices.MaxFunc(sizes, func(a, b geometry.Size) int { return cmp.Compare(a.H, b.H) }).H / 2
	inner := geometry.Size{W: space.W - 2*line, H: share*space.H - 2*margin}
	place := func(at point) point { return point{line + at.x*inner.W, margin + at.y*inner.H} }

	a := arrangementFor(len(names), space)
	for i, unit := range a.ovals {
		o := oval{place(unit.point), unit.across * inner.W, unit.down * inner.H}
		onLine := point{o.x, o.y - o.down}
		if unit.y > 0.5 {
			onLine.y = o.y + o.down
		}
		p.ovals = append(p.ovals, o)
		p.names = append(p.names, boxAround(onLine, sizes[i]))
	}
	p.middles = []point{{space.W / 2, (1 + share) / 2 * space.H}}
	for _, middle := range a.middles {
		p.middles = append(p.middles, place(middle))
	}
	return p
}

// withLattice returns the plan with slots for numerals of that size.
func (p plan) withLattice(numeral float64, content layout.Content) plan {
	size := geometry.Size{W: max(content.NumeralEms/0.88, 1.7)*numeral + 2, H: 1.45*numeral + 3}
	p.cells = layout.Cells{Size: size, Numeral: numeral}
	p.slots = make([][]point, len(p.middles))
	cols, rows := math.Floor(p.space.W/size.W), math.Floor(p.space.H/size.H)
	for row := rows; row > 0; row-- {
		for col := range int(cols) {
			at := point{p.space.W/2 + (float64(col)+0.5-cols/2)*size.W, p.space.H - (row-0.5)*size.H}
			if region, ok := p.regionHolding(at); ok {
				p.slots[region] = append(p.slots[region], at)
			}
		}
	}
	return p
}

// regionHolding returns the region that holds all of a slot. It reports false if a line or a name crosses the slot.
func (p *plan) regionHolding(at point) (region int, ok bool) {
	size := geometry.Size{W: p.cells.W + line, H: p.cells.H + line}
	slot := boxAround(at, size)
	for circle, o := range p.ovals {
		if overlap(slot, p.names[circle]) {
			return 0, false
		}
		if o.holds(at, size) {
			region |= 1 << circle
		} else if o.touches(at, size) {
			return 0, false
		}
	}
	// Beside one or two circles there are only scraps of room, so the numbers outside keep to whole rows below.
	isScrap := region == 0 && len(p.ovals) < settings.MaxCircles && slot.Top < p.ovals[len(p.ovals)-1].box().Bottom
	return region, !isScrap
}

func (p plan) fits(counts []int64) bool {
	for region, count := range counts {
		if int64(len(p.slots[region])) < count {
			return false
		}
	}
	return true
}

// planFor returns the plan with the largest cells at which all the numbers fit. If none that can be
// read does, it returns one with cells of a comfortable size, and some regions have too few slots.
// With roomOutside, it leaves room below the circles even if no number needs it.
func planFor(space geometry.Size, names []float64, content layout.Content, counts []int64, roomOutside bool) plan {
	shares := []float64{1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58, 0.52, 0.46}
	if roomOutside {
		shares = shares[2:]
	}
	var best plan
	fitting := float64(layout.SmallestText - 1)
	for _, share := range shares {
		ovals := newPlan(space, share, names)
		tooLarge := math.Floor(space.H / 11)
		// The first try is one size up from the best so far, which most shares fail. Then it halves the gap.
		for size := fitting + 1; size < tooLarge; size = math.Ceil((fitting + tooLarge) / 2) {
			if tried := ovals.withLattice(size, content); tried.fits(counts) {
				best, fitting = tried, size
			} else {
				tooLarge = size
			}
		}
	}
	if best.slots == nil {
		return crowdedPlan(space, names, content, counts)
	}
	return best
}

// crowdedPlan shrinks the cells only until each region has room for its first few numbers.
func crowdedPlan(space geometry.Size, names []float64, content layout.Content, counts []int64) plan {
	const few = 4
	var least []int64
	for _, count := range counts {
		least = append(least, min(count, few))
	}
	ovals := newPlan(space, 0.82, names)
	size := max(math.Floor(space.H/26), layout.SmallestText)
	for size > layout.SmallestText && !ovals.withLattice(size, content).fits(least) {
		size--
	}
	return ovals.withLattice(size, content)
}

// choose returns up to count of a region's slots, in reading order, that are clear of a box. Inside the
// circles they are those nearest the region's middle. Outside they are in the lowest rows.
func (p plan) choose(region int, count int64, clearOf geometry.Box) []point {
	slots := slices.DeleteFunc(slices.Clone(p.slots[region]), func(at point) bool {
		return overlap(boxAround(at, p.cells.Size), clearOf)
	})
	if count == 0 || int64(len(slots)) <= count {
		return slots[:min(int64(len(slots)), count)]
	}
	if region == 0 {
		top := slots[int64(len(slots))-count].y
		return slices.DeleteFunc(slots, func(at point) bool { return at.y < top })[:count]
	}
	middle := p.middles[region]
	distance := func(at point) float64 { return math.Hypot((at.x-middle.x)/p.cells.W, (at.y-middle.y)/p.cells.H) }
	slices.SortStableFunc(slots, func(a, b point) int { return cmp.Compare(distance(a), distance(b)) })
	slots = slots[:count]
	slices.SortFunc(slots, func(a, b point) int { return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.x, b.x)) })
	return slots
}
