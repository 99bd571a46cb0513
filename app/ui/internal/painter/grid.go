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
	rows         []drawnRow
}

// Row is a row of the grid, or another group of cells such as a region of the Venn.
type Row struct {
	Attributes []Attribute // none makes it a row of the grid
	Before     []HTML      // anything that stands before its cells
	Cells      []Cell
}

type drawnRow struct {
	attributes []Attribute
	children   []HTML
}

// InRows cuts cells into rows.
func InRows(cells []Cell, cols int) (rows []Row) {
	for row := range slices.Chunk(cells, cols) {
		rows = append(rows, Row{Cells: row})
	}
	return rows
}

// Grid draws the rows. Its style hands the painter's sizes to the style sheet.
func (p Painter) Grid(rows []Row) Grid {
	g := Grid{Class: "rows"}
	for _, row := range rows {
		children := slices.Clone(row.Before)
		for _, cell := range row.Cells {
			children = append(children, p.Cell(cell))
		}
		g.rows = append(g.rows, drawnRow{row.Attributes, children})
	}
	if p.face == settings.Numbers {
		g.Class += " no-words"
	}
	if p.face == settings.Neither {
		g.Class += " no-numerals"
	}
	if c := p.sizes; c.W > 0 {
		g.Style = fmt.Sprintf("--cell:%s;--row:%s;--numeral:%s;--word:%s;", Px(c.W), Px(c.H), Px(c.Numeral), Px(c.Word))
	}
	return g
}

// endRow returns the index after that of the last row.
func (g Grid) endRow() int64 { return g.FirstRow + int64(len(g.rows)) }

func (g Grid) cells(row int64) []HTML { return g.rows[row-g.FirstRow].children }

func (g Grid) attributes(row int64) []Attribute {
	if own := g.rows[row-g.FirstRow].attributes; own != nil {
		return own
	}
	attributes := []Attribute{{"class", "row"}, {"role", "row"}}
	if row < math.MaxInt32 { // Browsers read no larger index.
		attributes = append(attributes, Attr("aria-rowindex", core.Numeral(row+1)))
	}
	return attributes
}

// rowsHTML writes the rows from first up to, but not including, end.
func (g Grid) rowsHTML(first, end int64) string {
	var rows []string
	for row := first; row < end; row++ {
		rows = append(rows, string(Element("div", g.attributes(row), g.cells(row)...)))
	}
	return strings.Join(rows, "")
}

// HTML returns the grid in one piece.
func (g Grid) HTML() HTML {
	attributes := []Attribute{{"class", g.Class}, {"role", "rowgroup"}, {"style", g.Style}}
	return Element("div", attributes, HTML(g.rowsHTML(g.FirstRow, g.endRow())))
}

// Whole hands the grid to go-app, for where there is no browser.
func (g Grid) Whole() app.UI { return app.Raw(string(g.HTML())) }

// EmptyGrid is the element that [Grid.Replace] fills. go-app never sees its rows.
func EmptyGrid() app.UI { return app.Div().Role("rowgroup") }

// Replace turns an element that shows the old grid into one that shows this. It touches only the rows
// and the cells that differ, so the others keep a finger's press. If most differ, it writes them all at once.
func (g Grid) Replace(old Grid, box browser.Element) {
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
		return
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
}

type place struct {
	row    int64
	column int
}

// changedCells compares the rows that both grids have, from first up to end.
func (g Grid) changedCells(old Grid, first, end int64) (changed []place, mostlySame bool) {
	compared := 0
	for row := first; row < end; row++ {
		if len(g.cells(row)) != len(old.cells(row)) || !slices.Equal(g.attributes(row), old.attributes(row)) {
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
