package state

import "fizzbuzz/app/internal/settings"

// gesture names a drag or an edit whose changes share one entry in the browser's history.
type gesture string

// MakeStep lets the browser's Back undo the action, even if it changes only the place or the progress.
func (s *State) MakeStep() { s.Effects.wantsStep = true }

// EndGesture gives the next change an entry of its own in the history.
func EndGesture(s *State) { s.gesture = "" }

// decideOnHistoryStep decides whether the action that started from an address adds an entry to the history.
func (s *State) decideOnHistoryStep(from settings.Address) {
	isStep := from.Steps != s.Written.Steps || s.Effects.wantsStep && from != s.Written
	if !isStep || s.Pupil { // A pupil's page adds nothing to the history.
		return
	}
	continues := s.Effects.gesture != "" && s.Effects.gesture == s.gesture
	s.Effects.NewStep = !continues
	s.gesture = s.Effects.gesture
}
