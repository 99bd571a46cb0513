package state

import (
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/tasks"
)

// These actions keep [State.Remembered] in step with the mystery that the user
// has set. One that the page supplies does not come through here.

// ToggleMystery hides every rule's conditions, or shows them all again.
func ToggleMystery(s *State) {
	setMystery(s, !s.IsMystery())
	remember(s, s.Settings)
}

// setMystery begins or ends a mystery. A new one starts with no answer shown and no guess made.
// It closes the editor, which shows a rule's conditions.
func setMystery(s *State, on bool) {
	s.SetMystery(on)
	if on {
		s.Present = s.Present.FromTheStart()
		s.Play.Guessing = tasks.Guessing{}
		s.Effects.NewRound = true
		s.Panel.Editor.Clear()
	}
}

// ChooseTask sets the task for Play and Sheet. Guessing makes a mystery of the
// rules, and the others ask before they end one.
func ChooseTask(s *State, task settings.Task) {
	wasSorting := s.ChosenTask == settings.Sort
	if task != settings.Guess {
		s.ChosenTask = task
	}
	// Say it and Sort it have one place in the link for their answers, and neither may take over the other's.
	if wasSorting != (s.ChosenTask == settings.Sort) {
		s.Play.Saying = s.Play.FromTheStart().Saying
		s.Effects.NewRound = true
	}
	switch {
	case task == settings.Guess && !s.IsMystery():
		ToggleMystery(s)
	case task != settings.Guess && s.IsMystery():
		s.Dialog = EndingMystery
	}
}

// EndMystery shows every rule, as the user has agreed to.
func EndMystery(s *State) {
	s.SetMystery(false)
	remember(s, s.Settings)
	s.Dialog = NoDialog
}

// RevealRule gives away rule i of a mystery.
func RevealRule(s *State, i int) {
	s.Reveal(i)
	StopGuarding(s, i)
}

// StopGuarding lets Back and Forward show rule i, which is now known.
func StopGuarding(s *State, i int) {
	mystery, _ := settings.FromQuery(s.Remembered)
	remember(s, mystery.Knowing(s.Game.Rules[i]))
}

func remember(s *State, mystery settings.Settings) {
	s.Remembered = ""
	if mystery.IsMystery() {
		s.Remembered = settings.Of(mystery.Exercise).Query()
	}
}
