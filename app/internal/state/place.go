package state

import (
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/ways"
)

// Show goes to a screen, with every number face up.
func Show(s *State, view settings.View) {
	if view == s.View {
		return
	}
	Unmark(s)
	s.View = view
	s.Top = 0
	s.Cards = settings.Cards{}
	s.Dialog = NoDialog
	s.Unfolded = false
}

// ShowWay goes to one of the solutions in Code.
func ShowWay(s *State, id ways.ID) {
	Show(s, settings.Code)
	s.Way = id
}

// ScrollTo records the index of the first number in view.
func ScrollTo(s *State, top int64) { s.Top = top }

// Mark singles out n on the current screen, if the range has it.
func Mark(s *State, n int64) { s.Marked = settings.SomeIf(s.InRange(n), n) }

// Unmark undoes [Mark]. The big screen's grid stays on the marked number's page.
func Unmark(s *State) {
	if s.Big && s.isOnAnotherPage(s.Top) {
		s.Top = s.Page().First
	}
	s.Marked.Clear()
}

// GoTo marks n, or the nearest number, and brings it into sight.
func GoTo(s *State, n int64) {
	i := s.IndexOf(n)
	Mark(s, s.Range.At(i))
	s.Effects.Show = settings.Some(i)
}

// OpenInGrid goes to the marked number in the grid.
func OpenInGrid(s *State) {
	n := s.Marked.Value
	Show(s, settings.Grid)
	GoTo(s, n)
}
