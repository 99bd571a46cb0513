package settings

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// A mystery's rules are hidden in the game itself, by [core.Rule.Hidden]. So a view or a report
// need not ask about a mystery: it can show a hidden rule's word and answers, but not its conditions.

// IsMystery reports whether any rule is hidden.
func (s Settings) IsMystery() bool { return s.Game.HiddenRules() != 0 }

// Task returns the task in force. Under a mystery the others would give the rules away.
func (s Settings) Task() Task {
	if s.IsMystery() {
		return Guess
	}
	return s.ChosenTask
}

// SetMystery hides every rule, or none.
func (s *Settings) SetMystery(on bool) {
	s.Game = s.Game.Revealed()
	if on {
		s.Game = s.Game.Hiding(s.Game.AllRules())
	}
	if s.ChosenTask == Guess {
		s.ChosenTask = Say
	}
}

// Reveal gives away rule i. After the last, a screen that shows the task stays on it.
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

// Guarding returns the settings with each rule hidden that shares a condition with a hidden rule of the mystery.
// A pupil's page stays as it was set.
func (s Settings) Guarding(mystery Settings) Settings {
	if s.Play.Pupil {
		return s
	}
	for _, secret := range (mystery.Game.HiddenRules() &^ mystery.Play.Guessing.Solved).Rules() {
		for i, rule := range s.Game.Rules {
			if rule.SharesACondition(mystery.Game.Rules[secret]) {
				s.Game = s.Game.Hiding(s.Game.HiddenRules().With(i))
				s.Play.Guessing.Solved = s.Play.Guessing.Solved.Without(i)
			}
		}
	}
	return s
}

// Knowing returns the mystery with that rule revealed, wherever it stands.
func (s Settings) Knowing(known core.Rule) Settings {
	for i, rule := range s.Game.Rules {
		if rule.SameConditions(known) {
			s.Reveal(i)
		}
	}
	return s
}

func (r *reader) readMystery(token string) error {
	lines, whole := unscramble(token)
	game, err := core.NewGame(lines...)
	if !whole || err != nil {
		return say.Problem("{text} is damaged; copy the whole link again", quoted(token))
	}
	r.Game.Rules = game.Rules
	r.SetMystery(true)
	r.given = nil
	return nil
}

func (r *reader) readKnown(text string) error {
	rule, err := r.ruleAt(text)
	r.Game = r.Game.Hiding(r.Game.HiddenRules() &^ rule)
	r.known |= rule
	return err
}

// readTask makes a mystery of the rules that are to be guessed, but for those that are known.
func (r *reader) readTask(text string) (err error) {
	r.ChosenTask, err = choose(text, Tasks)
	if r.ChosenTask == Guess {
		r.Game = r.Game.Hiding(r.Game.AllRules() &^ r.known)
	}
	if r.ChosenTask == Guess && r.IsMystery() {
		r.ChosenTask = Say
	}
	return err
}
