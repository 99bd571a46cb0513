package settings

import "slices"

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
	Grid      View = "grid"
	Spotlight View = "spotlight"
	Venn      View = "venn"
	Pattern   View = "pattern"
	Play      View = "play"
	Sheet     View = "sheet"
	Code      View = "code"
	Check     View = "check"
)

// Pictures lists the views that are a picture of the numbers.
var Pictures = []View{Grid, Spotlight, Venn, Pattern}

// IsPicture reports whether the view is one of the [Pictures].
func (v View) IsPicture() bool { return slices.Contains(Pictures, v) }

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
