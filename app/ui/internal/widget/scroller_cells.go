package widget

import (
	"fmt"
	"math"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
)

// paint draws the rows in and around the viewport.
func (g *Scroller) paint() {
	s, v, cols := g.Scene, &g.viewport, g.cols()
	first, last := v.Scroll.Visible()
	left, right := v.Columns()
	paint, cursorID := painter.New(s.Names(), s.Face(), v.Cells), ""
	var cells []painter.Cell
	for k, m := range s.Game.MatchAll(s.Range.Slice(first*cols, (last-first+1)*cols)) {
		i := first*cols + int64(k)
		if i%cols < left || i%cols > right {
			continue
		}
		cell := CellAt(s.Settings, i, m)
		cell.Note = g.Notes[cell.N]
		if i == g.cursor.Index {
			cursorID = cell.SetCursor()
		}
		if left > 0 {
			cell.Add("aria-colindex", core.Numeral(i%cols+1))
		}
		cells = append(cells, cell)
	}
	grid := paint.Grid(painter.InRows(cells, int(right-left+1)))
	grid.FirstRow = first
	grid.Style += g.placement()
	box := browser.Of(g)
	grid.Replace(g.drawn, box.Child(0))
	g.drawn = grid
	box.SetAttribute("aria-activedescendant", cursorID)
}

// placement is the style that makes the rows' element as large as all the rows, and moves those drawn to their place.
func (g *Scroller) placement() string {
	v := &g.viewport
	first, _ := v.Scroll.Visible()
	left, _ := v.Columns()
	return fmt.Sprintf("--note:%s;width:%s;height:%s;padding:%s 0 0 %s", painter.Px(v.Cells.Note),
		painter.Px(math.Floor(v.Cells.W*float64(g.cols())+0.01)), painter.Px(v.Scroll.Track()),
		painter.Px(v.Scroll.Offset(first)), painter.Px(float64(left)*v.Cells.W))
}

// firstRows is what the grid shows where there is no browser to measure it: the first ten rows from its top.
func (g *Scroller) firstRows() painter.Grid {
	s := g.Scene
	cells := CellsFrom(s.Settings, s.Top, 10*g.cols())
	return painter.New(s.Names(), s.Face(), layout.Cells{}).Grid(painter.InRows(cells, int(g.cols())))
}
