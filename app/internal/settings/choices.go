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

// Pen is what a tap or a drag does on the big screen. Its values are those of "marker" in a link.
type Pen string

// The pens.
const (
	NoPen Pen = "0"     // turns a face-down card up, or opens a face-up card's reasons
	Ring  Pen = "1"     // rings a number, or takes its ring off
	Cover Pen = "cover" // turns a card down, or up again
)

var pens = []Pen{NoPen, Ring, Cover}

// Theme is light or dark. None follows the system.
type Theme string

// Themes lists those that a link can name.
var Themes = []Theme{"", "light", "dark"}
