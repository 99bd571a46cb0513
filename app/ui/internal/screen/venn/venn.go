// Package venn is the screen that sorts the numbers among circles, one for each of
// up to three rules. All that it shows is in the link, so it has no model.
package venn

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/diagram"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/paper"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// Screen describes the diagram to the frame.
func Screen(s state.Scene) screen.Screen {
	everyRegionShows := func(core.Matches) bool { return true }
	return screen.Screen{
		Help:  "The numbers, sorted by the rules that they meet. Where circles overlap, the rules meet too.",
		Panel: panel.Contents{Controls: true, InSight: everyRegionShows},
		View:  view,
		Sized: true,
		Paper: func() painter.HTML { return onPaper(s) },
	}
}

// sortedAtOnce is how many numbers the circles take while answers are hidden. Then they start again, empty.
const sortedAtOnce = 1000

// beingSorted returns the numbers that are being sorted into the circles.
func beingSorted(s settings.Settings) core.Range {
	return s.Range.Slice(s.Latest()/sortedAtOnce*sortedAtOnce, sortedAtOnce)
}

// circlesIn lays the diagram out in a space. While any card is face down, it holds the numbers that are being sorted.
func circlesIn(s state.Scene, space geometry.Size) diagram.Diagram {
	contents := diagram.Contents{Names: s.Names(), Circles: s.Circled(), Numbers: s.Range, Tally: s.Count.Tally}
	if s.FaceDown() > 0 {
		contents.Numbers, contents.Tally = beingSorted(s.Settings), nil
	}
	return diagram.New(contents, space)
}

func cellsOf(s settings.Settings) diagram.CellOf {
	return func(n int64) painter.Cell { return widget.CellAt(s, s.IndexOf(n), s.Game.Match(n)) }
}

// onPaper is the diagram, with the cards that are face down below it.
func onPaper(s state.Scene) painter.HTML {
	if s.Circled() == 0 {
		return paper.OfBoard(s.Settings, s.Range).Over()
	}
	held := s.Range.Slice(0, s.Count.Tally.Total())
	var unsorted []painter.Cell
	if s.FaceDown() > 0 {
		held, unsorted = faceDownCards(s.Settings)
	}
	page := paper.OfBoard(s.Settings, held)
	return paper.Venn(circlesIn(s, paper.Circles), s.FaceDown() == 0, cellsOf(s.Settings), unsorted, page)
}

// faceDownCards returns as many as paper has room for, and the numbers that it has looked through for them.
func faceDownCards(s settings.Settings) (held core.Range, cards []painter.Cell) {
	held = beingSorted(s)
	for i, cell := range widget.CellsFrom(s, s.IndexOf(held.From), held.Len()) {
		if cell.Side != painter.FaceDown {
			continue
		}
		if len(cards) == paper.MostUnsorted {
			return held.Slice(0, int64(i)), cards
		}
		cell.Blank = isMissing(s, cell)
		cards = append(cards, cell)
	}
	return held, cards
}
