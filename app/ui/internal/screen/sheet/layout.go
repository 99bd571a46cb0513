package sheet

import (
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
)

// This file chooses the columns and the sizes of type, for the width of an upright sheet.
// The browser shares the page's height among the rows, and breaks the pages.

const (
	padding      = 6 // a box's borders and side margins
	smallestWord = 9
)

// boxes is a sheet's grid. Paper cannot scroll, so it may have fewer columns than were asked for.
type boxes struct {
	cols    int
	width   float64
	numeral float64 // font size
}

// wordBoxes returns boxes that hold each of the labels, with no word broken, below a numeral in the corner.
func wordBoxes(cols int, numbers core.Range, content layout.Content, labels []layout.Words) boxes {
	narrowest := content.Narrowest()
	for _, label := range labels {
		narrowest = max(narrowest, slices.Max(label)*smallestWord+padding)
	}
	b := boxesAcross(cols, narrowest)
	b.numeral = content.Fit(layout.Clamp(190/float64(layout.Rows(numbers, b.cols)), 16, 30), b.width-2)
	return b
}

// shapeBoxes returns boxes that hold a large numeral over a shape for each rule.
func shapeBoxes(cols int, numbers core.Range, content layout.Content) boxes {
	b := boxesAcross(cols, content.Narrowest())
	b.numeral = content.Fit(layout.Clamp(250/float64(layout.Rows(numbers, b.cols)), 20, 40), b.width-2)
	return b
}

func boxesAcross(cols int, narrowest float64) boxes {
	cols = max(1, min(cols, int(layout.PaperWidth/narrowest)))
	return boxes{cols: cols, width: layout.PaperWidth / float64(cols)}
}

// labelSize returns the font size for a written answer: on one line if that can be read, and never with a word broken.
func (b boxes) labelSize(label layout.Words) float64 {
	room := b.width - padding
	size := layout.Clamp(room/label.Total(), layout.SmallestText, max(b.numeral, layout.SmallestText))
	return min(size, room/slices.Max(label))
}
