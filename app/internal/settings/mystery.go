package settings

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/rules"
	"fizzbuzz/app/internal/say"
)

// This file alone decides what a mystery may show. Its words, colours and
// answers show; its conditions do not, nor does anything worked out from them.

// IsMystery reports whether any rule is hidden.
func (s Settings) IsMystery() bool { return s.hidden != 0 }

// Hides reports whether rule i is hidden.
func (s Settings) Hides(i int) bool { return s.hidden.Has(i) }

// MayExplain reports whether the page may say what follows from the
// conditions: a common multiple, a preset's title, the cause of a mistake.
func (s Settings) MayExplain() bool { return !s.IsMystery() }

// MayEdit reports whether rules can be added or edited. The editor shows the
// conditions, and moving a rule would change which one is hidden.
func (s Settings) MayEdit() bool { return !s.IsMystery() }

// Describe says rule i in words, unless it is hidden.
func (s Settings) Describe(i int) string {
	if s.Hides(i) {
		return say.Text("follows a mystery rule")
	}
	return say.Rule(s.Game.Rules[i])
}

// Reason says why n does or does not meet rule i, unless that is hidden.
func (s Settings) Reason(i int, n int64) string {
	rule := s.Game.Rules[i]
	switch {
	case !s.Hides(i):
		return say.Reason(rule, n)
	case rule.Holds(n):
		return say.Text("fits the mystery rule")
	}
	return say.Text("does not fit the mystery rule")
}

// Task returns the task in force. Under a mystery the other two would give the rules away.
func (s Settings) Task() Task {
	if s.IsMystery() {
		return Guess
	}
	return s.ChosenTask
}

// SetMystery hides every rule, or none.
func (s *Settings) SetMystery(on bool) {
	s.hidden = 0
	if on {
		s.hidden = s.Game.AllRules()
	}
	if s.ChosenTask == Guess {
		s.ChosenTask = Say
	}
}

// WithoutMystery returns the settings with every rule on show: for a pupil who has
// solved them all, or a printed answer key.
func (s Settings) WithoutMystery() Settings {
	s.hidden = 0
	return s
}

// Reveal gives away rule i. After the last, a screen that shows the task stays on it.
func (s *Settings) Reveal(i int) {
	s.hidden = s.hidden.Without(i)
	if !s.IsMystery() && (s.View == Play || s.View == Sheet) {
		s.ChosenTask = Guess
	}
}

// Unsolved returns the rules that a pupil has still to find.
func (s Settings) Unsolved() core.Matches {
	return s.hidden & s.Game.RulesOn() &^ s.Play.Guessing.Solved
}

// HidesMoreThan reports whether a mystery has begun since the old settings.
func (s Settings) HidesMoreThan(old Settings) bool { return s.hidden&^old.hidden != 0 }

// Guarding returns the settings with each rule hidden that shares a condition with a hidden rule of the mystery.
// A pupil's page stays as it was set.
func (s Settings) Guarding(mystery Settings) Settings {
	if s.Play.Pupil {
		return s
	}
	for _, secret := range (mystery.hidden &^ mystery.Play.Guessing.Solved).Rules() {
		for i, rule := range s.Game.Rules {
			if rules.ShareACondition(rule, mystery.Game.Rules[secret]) {
				s.hidden = s.hidden.With(i)
				s.Play.Guessing.Solved = s.Play.Guessing.Solved.Without(i)
			}
		}
	}
	return s
}

// Knowing returns the mystery with that rule revealed, wherever it stands.
func (s Settings) Knowing(known core.Rule) Settings {
	for i, rule := range s.Game.Rules {
		if rules.SameConditions(rule, known) {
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
	r.hidden &^= rule
	r.known |= rule
	return err
}

// readTask makes a mystery of the rules that are to be guessed, but for those that are known.
func (r *reader) readTask(text string) (err error) {
	r.ChosenTask, err = choose(text, Tasks)
	if r.ChosenTask == Guess {
		r.hidden = r.Game.AllRules() &^ r.known
	}
	if r.ChosenTask == Guess && r.IsMystery() {
		r.ChosenTask = Say
	}
	return err
}
