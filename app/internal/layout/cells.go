// Package layout works out sizes and scroll positions, in CSS pixels. It is
// given measurements and never takes them, so it is tested without a browser.
package layout

import (
	"math"
	"slices"

	"fizzbuzz/app/internal/geometry"
)

// Sizes that hold for every kind of cell.
const (
	SmallestText = 11 // font size
	RoomyRow     = 44 // has room for a word or two
	lowestRow    = 26
	smallestCell = 22   // 15 of them fit across a phone
	shapeWidth   = 4    // least room for one rule's band and shape
	Leading      = 1.05 // the height of a word's line, at a font size of 1
)

// A cell's proportions. The style sheet repeats them for the prerendered page.
const (
	tallest, widest            = 1.4, 0.4   // of its width, and of the height of the whole space
	numeralHigh, numeralAcross = 0.48, 0.4  // of its height, and of its width
	wordHigh, wordAcross       = 0.62, 0.19 // of the numeral's size, and of the width
	numeralRoom, wordRoom      = 0.86, 0.92 // of its width
)

// Cells is the size of a grid's cells and of the text in them.
type Cells struct {
	geometry.Size
	Numeral float64 // font size of every numeral, with or without a word below it
	Word    float64 // font size of a word that has room
	Note    float64 // the part of the height that is kept for a note
}

// Content is what every cell must have room for.
type Content struct {
	NumeralEms float64 // width of the longest numeral, at a font size of 1
	Rules      int
}

// RowsInView returns how many of a range's rows share a space: all of them if they fit, or else up to ten.
func RowsInView(space geometry.Size, rows int64) int64 {
	roomy := int64(space.H / RoomyRow)
	if rows <= max(roomy, 10) {
		return rows
	}
	return min(max(roomy, 1), 10)
}

// Fill sizes cells to fill a space. Their height does not depend on the content, so scrolling never changes it.
func Fill(space geometry.Size, cols int, rows int64, content Content) Cells {
	share := min(space.W/float64(cols), widest*space.H)
	height := math.Floor(max(min(space.H/float64(rows), tallest*share), lowestRow))
	return OfSize(geometry.Size{W: max(share, content.Narrowest()), H: height}, content)
}

// OfSize sizes the text in cells of a given size.
func OfSize(size geometry.Size, content Content) Cells {
	c := Cells{Size: size}
	c.Numeral = content.Fit(max(min(numeralHigh*c.H, numeralAcross*c.W), SmallestText), c.W)
	c.Word = max(min(wordHigh*c.Numeral, wordAcross*c.W), SmallestText)
	return c
}

// Narrowest returns the least width of a cell.
func (c Content) Narrowest() float64 {
	return max(smallestCell, math.Ceil(c.NumeralEms*SmallestText/numeralRoom), float64(c.Rules*shapeWidth))
}

// Fit shrinks a font size until the longest numeral fits the width.
func (c Content) Fit(size, width float64) float64 { return min(size, numeralRoom*width/c.NumeralEms) }

// Words is the widths of a text's unbreakable pieces, at a font size of 1.
type Words []float64

// Total returns the width of the words on one line.
func (w Words) Total() float64 {
	total := 0.0
	for _, word := range w {
		total += word
	}
	return total
}

// Lines returns how many lines the words take in a width, given in ems.
func (w Words) Lines(width float64) float64 {
	lines, used := 1.0, 0.0
	for _, word := range w {
		if used > 0 && used+word > width {
			lines, used = lines+1, 0
		}
		used += word
		for used > width+0.001 { // a word that is longer than a whole line
			lines, used = lines+1, used-width
		}
	}
	return lines
}

// Shape returns the side of a rule's shape.
func (c Cells) Shape() float64 { return max(4, min(0.11*c.H, 0.1*c.W)) }

// ShapeRoom returns the height that the text must leave free above it. Two shapes fit in the
// top corners, beside the numeral. Any more stand along the top, so the numeral moves down.
func (c Cells) ShapeRoom(shapes int) float64 {
	if shapes <= 2 {
		return 0
	}
	return 1.4 * c.Shape()
}

// WordWidth returns the most that a line of a label may take.
func (c Cells) WordWidth() float64 { return wordRoom * c.W }

// WordSize returns the font size for a label, which may break between words. Zero means that it cannot fit.
func (c Cells) WordSize(ems Words, shapes int) float64 {
	const gap = 3
	return c.textSize(ems, c.H-c.ShapeRoom(shapes)-c.Note-c.Numeral-gap)
}

// WithNote makes room in each cell for a note: one line, or
// two in a narrow cell.
func (c Cells) WithNote() Cells {
	c.Note = math.Ceil(c.Word*Leading) + 3
	if c.W < 56 && c.H >= RoomyRow {
		c.Note *= 2
	}
	c.H += c.Note
	return c
}

// NoteSize is [Cells.WordSize] for a note.
func (c Cells) NoteSize(ems Words) float64 { return c.textSize(ems, c.Note-2) }

func (c Cells) textSize(ems Words, height float64) float64 {
	width := c.WordWidth()
	for size := c.Word; size >= SmallestText-2; size-- {
		if slices.Max(ems)*size <= width && ems.Lines(width/size)*size*Leading <= height {
			return size
		}
	}
	return 0
}

// Clamp keeps x between two bounds.
func Clamp(x, low, high float64) float64 { return max(low, min(x, high)) }

// Beside places a card within the bounds, next to an anchor and clear of it: below, above, or
// where neither has room to one side. The card must scroll if its place is lower than it is.
func Beside(anchor, bounds geometry.Box, card geometry.Size) geometry.Box {
	const gap = 8
	left := Clamp((anchor.Left+anchor.Right-card.W)/2, bounds.Left, bounds.Right-card.W)
	top := Clamp(anchor.Top, bounds.Top, bounds.Bottom-card.H)
	below, above := bounds.Bottom-anchor.Bottom-gap, anchor.Top-gap-bounds.Top
	switch {
	case card.H <= below:
		top = anchor.Bottom + gap
	case card.H <= above:
		top = anchor.Top - gap - card.H
	case anchor.Right+gap+card.W <= bounds.Right:
		left = anchor.Right + gap
	case anchor.Left-gap-card.W >= bounds.Left:
		left = anchor.Left - gap - card.W
	case below >= above:
		top = anchor.Bottom + gap
	default:
		top, card.H = bounds.Top, above
	}
	return geometry.Box{Left: left, Top: top, Right: left + card.W, Bottom: min(top+card.H, bounds.Bottom)}
}
