package state

import (
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/tasks"
)

// These actions keep [State.Remembered] in step with the mystery that the user has set.
// A mystery from Things to try or from New mystery is not remembered.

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
		restartCards(s)
		s.Play.Guessing = tasks.Guessing{}
		s.Panel.Editor.Clear()
	}
}

// ChooseTask sets the task for Play and Worksheet. Guessing makes a mystery of the
// rules, and the others ask before they end one.
func ChooseTask(s *State, task settings.Task) {
	wasSorting := s.ChosenTask == settings.Sort
	if task != settings.Guess {
		s.ChosenTask = task
	}
	// Say it and Sort it keep their answers in the same field, so changing between them clears it.
	if wasSorting != (s.ChosenTask == settings.Sort) {
		s.Play.Saying = tasks.Saying{}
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
	ForgetHidden(s, i)
}

// ForgetHidden takes rule i out of the tab's mystery, so that Back and Forward no longer hide it.
func ForgetHidden(s *State, i int) {
	mystery, _ := settings.FromQuery(s.Remembered)
	remember(s, mystery.RevealMatching(s.Game.Rules[i]))
}

func remember(s *State, mystery settings.Settings) {
	s.Remembered = ""
	if mystery.IsMystery() {
		s.Remembered = settings.Of(mystery.Exercise).Query()
	}
}
