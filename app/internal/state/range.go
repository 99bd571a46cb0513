package state

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
)

// SetRange is the one action that changes the range, and it drops the rings. A new start, step or
// direction gives every index another number, so it also resets the place and the answers shown.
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
		s.Present = s.Present.FromTheStart()
	}
	dropWhatIsOutOfRange(s)
	fitRound(s, oldRound)
	dropTextAboutRange(s, old)
	EndSearch(s)
}

func dropWhatIsOutOfRange(s *State) {
	if s.Top >= s.Range.Len() {
		s.Top = 0
	}
	if !s.InRange(s.Legend.Explained.Value) {
		s.Legend.Explained.Clear()
	}
	if !s.InRange(s.Present.Visited.Value) {
		s.Present.Visited.Clear()
	}
	s.Present.Shown = min(s.Present.Shown, s.Range.Len())
	isOutside := func(n int64) bool { return !s.InRange(n) }
	s.Present.Tapped = withoutAny(s.Present.Tapped, isOutside)
	s.Present.Covered = withoutAny(s.Present.Covered, isOutside)
}

// fitRound starts the tasks again on other numbers. Say it, in order, carries on into a longer range.
func fitRound(s *State, old core.Range) {
	numbers, saying := s.Round().Numbers, s.Play.Saying
	if numbers == old {
		return
	}
	RestartRound(s)
	onlyLonger := numbers.Slice(0, old.Len()) == old
	if onlyLonger && saying.Shuffle == 0 && !saying.IsPractice() {
		s.Play.Saying = saying
	}
}

func dropTextAboutRange(s *State, old core.Range) {
	if s.Range.From != old.From {
		DropText(s, "from")
	}
	if s.Range.To != old.To {
		DropText(s, "to")
	}
	if s.Range.Step != old.Step {
		DropText(s, "step")
	}
	DropText(s, "width") // The pattern's usual width follows the range.
	dropTextToFind(s)
}

// chooseRange sets a range of the user's own, which no preset then replaces.
func chooseRange(s *State, numbers core.Range) {
	SetRange(s, numbers)
	s.Panel.rangeSource = fromUser
}

// PickRange sets the range to 1 to end.
func PickRange(s *State, end int64) {
	chooseRange(s, core.Range{From: 1, To: end, Step: 1})
	for _, field := range []*Field{From, To, Step} {
		DropText(s, field.Name)
	}
}

// rangeSource says who set the range, and so whether a preset may replace it.
type rangeSource uint8

const (
	fromLink rangeSource = iota // A link does not say who set its range.
	fromPreset
	fromUser
)

// noteRangeSource decides who set a link's range: a preset, if the rules begin
// with that preset's and the range is its own. Call it before the rules change.
func noteRangeSource(s *State) {
	if s.Panel.rangeSource != fromLink {
		return
	}
	s.Panel.rangeSource = fromUser
	if s.Range == startingPreset(s.Game.Revealed().Rules).Range {
		s.Panel.rangeSource = fromPreset
	}
}

// startingPreset returns the preset that rules begin with, or else the classic.
func startingPreset(rules []core.Rule) core.Preset {
	var start settings.Settings
	for n := len(rules); n > 0; n-- {
		start.Game.Rules = rules[:n]
		if preset, exact := start.Preset(); exact {
			return preset
		}
	}
	return core.Classic()
}
