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

// Limits that core does not set.
const (
	MaxCols   = 100
	MaxWidth  = 2000
	MaxListed = 400      // numbers for each of tap, cover and ring
	MaxQuery  = 16 << 10 // bytes
)

const usualCols = 10

// View is one of the page's screens.
type View string

// The views.
const (
	Grid    View = "grid"
	Pattern View = "pattern"
	Venn    View = "venn"
	Present View = "present" // one of the [Layouts], on the big screen with its answers hidden
	Play    View = "play"
	Sheet   View = "sheet"
	Code    View = "code"
	Check   View = "check"
)

// Spotlight is a picture that only [Present] has, so a link names it as a layout.
const Spotlight View = "spotlight"

// Layouts lists the pictures that can have their answers hidden.
var Layouts = []View{Grid, Spotlight, Venn}

// Views lists the views that a link can name.
var Views = []View{Grid, Pattern, Venn, Present, Play, Sheet, Code, Check}

// Task is what pupils do, in the play view or on a sheet.
type Task string

// The tasks.
const (
	Say    Task = "say"    // give each number's label
	Sort   Task = "sort"   // put each number in its region of the Venn
	Colour Task = "colour" // mark the numbers that meet a rule
	Guess  Task = "guess"  // find the rules of a mystery
)

// Tasks lists the tasks that a link can name.
var Tasks = []Task{Say, Sort, Colour, Guess}

// Theme is light or dark. None follows the system.
type Theme string

// Themes lists those that a link can name.
var Themes = []Theme{"", "light", "dark"}

// Preferences is what the user has chosen for the whole visit: Back and the lessons leave it as it is.
type Preferences struct {
	Theme Theme
	Lang  string // a language's code; none follows the browser
}

// Settings is all that is needed to get the same screen back.
type Settings struct {
	core.Exercise
	Preferences
	View       View
	Cols       int
	Top        int64  // index of the first number in view
	ChosenTask Task   // see [Settings.Task]
	NoWords    bool   // see [Settings.Names]
	NoNumerals bool   // see [Settings.Face]
	Question   string // the teacher's own, which is never translated
	Big        bool   // see [Settings.IsBig]
	Spell      bool   // a plain number's answer is its name
	Lesson     LessonSettings

	Legend  LegendSettings
	Present PresentSettings
	Rings   []int64 // the numbers that are ringed on the big screen
	Marker  bool    // a tap there rings a number
	Play    PlaySettings
	Code    CodeSettings

	Width   int          // of Pattern; see [Settings.PatternWidth]
	Circles core.Matches // of the Venn; see [Settings.Circled]
	NoKey   bool         // Sheet prints no answer key
	Strict  bool         // Check wants exactly what print writes
}

// IsBig reports whether the screen has the whole window. Present always does.
func (s Settings) IsBig() bool { return s.Big || s.View == Present }

// Round returns the part of the exercise that pupils play. Sort it has only the rules that have a circle.
func (s Settings) Round() tasks.Round {
	round := tasks.NewRound(s.Game, s.Range)
	round.NoWords = s.NoWords
	if s.Task() == Sort {
		return round.ToSort(s.Circled())
	}
	return round
}

// InRange reports whether the range has n.
func (s Settings) InRange(n int64) bool {
	_, exact := s.Range.Index(n)
	return exact
}

// CheckInRange says so if the range lacks n.
func (s Settings) CheckInRange(n int64) error {
	if i, exact := s.Range.Index(n); !exact {
		return say.Problem("{n} is not in {range}; the nearest is {nearest}",
			say.Number(n), say.Range(s.Range), say.Number(s.Range.At(i)))
	}
	return nil
}

// LegendSettings belong to the legend and the reasons beside it.
type LegendSettings struct {
	Chosen    Maybe[core.Matches] // the row whose numbers are picked out
	Explained Maybe[int64]        // the number whose reasons, or in Check whose fault, shows
}

// PatternWidth returns the pattern's own columns, or else those that the user
// has given the grid. 0 keeps the picture roughly square.
func (s Settings) PatternWidth() int {
	if s.Width == 0 && s.Cols != usualCols {
		return s.Cols
	}
	return s.Width
}

// PlaySettings belong to Play.
type PlaySettings struct {
	Pupil     bool          // the page shows the task, and nothing that gives it away
	Damaged   Maybe[string] // a pupil's token that cannot be read, so there is no task
	Level     tasks.Level
	Page      int          // of the colouring or the mystery, from 0
	Saying    tasks.Saying // of Say it, or of Sort it
	Colouring tasks.Colouring
	Guessing  tasks.Guessing
}

// FromTheStart returns the same tasks, with no progress made.
func (p PlaySettings) FromTheStart() PlaySettings {
	return PlaySettings{Pupil: p.Pupil, Level: p.Level, Saying: tasks.Saying{Shuffle: p.Saying.Shuffle}}
}

// CodeSettings belong to Code.
type CodeSettings struct {
	Way    ways.ID
	Syntax ways.Syntax
	Try    Maybe[int64] // the number given to the way
}

// Default returns the settings of a link with no query.
func Default() Settings {
	classic := core.Classic()
	return Settings{
		Exercise:   core.Exercise{Game: classic.Game, Range: classic.Range},
		View:       Grid,
		Cols:       usualCols,
		ChosenTask: Say,
		Present:    PresentSettings{Layout: Grid},
		Play:       PlaySettings{Level: tasks.Easy},
		Code:       CodeSettings{Way: ways.All[0].ID, Syntax: ways.Go},
	}
}

// Marked returns the number that the current view has singled out. A link has
// one name for it, though each view has its own use for it.
func (s Settings) Marked() Maybe[int64] { return *s.marked() }

// SetMarked changes what [Settings.Marked] returns.
func (s *Settings) SetMarked(n Maybe[int64]) { *s.marked() = n }

func (s *Settings) marked() *Maybe[int64] {
	if s.View == Present {
		return &s.Present.Visited
	}
	return &s.Legend.Explained
}

// Preset returns the preset that has these rules, on or off. Other rules, and
// a mystery, count as a change to the classic preset.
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
