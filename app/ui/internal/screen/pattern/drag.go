package pattern

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
)

// drag is the marker on its way across the squares.
type drag struct {
	change func(s *state.State, n int64)
	last   int64 // the index of the square that it crossed last
	moved  bool
}

func (v *view) onPress(_ app.Context, e app.Event) {
	i := indexAt(pageOf(v.Scene.Settings), e)
	change := state.Drag(v.Scene, v.Scene.Range.At(i.Value))
	v.drag = settings.SomeIf(i.OK && change != nil, drag{change: change, last: i.Value})
}

func (v *view) dragTo(i int64) {
	d, numbers, width := v.drag.Value, v.Scene.Range, int64(pageOf(v.Scene.Settings).Width)
	if i == d.last {
		return
	}
	v.drag = settings.Some(drag{change: d.change, last: i, moved: true})
	v.Do.Act(func(s *state.State) {
		for _, crossed := range line(d.last, i, width) {
			d.change(s, numbers.At(crossed))
		}
	})
}

// line returns the indexes on a straight line between two different squares, both included.
func line(from, to, width int64) (indexes []int64) {
	across, down := float64(to%width-from%width), float64(to/width-from/width)
	steps := max(math.Abs(across), math.Abs(down))
	for step := 0.0; step <= steps; step++ {
		x, y := math.Round(across*step/steps), math.Round(down*step/steps)
		indexes = append(indexes, from+int64(y)*width+int64(x))
	}
	return indexes
}
