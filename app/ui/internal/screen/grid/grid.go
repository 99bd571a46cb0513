// Package grid is the screen that shows each number in a cell. All that it shows is in the link, so it has no model.
package grid

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/paper"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// Screen describes the grid to the frame.
func Screen(s state.Scene) screen.Screen {
	rows := layout.Rows(s.Range, s.Cols)
	described := screen.Screen{
		Help: "Each number gets the words of the rules that it meets. Choose a number to see why, " +
			"or a row of the legend to pick out its numbers. Change the columns and watch the pattern move.",
		Panel: panel.Contents{
			Controls: true, Across: panel.Columns(s.Settings), Find: state.Find, Numerals: true, Hint: true,
			AllInView: layout.RowsInView(s.Stage, rows) == rows,
			InSight:   func(m core.Matches) bool { return widget.InSight(s.Game, m) },
		},
		Commands: widget.MovingKeys,
		View: func(s state.Scene, do widget.Dispatch) app.UI {
			return &widget.Scroller{Scene: s, Do: do, Label: widget.NumbersLabel(s.Range)}
		},
		Sized:   true,
		Show:    widget.ShowInScroller,
		Picture: func() widget.File { return pictureOf(s) },
		Paper:   func() painter.HTML { return onPaper(s) },
	}
	if s.Big {
		described.View, described.Commands, described.Show = cards, nil, nil
		described.Page = settings.Some(s.Page())
	}
	return described
}

// pictureOf holds a range that fits on one screen, or else every row that is mostly in view, with
// its cells as the screen has them.
func pictureOf(s state.Scene) widget.File {
	cols, sharing := widget.Across(s.Settings), layout.RowsInView(s.Stage, layout.Rows(s.Range, s.Cols))
	rowHeight := layout.Fill(s.Stage, cols, sharing, layout.Content{}).H
	rows := max(int64(math.Round(s.Stage.H/rowHeight)), 1)
	numbers := s.Range.Slice(s.Top-s.Top%int64(cols), rows*int64(cols))
	if s.Big {
		numbers = s.Range.Slice(s.Page().First, s.Page().Size)
	} else if sharing == layout.Rows(s.Range, s.Cols) {
		numbers = s.Range
	}
	sizes := layout.Fill(s.Stage, cols, sharing, painter.Content(s.Game, numbers))
	save := func(name string, _ func(int64) bool) bool {
		return painter.New(s.Names(), s.Face(), sizes).SavePNG(name, numbers, cols, s.Chosen)
	}
	return widget.File{Label: "The grid as PNG", Numbers: numbers, Save: save}
}

// onPaper is the big screen's page. Off the big screen it is up to 1,000 numbers.
func onPaper(s state.Scene) painter.HTML {
	const mostNumbers, widest, lowest = 1000, 170, 26
	cols, first, count := widget.Across(s.Settings), int64(0), int64(mostNumbers)
	if s.Big {
		first, count = s.Page().First, s.Page().Size
	} else if s.Range.Len() > mostNumbers {
		first, count = s.Top-s.Top%int64(cols), count-count%int64(cols)
	}
	numbers := s.Range.Slice(first, count)
	page, size := paper.OfBoard(s.Settings, numbers), geometry.Size{W: min(paper.Width/float64(cols), widest)}
	size.H = paper.RowHeight(page.Room(), layout.Rows(numbers, cols), lowest, 1.2*size.W)
	paint := painter.New(s.Names(), widget.FaceUp(s.Settings), layout.OfSize(size, painter.Content(s.Game, numbers)))
	return page.Over(paper.Grid(paint, widget.CellsFrom(s.Settings, first, count), cols))
}
