// Package venn is the screen that sorts the numbers among circles, one for each of
// up to three rules. All that it shows is in the link, so it has no model.
package venn

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
)

const maxCircles = 3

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

// circled returns the rules that have a circle: those chosen, or else the first three that are on.
func circled(s settings.Settings) core.Matches {
	on := s.Game.RulesOn()
	if chosen := s.Circles & on; chosen != 0 && on.Len() > maxCircles {
		on = chosen
	}
	return firstOf(on, maxCircles)
}

func firstOf(set core.Matches, most int) core.Matches {
	if set.Len() <= most {
		return set
	}
	return set.Before(set.Rules()[most])
}

// toggleCircle takes away rule i's circle, or gives it one. A fourth takes the place of the third.
func toggleCircle(s *state.State, i int) {
	circles := circled(s.Settings)
	if !circles.Has(i) {
		circles = firstOf(circles, maxCircles-1).With(i)
	} else if circles.Len() > 1 {
		circles = circles.Without(i)
	}
	s.Circles = circles
}
