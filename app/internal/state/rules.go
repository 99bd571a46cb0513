package state

import (
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// SetGame is the one action that changes the rules. It resets the progress that was made under
// other conditions, so a new word, or a new way to join words, resets nothing.
func SetGame(s *State, game core.Game) {
	old, before := s.Game, s.Settings
	s.Game = game
	if s.Lesson.Name != "" {
		followLesson(s, before)
	}
	if !game.SamePuzzle(old) {
		restartCards(s)
	}
	if !game.SameRules(old) {
		RestartRound(s)
	}
	if game.RulesOn() != old.RulesOn() {
		s.Chosen.Clear()
	}
}

// followLesson gives a lesson's step the range and the columns that suit its
// new rules, unless the teacher has set others.
func followLesson(s *State, before settings.Settings) {
	was, now := before.AtStep(s.Lesson.Step), s.AtStep(s.Lesson.Step)
	if s.Range == was.Range {
		SetRange(s, now.Range)
	}
	if s.Cols == was.Cols {
		SetColumns(s, now.Cols)
	}
}

// RestartRound puts each of the pupils' tasks back at its start.
func RestartRound(s *State) { s.Play = settings.Answers{} }

// withRule returns the game with rule i replaced.
func withRule(game core.Game, i int, rule core.Rule) core.Game {
	game.Rules = slices.Clone(game.Rules)
	game.Rules[i] = rule
	return game
}

// rearrangeRules is for rules that were added, removed or moved.
func rearrangeRules(s *State, rules []core.Rule) {
	game := s.Game
	game.Rules = rules
	SetGame(s, game)
	forgetPositions(s)
}

// forgetPositions resets what names a rule by its position.
func forgetPositions(s *State) {
	s.Circles = 0
	s.Chosen.Clear()
}

// NewGame replaces the whole game. Any cards that were dealt lie face down again.
func NewGame(s *State, game core.Game, mystery bool) {
	SetGame(s, game)
	forgetPositions(s)
	restartCards(s)
	s.Panel.Editor.Clear()
	setMystery(s, mystery)
}

// ToggleRule switches rule i on or off.
func ToggleRule(s *State, i int) {
	if i >= len(s.Game.Rules) { // The click came just after a change of rules.
		return
	}
	rule := s.Game.Rules[i]
	rule.Off = !rule.Off
	SetGame(s, withRule(s.Game, i, rule))
}

// ToggleCircle changes which rules have a circle. Sort it then starts again, since its answers are the regions.
func ToggleCircle(s *State, i int) {
	old := s.Circled()
	s.ToggleCircle(i)
	if s.ChosenTask == settings.Sort && s.Circled() != old {
		RestartRound(s)
	}
}

// SetFirstMatch chooses between the first matching rule's word and all of them.
func SetFirstMatch(s *State, first bool) {
	game := s.Game
	game.First = first
	SetGame(s, game)
}

// ChoosePreset takes a preset's whole game. It takes its range too, if the range
// in force is any preset's. In a mystery, the new rules are a mystery too.
func ChoosePreset(s *State, name string) {
	presets := say.Presets()
	at := slices.IndexFunc(presets, func(preset core.Preset) bool { return preset.Name == name })
	if at < 0 {
		return
	}
	if slices.ContainsFunc(presets, func(preset core.Preset) bool { return preset.Range == s.Range }) {
		rings := s.Rings // The user has asked for new rules, and new rules keep the rings.
		SetRange(s, presets[at].Range)
		s.Rings = withoutAny(rings, func(n int64) bool { return !s.InRange(n) })
	}
	NewGame(s, presets[at].Game, s.IsMystery())
	if s.IsMystery() {
		remember(s, s.Settings)
	}
}

// Adopt replaces both the rules and the range.
func Adopt(s *State, exercise core.Exercise) {
	SetRange(s, exercise.Range)
	NewGame(s, exercise.Game, false)
}
