package widget

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

// drag is a finger, or a mouse, that went down on a cell.
type drag struct {
	start  int64
	change func(s *state.State, n int64)
	at     browser.Point
	last   int64 // the number that it crossed last
}

func (b *Board) dragFrom(start int64) func(s *state.State, n int64) {
	if b.Drag == nil {
		return nil
	}
	return b.Drag(b.Scene, start)
}

func (b *Board) onClick(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	if n, onCell := NumberAt(browser.Target(e)); onCell && b.Tap != nil && !b.dragged {
		b.cursor = settings.Some(n)
		b.hasKeys = false
		b.Do.Act(state.With(b.Tap, n))
	}
	b.dragged = false
}

func (b *Board) onPress(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	b.dragged = false
	delete(b.drags, browser.PointerOf(e))
	n, onCell := NumberAt(browser.Target(e))
	if change := b.dragFrom(n); onCell && change != nil && (!b.layout.Scrolls || browser.IsMouse(e)) {
		b.drags[browser.PointerOf(e)] = drag{start: n, change: change, at: browser.PointOf(e), last: n}
	}
}

// onMove follows a drag along its line, since a quick one reports its place less often than it changes cell.
func (b *Board) onMove(ctx app.Context, e app.Event) {
	const stride = 6 // pixels
	ctx.PreventUpdate()
	finger, to := browser.PointerOf(e), browser.PointOf(e)
	d, dragging := b.drags[finger]
	if !dragging || !browser.IsPressed(e) {
		delete(b.drags, finger)
		return
	}
	var crossed []int64
	steps := math.Floor(math.Hypot(to.X-d.at.X, to.Y-d.at.Y)/stride) + 1
	for step := 1.0; step <= steps; step++ {
		point := browser.Point{X: d.at.X + (to.X-d.at.X)*step/steps, Y: d.at.Y + (to.Y-d.at.Y)*step/steps}
		cell := browser.At(point).Closest(".cell")
		if n, onCell := NumberAt(cell); onCell && n != d.last && isWellInside(point, cell.Box()) {
			crossed = append(crossed, n)
			d.last = n
		}
	}
	d.at = to
	b.drags[finger] = d
	if crossed != nil {
		b.dragged = true
		b.Do.Act(func(s *state.State) {
			for _, n := range append([]int64{d.start}, crossed...) {
				d.change(s, n)
			}
		})
	}
}

// isWellInside reports whether a point is in an oval that leaves out a box's corners and edges.
func isWellInside(p browser.Point, box browser.Box) bool {
	const reach = 0.42 // of the box's width and height, from its middle
	across, down := (p.X-box.Left)/(box.Right-box.Left), (p.Y-box.Top)/(box.Bottom-box.Top)
	return math.Hypot(across-0.5, down-0.5) < reach
}
