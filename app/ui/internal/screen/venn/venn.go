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
		Paper: func() painter.HTML { return paper(s) },
	}
}

// sortedAtOnce is how many numbers the circles take while answers are hidden. Then they start again, empty.
const sortedAtOnce = 1000

// beingSorted returns the numbers that are being sorted into the circles.
func beingSorted(s settings.Settings) core.Range {
	return s.Range.Slice(s.Latest()/sortedAtOnce*sortedAtOnce, sortedAtOnce)
}

// circlesIn lays the diagram out in a space, with the numbers that are face up. Its counts wait for the last of them.
func circlesIn(s state.Scene, space geometry.Size) widget.Layout {
	contents := diagram.Contents{Names: s.Names(), Circles: s.Circled(), Numbers: s.Range, Tally: s.Count.Tally}
	if s.FaceDown() > 0 {
		contents.Numbers, contents.Tally = beingSorted(s.Settings), nil
	}
	cellOf := func(n int64) painter.Cell {
		i, _ := s.Range.Index(n)
		return widget.CellAt(s.Settings, i, s.Game.Match(n))
	}
	return diagram.New(contents, space).Layout(widget.FaceUp(s.Settings), s.FaceDown() == 0, cellOf)
}
