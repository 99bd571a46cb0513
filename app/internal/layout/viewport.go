package layout

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
)

// spareColumns are drawn on either side of those in view.
const spareColumns = 10

// Viewport is the part of the scrolling grid that is in view.
type Viewport struct {
	Cells  Cells
	Scroll Scroll
	X      float64 // the element's scrollLeft
	Top    int64   // index of the first number in view
	Moved  bool    // the element has yet to be scrolled here

	width   float64
	cols    int64
	numbers core.Range

	size                Sizer
	firstSeen, lastSeen int64 // the rows drawn since the last jump
}

// Sizer sizes the cells for the numbers in view. Their height must not depend on those.
type Sizer func(inView core.Range) Cells

// Rows returns how many rows it takes to hold the numbers.
func Rows(numbers core.Range, cols int) int64 { return (numbers.Len()-1)/int64(cols) + 1 }

// Arrange takes on new sizes. If they have changed, or the link has another top, it puts the view at that top.
func (v *Viewport) Arrange(numbers core.Range, cols int, top int64, size Sizer, space geometry.Size) {
	cells := size(numbers)
	changed := top != v.Top || int64(cols) != v.cols || cells.H != v.Cells.H || numbers != v.numbers
	v.Top = top
	if numbers != v.numbers || int64(cols) != v.cols {
		v.firstSeen, v.lastSeen = -1, -1
	}
	v.size = size
	v.width = space.W
	v.cols = int64(cols)
	v.numbers = numbers
	v.Scroll = Scroll{Rows: Rows(numbers, cols), RowHeight: cells.H, View: space.H, Base: v.Scroll.Base, Y: v.Scroll.Y}
	if changed {
		v.Scroll = v.Scroll.To(v.Top/v.cols, 0)
		v.Moved = true
	}
	v.fitCells()
	v.X = max(min(v.X, v.Cells.W*float64(cols)-space.W), 0)
}

// fitCells sizes the cells for all the rows drawn since the last jump. Scrolling
// can only widen them, so going to and fro past 1,000 does not make them flicker.
func (v *Viewport) fitCells() {
	first, last := v.Scroll.Visible()
	if first <= v.lastSeen && last >= v.firstSeen {
		first, last = min(first, v.firstSeen), max(last, v.lastSeen)
	}
	v.firstSeen, v.lastSeen = first, last
	cells := v.size(v.numbers.Slice(first*v.cols, (last-first+1)*v.cols))
	if v.X > 0 && cells.W != v.Cells.W { // keep the same column at the left
		v.X = max(min(v.X/v.Cells.W*cells.W, cells.W*float64(v.cols)-v.width), 0)
		v.Moved = true
	}
	v.Cells = cells
}

// Shows reports whether the whole of the cell at index i is in view.
func (v *Viewport) Shows(i int64) bool {
	left := float64(i%v.cols) * v.Cells.W
	return v.Scroll.Shows(i/v.cols) && left >= v.X-1 && left+v.Cells.W <= v.X+v.width+1
}

// Columns returns the columns to draw, first to last.
func (v *Viewport) Columns() (first, last int64) {
	first = max(int64(v.X/v.Cells.W)-spareColumns, 0)
	last = min(int64((v.X+v.width)/v.Cells.W)+spareColumns, v.cols-1)
	return first, last
}

// Follow catches up with the user's scrolling.
func (v *Viewport) Follow(x, y float64) {
	before := v.Scroll
	v.X = x
	v.Scroll = v.Scroll.Moved(y)
	v.Moved = v.Scroll.Base != before.Base && v.Scroll.Y != y
	if v.Scroll.Top() != before.Top() {
		v.Top = v.Scroll.Top() * v.cols
	}
	v.fitCells()
}

// Reveal scrolls as little as it takes to show the cell at index i.
func (v *Viewport) Reveal(i int64) {
	v.Scroll = v.Scroll.Reveal(i / v.cols)
	v.fitCells()
	left := float64(i%v.cols) * v.Cells.W
	v.X = min(max(v.X, left+v.Cells.W-v.width), left)
	v.Moved = true
	v.Top = v.Scroll.Top() * v.cols
}

// JumpTo brings the cell at index i near the top, unless it is in view.
func (v *Viewport) JumpTo(i int64) {
	if row := i / v.cols; !v.Scroll.Shows(row) {
		v.Scroll = v.Scroll.To(max(row-2, 0), 0)
	}
	v.Reveal(i)
}

// Table is items laid out in rows, for keys to move through. With no RowsPerPage, the page keys do not move.
type Table struct{ Count, PerRow, RowsPerPage int64 }

// Move returns the index that a key leads to, and whether it is a key that moves.
func (t Table) Move(from int64, key string) (to int64, moves bool) {
	page := t.PerRow * t.RowsPerPage
	by := map[string]int64{
		"Left": -1, "Right": 1, "Up": -t.PerRow, "Down": t.PerRow,
		"PageUp": -page, "PageDown": page, "Home": -t.Count, "End": t.Count,
	}[key]
	if by == 0 {
		return from, false
	}
	to = from + by
	lastRow := (t.Count - 1) / t.PerRow
	if key == "Up" && to < 0 || key == "Down" && to/t.PerRow > lastRow {
		return from, true
	}
	return min(max(to, 0), t.Count-1), true
}
