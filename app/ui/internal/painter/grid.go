package painter

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/browser"
)

// Grid is rows of cells that follow one another.
type Grid struct {
	Class, Style string
	FirstRow     int64 // its index among all the rows there are
	Rows         [][]HTML
}

// Grid returns a grid of these cells, which hands the painter's sizes to the style sheet.
func (p Painter) Grid(cells []HTML, cols int) Grid {
	g := Grid{Class: "rows", Rows: slices.Collect(slices.Chunk(cells, cols))}
	if p.face == settings.Neither {
		g.Class += " no-numerals"
	}
	if c := p.sizes; c.W > 0 {
		g.Style = fmt.Sprintf("--cell:%s;--row:%s;--numeral:%s;--word:%s;", Px(c.W), Px(c.H), Px(c.Numeral), Px(c.Word))
	}
	return g
}

// endRow returns the index after that of the last row.
func (g Grid) endRow() int64 { return g.FirstRow + int64(len(g.Rows)) }

func (g Grid) cells(row int64) []HTML { return g.Rows[row-g.FirstRow] }

// rowsHTML writes the rows from first up to, but not including, end.
func (g Grid) rowsHTML(first, end int64) string {
	var rows []string
	for row := first; row < end; row++ {
		attributes := []Attribute{{"class", "row"}, {"role", "row"}}
		if row < math.MaxInt32 { // Browsers read no larger index.
			attributes = append(attributes, Attr("aria-rowindex", core.Numeral(row+1)))
		}
		rows = append(rows, string(element("div", attributes, g.cells(row)...)))
	}
	return strings.Join(rows, "")
}

// Whole returns the grid as one piece of HTML, for where there is no browser.
func (g Grid) Whole() app.UI {
	attributes := []Attribute{{"class", g.Class}, {"role", "rowgroup"}, {"style", g.Style}}
	return app.Raw(string(element("div", attributes, HTML(g.rowsHTML(g.FirstRow, g.endRow())))))
}

// EmptyGrid is the element that [Grid.Replace] fills. go-app never sees its rows.
func EmptyGrid() app.UI { return app.Div().Role("rowgroup") }

// Replace turns an element that shows the old grid into one that shows this. It touches only the rows
// and the cells that differ, so the others keep a finger's press. If most differ, it writes them all at once.
// It reports whether there was any difference in the cells.
func (g Grid) Replace(old Grid, box browser.Element) (differed bool) {
	if g.Class != old.Class {
		box.SetAttribute("class", g.Class)
	}
	if g.Style != old.Style {
		box.SetAttribute("style", g.Style)
	}
	first, end := max(g.FirstRow, old.FirstRow), min(g.endRow(), old.endRow())
	changed, mostlySame := g.changedCells(old, first, end)
	if !mostlySame {
		box.SetHTML(g.rowsHTML(g.FirstRow, g.endRow()))
		return true
	}
	for _, at := range changed {
		box.Child(int(at.row - old.FirstRow)).Child(at.column).ReplaceWithHTML(string(g.cells(at.row)[at.column]))
	}
	for range old.endRow() - end {
		box.Child(int(end - old.FirstRow)).Remove()
	}
	for range first - old.FirstRow {
		box.Child(0).Remove()
	}
	if g.FirstRow < first {
		box.PrependHTML(g.rowsHTML(g.FirstRow, first))
	}
	if end < g.endRow() {
		box.AppendHTML(g.rowsHTML(end, g.endRow()))
	}
	return changed != nil || g.FirstRow != old.FirstRow || g.endRow() != old.endRow()
}

type place struct {
	row    int64
	column int
}

// changedCells compares the rows that both grids have, from first up to end.
func (g Grid) changedCells(old Grid, first, end int64) (changed []place, mostlySame bool) {
	compared := 0
	for row := first; row < end; row++ {
		if len(g.cells(row)) != len(old.cells(row)) {
			return nil, false
		}
		for column, cell := range g.cells(row) {
			compared++
			if cell != old.cells(row)[column] {
				changed = append(changed, place{row, column})
			}
		}
	}
	return changed, 2*len(changed) < compared
}
