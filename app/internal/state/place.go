package state

import (
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/ways"
)

// Show goes to a screen.
func Show(s *State, view settings.View) {
	if view == s.View {
		return
	}
	Unmark(s)
	s.View = view
	s.Top = 0
	s.Dialog = NoDialog
	s.Unfolded = false
	dropTextToFind(s)
}

// ShowWay goes to one of the solutions in Code.
func ShowWay(s *State, id ways.ID) {
	Show(s, settings.Code)
	s.Code.Way = id
}

// ScrollTo records the index of the first number in view.
func ScrollTo(s *State, top int64) { s.Top = top }

// Mark singles out n on the current screen, if the range has it. That ends any search for a number.
func Mark(s *State, n int64) {
	s.SetMarked(settings.SomeIf(s.InRange(n), n))
	EndSearch(s)
}

// Unmark undoes [Mark].
func Unmark(s *State) {
	s.SetMarked(settings.Maybe[int64]{})
	EndSearch(s)
}

// GoTo marks n, or the nearest number, and brings it into sight.
func GoTo(s *State, n int64) {
	i, _ := s.Range.Index(n)
	Mark(s, s.Range.At(i))
	s.Effects.Show = settings.Some(i)
	if s.IsBig() && s.View == settings.Grid { // Its page stays when the mark goes.
		ScrollTo(s, s.Page().First)
	}
}

// OpenInGrid goes to the marked number in the grid.
func OpenInGrid(s *State) {
	n := s.Marked().Value
	Show(s, settings.Grid)
	GoTo(s, n)
}
