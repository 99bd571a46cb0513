package venn

import (
	"math"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// paper is the diagram on one sheet, with the numbers that are not yet sorted below it.
func paper(s state.Scene) painter.HTML {
	const mostBelow, heightBelow = 200, 270
	if s.Circled() == 0 {
		return painter.Paper(s.Settings, widget.NumbersLabel(s.Range))
	}
	space := geometry.Size{W: layout.PaperWidth, H: painter.PaperRoom(s.Question).H - heightBelow}
	circles := circlesIn(s, space).Grid().HTML()
	if s.FaceDown() == 0 {
		counted := s.Range.Slice(0, s.Count.Tally.Total())
		return painter.Paper(s.Settings, widget.PaperHeading(counted, s.Range), circles)
	}
	held := beingSorted(s.Settings)
	first, _ := s.Range.Index(held.From)
	var unsorted []painter.Cell
	for i, cell := range widget.CellsFrom(s.Settings, first, held.Len()) {
		if cell.Side != painter.FaceDown {
			continue
		}
		if len(unsorted) == mostBelow {
			held = held.Slice(0, int64(i))
			break
		}
		cell.Blank = isMissing(s.Settings, cell)
		unsorted = append(unsorted, cell)
	}
	content := painter.Content(s.Game, held)
	cols := max(12, len(unsorted)/10+1, int(math.Sqrt(2.2*float64(len(unsorted)))))
	cols = min(cols, int(space.W/content.Narrowest()))
	sizes := layout.Fill(geometry.Size{W: space.W, H: heightBelow}, cols, int64(max(len(unsorted)/cols+1, 6)), content)
	sizes = sizes.Scaled(min(heightBelow/(sizes.H*float64(len(unsorted)/cols+1)), 1))
	below := painter.New(s.Names(), settings.Numbers, sizes).Grid(painter.InRows(unsorted, cols))
	return painter.Paper(s.Settings, widget.PaperHeading(held, s.Range), circles, below.HTML())
}
