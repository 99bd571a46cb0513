package state

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
)

// SetRange is the one action that changes the range, and it drops the rings. A new start, step or
// direction gives every index another number, so it also resets the place and the cards.
// A new end keeps those, as far as they are still in range.
func SetRange(s *State, numbers core.Range) {
	old, oldRound := s.Range, s.Round().Numbers
	if numbers == old {
		return
	}
	s.Range = numbers
	s.Rings = nil
	if numbers.From != old.From || numbers.Stride() != old.Stride() {
		s.Top = 0
		restartCards(s)
	}
	dropWhatIsOutOfRange(s)
	fitRound(s, oldRound)
}

func dropWhatIsOutOfRange(s *State) {
	isOutside := func(n int64) bool { return !s.InRange(n) }
	s.Cards.Shown = min(s.Cards.Shown, s.Range.Len())
	s.Cards.Tapped = withoutAny(s.Cards.Tapped, isOutside)
	s.Cards.Covered = withoutAny(s.Cards.Covered, isOutside)
	if s.Top >= s.Range.Len() {
		s.Top = s.Cards.LastShown()
	}
	if isOutside(s.Marked.Value) {
		s.Marked.Clear()
	}
}

// fitRound starts the tasks again on other numbers. Say it, in order, carries on into a longer range.
func fitRound(s *State, old core.Range) {
	numbers, saying := s.Round().Numbers, s.Play.Saying
	if numbers == old {
		return
	}
	RestartRound(s)
	onlyLonger := numbers.Slice(0, old.Len()) == old
	if onlyLonger && s.Shuffle == 0 && !saying.IsPractice() {
		s.Play.Saying = saying
	}
}

// PickRange sets the range to 1 to end. It fills in all three of the range's fields, whatever they held.
func PickRange(s *State, end int64) {
	SetRange(s, core.Range{From: 1, To: end, Step: 1})
	for _, name := range []settings.Name{From.Name, To.Name, Step.Name} {
		UndoTyping(s, name)
	}
}
