// Package settings holds everything that a link says. Links, flags and the
// page's fields are all read here, so they share their names and messages.
package settings

import (
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/internal/ways"
)

// Settings is all that is needed to get the same screen back. Its fields are grouped by
// how long they last, so a change copies or resets whole groups and cannot miss a field.
type Settings struct {
	Preferences
	Assignment
	Display
	Place
	Progress
}

// Preferences last for the whole visit. Back, lessons and Things to try leave them as they are.
type Preferences struct {
	Lang   string // a language's code; none follows the browser
	Theme  Theme
	Syntax ways.Syntax
}

// Assignment is the exercise as the teacher has set it. A pupils' link has all of it.
type Assignment struct {
	core.Exercise
	Brief
	Cols    int
	Circles core.Matches // see [Settings.Circled]
}

// Brief is the part of an assignment that does not depend on its rules and numbers.
// It stays from one step of a lesson to the next.
type Brief struct {
	ChosenTask Task   // see [Settings.Task]
	Question   string // the teacher's own, which is never translated
	NoWords    bool   // see [Settings.Names]
	Spell      bool   // a plain number's answer is its name
	Level      tasks.Level
	Shuffle    int64 // the seed of the order in which numbers are asked; 0 asks them in turn
}

// Display is how the exercise is shown.
type Display struct {
	View       View
	Big        bool // the screen has the whole window
	ChosenPen  Pen  // see [Settings.Pen]
	NoNumerals bool // see [Settings.Face]
	Width      int  // see [Settings.PatternWidth]
	NoKey      bool // Worksheet prints no answer key
	Strict     bool // Check wants exactly what print writes
	Way        ways.ID
	Lesson     Lesson
	Pupil      bool          // the page shows the task, and nothing that gives it away
	Damaged    Maybe[string] // a pupil's token that cannot be read, so there is no task
}

// Place is what the user is looking at.
type Place struct {
	Top    int64               // index of the first number in view, or of any number on the big screen's page
	Marked Maybe[int64]        // the number whose reasons, or in Check whose fault, shows
	Chosen Maybe[core.Matches] // the legend's row whose numbers are picked out
	Try    Maybe[int64]        // the number that is followed through the listing in Code
}

// Progress is what the class or a pupil has done so far.
type Progress struct {
	Cards Cards
	Rings []int64 // the numbers that are ringed on the big screen
	Play  Answers
}

// Answers is how far a pupil has got in each task. The zero value is the start.
type Answers struct {
	Page      int          // of Colour it or Find the rule, from 0
	Saying    tasks.Saying // of Say it, or of Sort it
	Colouring tasks.Colouring
	Guessing  tasks.Guessing
}

// Default returns the settings of a link with no query.
func Default() Settings {
	classic := core.Classic()
	return Settings{
		Preferences: Preferences{Syntax: ways.Go},
		Assignment: Assignment{
			Exercise: core.Exercise{Game: classic.Game, Range: classic.Range},
			Brief:    Brief{ChosenTask: Say, Level: tasks.Easy},
			Cols:     usualCols,
		},
		Display: Display{View: Grid, ChosenPen: NoPen, Way: ways.All[0].ID},
	}
}

// Of returns the default settings, but for an exercise.
func Of(exercise core.Exercise) Settings {
	s := Default()
	s.Exercise = exercise
	return s
}

// Afresh returns the default settings, but for the visit's preferences.
func (s Settings) Afresh() Settings {
	fresh := Default()
	fresh.Preferences = s.Preferences
	return fresh
}

// InRange reports whether the range has n.
func (s Settings) InRange(n int64) bool {
	_, exact := s.Range.Index(n)
	return exact
}

// IndexOf returns the index of n in the range, or of the nearest number if the range lacks it.
func (s Settings) IndexOf(n int64) int64 {
	i, _ := s.Range.Index(n)
	return i
}

// CheckInRange returns an error if the range lacks n.
func (s Settings) CheckInRange(n int64) error {
	if i, exact := s.Range.Index(n); !exact {
		return say.Problem("{n} is not in {range}; the nearest is {nearest}",
			say.Number(n), say.Current.Range(s.Range), say.Number(s.Range.At(i)))
	}
	return nil
}

// PatternWidth returns the pattern's own columns, or else those that the user
// has given the grid. 0 keeps the picture roughly square.
func (s Settings) PatternWidth() int {
	if s.Width == 0 && s.Cols != usualCols {
		return s.Cols
	}
	return s.Width
}

// Preset returns the preset that has these rules, on or off. For other
// rules, and for a mystery, it returns the classic preset and false.
func (s Settings) Preset() (preset core.Preset, exact bool) { return s.PresetAmong(core.Presets()) }

// PresetAmong is [Settings.Preset] for a list of presets.
func (s Settings) PresetAmong(presets []core.Preset) (preset core.Preset, exact bool) {
	same := func(a, b core.Rule) bool { return a.Word == b.Word && a.SameConditions(b) && !a.IsHidden() }
	for _, p := range presets {
		if slices.EqualFunc(s.Game.Rules, p.Game.Rules, same) {
			return p, true
		}
	}
	return core.Classic(), false
}
