package grid

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// cards is the grid on the big screen: one page at a time, of cards that can be turned and ringed.
func cards(s state.Scene, do widget.Dispatch) app.UI {
	return widget.Div("picture").Body(
		&widget.Board{
			Scene: s, Do: do, Label: widget.NumbersLabel(s.Range), Layout: layOutPage,
			Tap: state.Tap, Drag: state.Drag,
		},
		widget.Announcement(s.Settings),
	)
}

func layOutPage(s state.Scene) widget.Layout {
	page, cols := s.Page(), widget.Across(s.Settings)
	rows := page.Size / int64(s.Cols)
	sizes := layout.Fill(s.Stage, cols, rows, painter.Content(s.Game, s.Range.Slice(page.First, page.Size)))
	cells, current := widget.CellsFrom(s.Settings, page.First, page.Size), s.Marked
	if next := s.NextHidden() - page.First; s.Cards.Dealt && 0 <= next && next < int64(len(cells)) {
		cells[next].Class = "current"
		current = settings.Some(cells[next].N)
	}
	return widget.Layout{
		Painter: painter.New(s.Names(), widget.FaceUp(s.Settings), sizes), Rows: painter.InRows(cells, cols),
		PerRow: cols, Current: current,
		Scrolls: float64(cols)*sizes.W > s.Stage.W+1 || float64(rows)*sizes.H > s.Stage.H,
	}
}
