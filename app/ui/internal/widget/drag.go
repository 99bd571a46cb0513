package widget

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

// Drags follows each finger, pen or mouse that is dragged across a picture's numbers.
type Drags struct {
	byPointer map[int]drag
	crossed   bool // the last press has reached a second number
}

type drag struct {
	change state.Change
	at     geometry.Point
	last   int64 // the number that it crossed last
}

// Start begins a drag at a press on n. If change is nil, dragging from there does nothing.
func (d *Drags) Start(e app.Event, n int64, change state.Change) {
	if d.byPointer == nil {
		d.byPointer = map[int]drag{}
	}
	d.crossed = false
	d.byPointer[browser.PointerOf(e)] = drag{change: change, at: browser.PointOf(e), last: n}
}

// Move applies the drag's change to each number that the pointer has crossed. A quick pointer reports
// its place less often than it changes cell, so this looks along its line, once for each stride of pixels.
func (d *Drags) Move(e app.Event, do Dispatch, stride float64, numberAt func(geometry.Point) (int64, bool)) {
	pointer, to := browser.PointerOf(e), browser.PointOf(e)
	moving := d.byPointer[pointer]
	if moving.change == nil || !browser.IsPressed(e) {
		delete(d.byPointer, pointer)
		return
	}
	from, numbers := moving.at, []int64{moving.last}
	if n, found := numberAt(from); found { // In the Venn, another number may have moved under the pointer.
		moving.last = n
	}
	steps := math.Floor(math.Hypot(to.X-from.X, to.Y-from.Y)/stride) + 1
	for step := 1.0; step <= steps; step++ {
		point := geometry.Point{X: from.X + (to.X-from.X)*step/steps, Y: from.Y + (to.Y-from.Y)*step/steps}
		if n, found := numberAt(point); found && n != moving.last {
			numbers = append(numbers, n)
			moving.last = n
		}
	}
	moving.at = to
	d.byPointer[pointer] = moving
	if len(numbers) > 1 {
		d.crossed = true
		do.Act(func(s *state.State) {
			for _, n := range numbers {
				moving.change(s, n)
			}
		})
	}
}

// IsTap reports whether a click is a tap, rather than the end of a drag. Call it once for each click.
func (d *Drags) IsTap() bool {
	isTap := !d.crossed
	d.crossed = false
	return isTap
}
