package widget

import (
	"math"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
)

// placeCursor keeps the cursor on its number, or moves it to the current one if its own has left the board.
// It returns the id of the cursor's cell, or no id if the cursor does not show.
func (b *Board) placeCursor() (id string) {
	cells := b.layout.cells()
	if b.Tap == nil || !b.cursor.Shows(b.Scene) || cells == nil {
		return ""
	}
	indexOf := func(n settings.Maybe[int64]) int {
		return slices.IndexFunc(cells, func(cell *painter.Cell) bool { return n == settings.Some(cell.N) })
	}
	at := indexOf(b.cursorOn)
	if at < 0 {
		at = max(indexOf(b.layout.Current), 0)
	}
	b.cursor.Index = int64(at)
	b.cursorOn = settings.Some(cells[at].N)
	return cells[at].SetCursor()
}

func (b *Board) switchCursor(on bool) {
	if b.cursor.On != on {
		b.cursor.On = on
		b.paint()
	}
}

func (b *Board) onKeyUp(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	if browser.Key(e) == "Tab" { // Tab has led to the board, so the user is at the keyboard.
		b.switchCursor(true)
	}
}

func (b *Board) onBlur(ctx app.Context, _ app.Event) {
	ctx.PreventUpdate()
	b.switchCursor(false)
}

func (b *Board) onKeyDown(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	cells := b.layout.cells()
	if cells == nil {
		return
	}
	switch b.cursor.Press(e, b.Scene, layout.Table{Count: int64(len(cells)), PerRow: int64(b.layout.PerRow)}) {
	case Switched:
		b.paint()
	case Moved:
		b.cursorOn = settings.Some(cells[b.cursor.Index].N)
		b.paint()
		ShowInStage(".cursor")
	case Tapped:
		b.Do.Act(state.With(b.Tap, b.cursorOn.Value))
	}
}

func (b *Board) onClick(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	if n, onCell := NumberAt(browser.Target(e)); b.drag.IsTap() && onCell {
		b.cursorOn = settings.Some(n)
		b.cursor.On = false
		b.Do.Act(state.With(b.Tap, n))
	}
}

func (b *Board) dragFrom(start int64) state.Change {
	if b.Drag == nil {
		return nil
	}
	return b.Drag(b.Scene, start)
}

func (b *Board) onPress(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	n, onCell := NumberAt(browser.Target(e))
	change := b.dragFrom(n)
	if !onCell || b.layout.Scrolls && !browser.IsMouse(e) {
		change = nil
	}
	b.drag.Start(e, n, change)
}

func (b *Board) onMove(ctx app.Context, e app.Event) {
	const stride = 6 // pixels
	ctx.PreventUpdate()
	b.drag.Move(e, b.Do, stride, numberAround)
}

// numberAround returns the number of the cell that a point is well inside. That is within an
// oval which leaves out the cell's corners and edges, so a slanting drag misses its neighbours.
func numberAround(p geometry.Point) (n int64, found bool) {
	const reach = 0.42 // of the cell's width and height, from its middle
	cell := browser.At(p).Closest(".cell")
	box := cell.Box()
	across, down := (p.X-box.Left)/box.Size().W, (p.Y-box.Top)/box.Size().H
	n, found = NumberAt(cell)
	return n, found && math.Hypot(across-0.5, down-0.5) < reach
}
