// Package pattern is the screen that draws a page of the range on a canvas, a square for each number.
package pattern

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/picture"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// Model is the page's matches.
type Model struct {
	of     core.Exercise // the rules, and the numbers on the page
	canvas *canvas       // nil until their matches are worked out
}

const matching state.JobName = "pattern"

var width = &state.Field{
	Name: "width", Label: "Columns",
	InForce: func(s settings.Settings) string { return state.Short(pageOf(s).Width) },
	Set:     func(s *state.State, read settings.Settings) { s.Width = read.Width },
	Clear:   func(s *state.State) { s.Width = 0 },
}

// Screen describes the pattern to the frame.
func (m *Model) Screen(s state.Scene) screen.Screen {
	look := lookOf(s)
	return screen.Screen{
		DrawAhead: m.draw,
		Help:      "Up to a million numbers at once. Drag the columns until the diagonals stand up as stripes.",
		Panel: panel.Contents{
			Controls: true, Ends: []int64{100, 10_000, picture.MaxNumbers}, Find: state.Find,
			Across:    panel.Across{Field: width, Value: look.Page.Width, Most: widest(s.Range)},
			AllInView: look.Page.Size == s.Range.Len(), LinkGrid: true, Solid: look.Side == 1 && s.Stage.W > 0,
			InSight: func(chosen core.Matches) bool { return m.inSight(s, chosen) },
		},
		Commands: widget.MovingKeys,
		View: func(s state.Scene, do widget.Dispatch) app.UI {
			return &view{Scene: s, Do: do, Drawn: m.canDraw(s), Draw: m.draw}
		},
		Sized:   true,
		Show:    func(int64) { widget.ShowInStage(".marker") },
		Page:    settings.Some(placeAmongPages(s.Settings)),
		Picture: func() widget.File { return pictureOf(s.Game, look) },
	}
}

// Update keeps the pattern on the page of its marked number, and has that
// page matched. It lets go of the matches when the screen is left.
func (m *Model) Update(s *state.State) {
	if s.View != settings.Pattern {
		*m = Model{}
		s.Stop(matching)
		return
	}
	if s.Marked.OK {
		i := s.IndexOf(s.Marked.Value)
		if page := picture.PageAt(s.Range, s.PatternWidth(), i); page != pageOf(s.Settings) {
			s.Top = page.First
		}
	}
	if page := (core.Exercise{Game: s.Game, Range: pageOf(s.Settings).Numbers}); !m.covers(page) {
		m.match(s, page)
	}
}

// covers reports whether the matches will do for a page. They still do when
// rules have been switched off since.
func (m *Model) covers(page core.Exercise) bool {
	page.Game.Rules = slices.Clone(page.Game.Rules)
	for i := range page.Game.Rules {
		if m.of.Game.RulesOn().Has(i) {
			page.Game.Rules[i].Off = false
		}
	}
	return m.of.Range == page.Range && m.of.Game.SameRules(page.Game)
}

// match works out a page's matches on the spot, which saves three frames, unless
// its first few milliseconds show that it would keep the browser waiting.
func (m *Model) match(s *state.State, page core.Exercise) {
	const trial, longest = 10 * time.Millisecond, 60 * time.Millisecond
	start := time.Now()
	onPace := func(done int64) bool {
		return time.Since(start) <= trial+longest*time.Duration(done)/time.Duration(page.Range.Len())
	}
	m.of = page
	if matches := picture.Match(page, onPace); matches != nil {
		m.canvas = &canvas{matches: matches}
		s.Stop(matching)
		return
	}
	m.canvas = nil
	s.Start(matching, func(job state.Job) state.Action {
		matches := picture.Match(page, func(int64) bool { return job.CarryOn() })
		return func(*state.State) { m.canvas = &canvas{matches: matches} }
	})
}

func pageOf(s settings.Settings) picture.Page {
	return picture.PageAt(s.Range, s.PatternWidth(), s.Top)
}

func placeAmongPages(s settings.Settings) state.Page {
	page := pageOf(s)
	return state.Page{First: page.First, Size: page.Size, Total: s.Range.Len()}
}

// widest is where the slider ends: at twice the width of a square picture, so that up
// to 10,000 numbers a drag meets every width. A short range still gets some to explore.
func widest(r core.Range) int {
	const fewest = 50
	return max(2*picture.PageAt(r, 0, 0).Width, int(min(r.Len(), fewest)))
}
