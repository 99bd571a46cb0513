package widget

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

// Drag follows a finger, pen or mouse across a picture's numbers. A second finger ends it, since two make a pinch.
type Drag struct {
	change  state.Change // nil while nothing is being dragged
	at      geometry.Point
	last    int64 // the number that it crossed last
	crossed bool  // it has reached a second number
}

// Start begins a drag at a press on n. If change is nil, dragging from there does nothing.
func (d *Drag) Start(e app.Event, n int64, change state.Change) {
	*d = Drag{change: change, at: browser.PointOf(e), last: n}
	if !browser.IsFirstFinger(e) {
		d.change = nil
	}
}

// Move applies the drag's change to each number that the pointer has crossed. A quick pointer reports
// its place less often than it changes cell, so this looks along its line, once for each stride of pixels.
func (d *Drag) Move(e app.Event, do Dispatch, stride float64, numberAt func(geometry.Point) (int64, bool)) {
	if d.change == nil || !browser.IsPressed(e) || !browser.IsFirstFinger(e) {
		d.change = nil
		return
	}
	from, to, change, numbers := d.at, browser.PointOf(e), d.change, []int64{d.last}
	if n, found := numberAt(from); found { // In the Venn, another number may have moved under the pointer.
		d.last = n
	}
	steps := math.Floor(math.Hypot(to.X-from.X, to.Y-from.Y)/stride) + 1
	for step := 1.0; step <= steps; step++ {
		point := geometry.Point{X: from.X + (to.X-from.X)*step/steps, Y: from.Y + (to.Y-from.Y)*step/steps}
		if n, found := numberAt(point); found && n != d.last {
			numbers = append(numbers, n)
			d.last = n
		}
	}
	d.at = to
	if len(numbers) > 1 {
		d.crossed = true
		do.Act(func(s *state.State) {
			for _, n := range numbers {
				change(s, n)
			}
		})
	}
}

// IsTap reports whether a click is a tap, rather than the end of a drag. Call it once for each click.
func (d *Drag) IsTap() bool {
	isTap := !d.crossed
	d.crossed = false
	return isTap
}
