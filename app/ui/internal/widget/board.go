package widget

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
)

// Board is a picture whose cells are tapped, dragged across or chosen with the keyboard.
// It serves the big screen's grid, the Venn and the pupils' tasks.
type Board struct {
	app.Compo
	Scene  state.Scene
	Do     Dispatch
	Label  string
	Style  string
	Layout func(state.Scene) Layout
	// Tap is the action for a tap or a key on a number. It is nil on a board that only shows.
	Tap state.Change
	// Drag returns the action for each number that a drag crosses.
	// It is nil, or returns nil, where a drag does nothing.
	Drag func(s state.Scene, start int64) state.Change

	layout   Layout
	drawn    painter.Grid
	followed settings.Maybe[int64] // the current number when the stage was last scrolled to it
	cursor   Cursor
	cursorOn settings.Maybe[int64] // the cursor's number, which it follows when the cells move
	drag     Drag
}

// Layout is where a picture puts its cells.
type Layout struct {
	Painter painter.Painter
	Class   string
	Style   string
	Rows    []painter.Row
	PerRow  int                   // how many cells the keys Up and Down move by
	Scrolls bool                  // it is larger than the stage, so a finger must scroll and cannot drag
	Current settings.Maybe[int64] // the number to keep in sight, and for the cursor to start on
}

// Grid draws the layout.
func (l Layout) Grid() painter.Grid {
	grid := l.Painter.Grid(l.Rows)
	grid.Class += " " + l.Class
	grid.Style += l.Style
	return grid
}

// cells lists the cells of all the rows, in order.
func (l Layout) cells() (cells []*painter.Cell) {
	for _, row := range l.Rows {
		for i := range row.Cells {
			cells = append(cells, &row.Cells[i])
		}
	}
	return cells
}

// Render is called by go-app. In a browser it draws only the box around the cells.
func (b *Board) Render() app.UI {
	stage := Div("stage board", TextIf(b.Tap == nil, "still")).ID(StageID).Role("grid").TabIndex(0).
		Aria("label", b.Label).Attr("style", b.Style).OnScroll(FollowScrolling)
	if b.Tap != nil {
		stage = stage.OnClick(b.onClick).OnKeyDown(b.onKeyDown).OnKeyUp(b.onKeyUp).OnBlur(b.onBlur).
			On("pointerdown", b.onPress).On("pointermove", b.onMove)
	}
	if b.Drag != nil {
		stage = stage.Aria("multiselectable", true)
	}
	if app.IsServer && b.Scene.Stage.W > 0 {
		return stage.Body(b.Layout(b.Scene).Grid().Whole())
	}
	return stage.Body(painter.EmptyGrid())
}

// OnMount is called by go-app.
func (b *Board) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	b.paint()
}

// OnUpdate is called by go-app.
func (b *Board) OnUpdate(app.Context) { b.paint() }

// paint draws the cells.
func (b *Board) paint() {
	if b.Scene.Stage.W == 0 {
		return
	}
	b.layout = b.Layout(b.Scene)
	box := browser.Of(b)
	box.SetAttribute("aria-activedescendant", b.placeCursor())
	canDrag := slices.ContainsFunc(b.layout.cells(), func(cell *painter.Cell) bool { return b.dragFrom(cell.N) != nil })
	box.SetAttribute("data-drags", TextIf(canDrag && !b.layout.Scrolls, "true"))
	grid := b.layout.Grid()
	grid.Replace(b.drawn, box.Child(0))
	b.drawn = grid
	if current := b.layout.Current; b.layout.Scrolls && current.OK && current != b.followed {
		ShowInStage(`[data-n="` + core.Numeral(current.Value) + `"]`)
	}
	b.followed = b.layout.Current
}
