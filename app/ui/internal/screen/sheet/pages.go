package sheet

import (
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/diagram"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/paper"
)

// part is one of the things that Worksheet draws.
type part uint8

const (
	worksheet part = iota
	printedKey
	previewOfKey // the class may be looking at it, so it names no rule that is to be found
)

// pages draws the worksheet, and one form of its key unless that is switched off.
func pages(s settings.Settings, key part) painter.HTML {
	if s.NoKey {
		return draw(s, worksheet)
	}
	return draw(s, worksheet) + draw(s, key)
}

func pageOf(s settings.Settings, part part) paper.Page {
	page := paper.Page{Question: s.Question, Lines: instructions(s, part)}
	page.Heading = say.Text("Answer key: {range}", say.Current.Range(s.Range))
	if part == worksheet {
		page.Heading = say.Text("Worksheet: {range}", say.Current.Range(s.Range))
		page.ForPupil = true
		page.AnswerLines = paper.AnswerLines
	}
	return page
}

func draw(s settings.Settings, part part) painter.HTML {
	page, names := pageOf(s, part), namesOn(s, part)
	cellOf := func(n int64) painter.Cell { return cellOn(s, part, n, names.Game.Match(n)) }
	var cells []painter.Cell
	for n := range s.Range.All() {
		cells = append(cells, cellOf(n))
	}
	if isSorting(s) {
		if part != worksheet {
			cells = nil
		}
		return paper.Venn(circlesOf(s), false, cellOf, cells, page)
	}
	face := settings.Numbers
	if asksForWords(s) {
		face = settings.Words
	}
	cols, sizes := boxesFor(s)
	return page.Over(paper.Grid(painter.New(names, face, sizes), cells, cols))
}

// cellOn returns the cell of a number that matches m. Where the answers are shapes, a plain number has none.
func cellOn(s settings.Settings, part part, n int64, m core.Matches) painter.Cell {
	switch {
	case part == worksheet && isSorting(s):
		return painter.Cell{N: n, Side: painter.Coloured}
	case part == worksheet && s.Task() != settings.Guess:
		return painter.Cell{N: n, Side: painter.Coloured, Class: "to-fill"}
	case m == 0 && !asksForWords(s) && !isSorting(s):
		return painter.Cell{N: n, Side: painter.Coloured}
	}
	return painter.Cell{N: n, Matches: m}
}

// asksForWords reports whether the pupil writes in the boxes. Otherwise they are for shapes.
func asksForWords(s settings.Settings) bool { return s.Task() == settings.Say && !s.NoWords }

func isSorting(s settings.Settings) bool { return s.Task() == settings.Sort && s.Circled() != 0 }

func circlesOf(s settings.Settings) diagram.Diagram {
	contents := diagram.Contents{Names: s.Round().Names(), Circles: s.Circled(), Numbers: s.Range, Asks: true}
	return diagram.New(contents, paper.Circles)
}

// boxesFor sizes the grid of both parts, so that every word of the key fits unbroken.
// Paper cannot scroll, so that may take fewer columns than were asked for.
func boxesFor(s settings.Settings) (cols int, sizes layout.Cells) {
	const lowest, highest, widest, roomPerEm = 44, 220, 340, 11.5 // A word of 10 pixels fits in that room.
	content, labels := painter.Content(s.Game, s.Range), map[core.Matches]layout.Words{}
	narrowest := content.Narrowest()
	for m := range s.Game.Count(s.Range) {
		if m != 0 && asksForWords(s) {
			labels[m] = painter.Widths(painter.Pieces(s.Game, m))
			narrowest = max(narrowest, slices.Max(labels[m])*roomPerEm)
		}
	}
	cols = max(1, min(s.Cols, int(paper.Width/narrowest)))
	size := geometry.Size{W: min(paper.Width/float64(cols), max(widest, narrowest), paper.Width)}
	size.H = paper.RowHeight(pageOf(s, worksheet).Room(), layout.Rows(s.Range, cols), lowest, highest)
	for size.H < 2*highest && !holdsEvery(layout.OfSize(size, content), labels) {
		size.H++
	}
	return cols, layout.OfSize(size, content)
}

func holdsEvery(sizes layout.Cells, labels map[core.Matches]layout.Words) bool {
	for m, label := range labels {
		if sizes.WordSize(label, m.Len()) == 0 {
			return false
		}
	}
	return true
}
