package play

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// board is a page of the round's numbers. It names them by their indexes in the round.
type board struct {
	page    int
	noWords bool
	cell    func(i int) painter.Cell
	tap     func(s *state.State, i int) // nil if there is no use for one
	drag    func(s *state.State, i int) // for each number that a drag crosses; it may be nil too
}

// answered is the cell of the number at index i, with its answer showing.
func answered(round tasks.Round, i int) painter.Cell {
	return painter.Cell{N: round.At(i), Matches: round.Game.Match(round.At(i))}
}

// arrange sizes a page's cells. It never scrolls sideways: where the wanted columns would
// not suit a finger, it has ten, or as many as fit.
func arrange(space geometry.Size, wantedCols, count int, content layout.Content) (cells layout.Cells, cols int) {
	const usualCols, fewestCols, smallestTarget = 10, 5, 30
	most := max(int(space.W/max(content.Narrowest(), smallestTarget)), 1)
	cols = wantedCols
	if cols < fewestCols || cols > most {
		cols = min(usualCols, most)
	}
	rows := (count-1)/cols + 1
	return layout.Fill(space, min(cols, count), int64(rows), content), cols
}

func (b board) numbers(s state.Scene) core.Range {
	return s.Round().Numbers.Slice(int64(b.page*tasks.PageSize), tasks.PageSize)
}

func (b board) view(s state.Scene, do widget.Dispatch) app.UI {
	drawn := &widget.Board{
		Scene: s, Do: do, Layout: b.layout, Label: widget.NumbersLabel(b.numbers(s)),
		Style: fmt.Sprint("--rows:", layout.Rows(b.numbers(s), 10)),
	}
	if b.tap != nil {
		drawn.Tap = byNumber(s.Settings, b.tap)
	}
	if b.drag != nil {
		drawn.Drag = func(state.Scene, int64) state.Change { return byNumber(s.Settings, b.drag) }
	}
	return drawn
}

// byNumber turns an action on an index into one on its number.
func byNumber(drawn settings.Settings, action func(s *state.State, i int)) state.Change {
	return func(s *state.State, n int64) {
		i, _ := drawn.Round().Numbers.Index(n)
		inRound(drawn, state.With(action, int(i)))(s)
	}
}

func (b board) layout(s state.Scene) widget.Layout {
	numbers, face := b.numbers(s), settings.Words
	if b.noWords || s.NoWords {
		face = settings.Numbers
	}
	sizes, cols := arrange(s.Stage, s.Cols, int(numbers.Len()), painter.Content(s.Game, numbers))
	var cells []painter.Cell
	for i, end := s.Round().Page(b.page); i < end; i++ {
		cells = append(cells, b.cell(i))
	}
	return widget.Layout{
		Painter: painter.New(s.Round().Names(), face, sizes), Rows: painter.InRows(cells, cols), PerRow: cols,
		Scrolls: float64(layout.Rows(numbers, cols))*sizes.H > s.Stage.H,
	}
}
