package grid

import (
	"slices"

	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

const (
	mostPrinted = 1000
	mostRows    = 30 // of an ordinary grid on one sheet; a longer one goes on to the next
)

// paper is the big screen's page on one sheet. Off the big screen it is up to 1,000 numbers.
func paper(s state.Scene) painter.HTML {
	cols, first, count := widget.Across(s.Settings), int64(0), int64(mostPrinted)
	if s.Big {
		first, count = s.Page().First, s.Page().Size
	} else if s.Range.Len() > mostPrinted {
		first, count = s.Top-s.Top%int64(cols), count-count%int64(cols)
	}
	numbers, cells := s.Range.Slice(first, count), widget.CellsFrom(s.Settings, first, count)
	for i, cell := range cells {
		if cell.Side == painter.FaceDown && slices.Contains(s.Cards.Covered, cell.N) {
			cells[i].Blank = true
		}
	}
	rows := layout.Rows(numbers, cols)
	if rows > mostRows {
		rows = 18
	}
	sizes := layout.Fill(painter.PaperRoom(s.Question), cols, rows, painter.Content(s.Game, numbers))
	sizes = sizes.Scaled(min(layout.PaperWidth/(sizes.W*float64(cols)), 1))
	grid := painter.New(s.Names(), widget.FaceUp(s.Settings), sizes).Grid(painter.InRows(cells, cols))
	return painter.Paper(s.Settings, widget.PaperHeading(numbers, s.Range), grid.HTML())
}
