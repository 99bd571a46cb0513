package diagram

import (
	"math"

	"fizzbuzz/app/internal/geometry"
)

// point is a place in the diagram.
type point struct{ x, y float64 }

// oval is an ellipse, by its middle and its two radii.
type oval struct {
	point
	across, down float64
}

// arrangement is where the circles lie, in shares of the box that holds them all.
type arrangement struct {
	ovals   []oval
	middles []point // of the regions inside the circles, in the order of [RegionOf], from 1
}

var (
	oneCircle  = arrangement{[]oval{{point{0.5, 0.5}, 0.42, 0.5}}, []point{{0.5, 0.5}}}
	twoCircles = arrangement{
		[]oval{{point{0.34, 0.5}, 0.34, 0.5}, {point{0.66, 0.5}, 0.34, 0.5}},
		[]point{{0.17, 0.5}, {0.83, 0.5}, {0.5, 0.5}},
	}
	twoUpright = arrangement{
		[]oval{{point{0.5, 0.33}, 0.5, 0.33}, {point{0.5, 0.67}, 0.5, 0.33}},
		[]point{{0.5, 0.18}, {0.5, 0.82}, {0.5, 0.5}},
	}
	threeCircles = arrangement{
		[]oval{{point{0.35, 0.36}, 0.35, 0.36}, {point{0.65, 0.36}, 0.35, 0.36}, {point{0.5, 0.64}, 0.35, 0.36}},
		[]point{{0.16, 0.28}, {0.84, 0.28}, {0.5, 0.17}, {0.5, 0.84}, {0.26, 0.59}, {0.74, 0.59}, {0.5, 0.46}},
	}
)

func arrangementFor(circles int, space geometry.Size) arrangement {
	switch {
	case circles == 1:
		return oneCircle
	case circles == 2 && space.H > space.W:
		return twoUpright
	case circles == 2:
		return twoCircles
	}
	return threeCircles
}

// reach returns how far it is to a point that lies so far across and down from the oval's middle. It is 1 on the line.
func (o oval) reach(across, down float64) float64 {
	across, down = across/o.across, down/o.down
	return across*across + down*down
}

// holds reports whether all of a box around a point is inside the oval, as it is when its farthest corner is.
func (o oval) holds(at point, size geometry.Size) bool {
	return o.reach(math.Abs(at.x-o.x)+size.W/2, math.Abs(at.y-o.y)+size.H/2) < 1
}

// touches reports whether any of that box is inside the oval, as it is when its nearest point is.
func (o oval) touches(at point, size geometry.Size) bool {
	return o.reach(gap(o.x, at.x, size.W), gap(o.y, at.y, size.H)) <= 1
}

// gap returns how far a place is from a stretch of some length around a middle.
func gap(place, middle, length float64) float64 {
	if beyond := math.Abs(place-middle) - length/2; beyond > 0 { // In WebAssembly, max is a slow call.
		return beyond
	}
	return 0
}

func (o oval) box() geometry.Box {
	return boxAround(o.point, geometry.Size{W: 2 * o.across, H: 2 * o.down})
}

func boxAround(p point, size geometry.Size) geometry.Box {
	return geometry.Box{Left: p.x - size.W/2, Top: p.y - size.H/2, Right: p.x + size.W/2, Bottom: p.y + size.H/2}
}

func overlap(a, b geometry.Box) bool {
	return a.Left < b.Right && b.Left < a.Right && a.Top < b.Bottom && b.Top < a.Bottom
}
