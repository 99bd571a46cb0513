package settings

import (
	"fizzbuzz/app/core"
)

// A mystery's rules are hidden in the game itself, by [core.Rule.Hidden]. So a view or a report
// need not ask about a mystery: it can show a hidden rule's word and answers, but not its conditions.

// IsMystery reports whether any rule is hidden.
func (s Settings) IsMystery() bool { return s.Game.HiddenRules() != 0 }

// Task returns the task in force. In a mystery that is Find the rule, since the others would give the rules away.
func (s Settings) Task() Task {
	if s.IsMystery() {
		return Guess
	}
	return s.ChosenTask
}

// hide hides these rules too. That ends any lesson, since its sentences would give them away.
func (s *Settings) hide(rules core.Matches) {
	s.Game = s.Game.Hiding(s.Game.HiddenRules() | rules)
	if s.IsMystery() {
		s.Lesson = Lesson{}
	}
}

// SetMystery hides every rule, or none.
func (s *Settings) SetMystery(on bool) {
	s.Game = s.Game.Revealed()
	if on {
		s.hide(s.Game.AllRules())
	}
	if s.ChosenTask == Guess {
		s.ChosenTask = Say
	}
}

// Reveal shows the conditions of rule i. When the last is revealed in Play or Worksheet, Find the rule stays chosen.
func (s *Settings) Reveal(i int) {
	s.Game = s.Game.Hiding(s.Game.HiddenRules().Without(i))
	if !s.IsMystery() && (s.View == Play || s.View == Sheet) {
		s.ChosenTask = Guess
	}
}

// Unsolved returns the rules that a pupil has still to find.
func (s Settings) Unsolved() core.Matches {
	return s.Game.HiddenRules() & s.Game.RulesOn() &^ s.Play.Guessing.Solved
}

// HideShared hides each rule that shares a condition with an unsolved rule of the mystery.
// A pupil's page stays as it was set.
func (s Settings) HideShared(mystery Settings) Settings {
	if s.Pupil {
		return s
	}
	for _, secret := range (mystery.Game.HiddenRules() &^ mystery.Play.Guessing.Solved).Rules() {
		for i, rule := range s.Game.Rules {
			if rule.SharesACondition(mystery.Game.Rules[secret]) {
				s.hide(core.Matches(0).With(i))
				s.Play.Guessing.Solved = s.Play.Guessing.Solved.Without(i)
			}
		}
	}
	return s
}

// RevealMatching reveals each rule that has the same conditions as the known one.
func (s Settings) RevealMatching(known core.Rule) Settings {
	for i, rule := range s.Game.Rules {
		if rule.SameConditions(known) {
			s.Reveal(i)
		}
	}
	return s
}
