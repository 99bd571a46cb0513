package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

// Cursor is the cell of a picture that the keyboard is on.
//
// On the big screen a clicker sends the arrow keys and Space. So there the cursor
// stays off until Enter switches it on, and Escape, PageUp or PageDown switches it off again.
type Cursor struct {
	Index int64 // among the picture's cells
	On    bool  // it matters only where there is a clicker
}

// Press is what a key has done to a cursor.
type Press uint8

// The presses.
const (
	Ignored  Press = iota
	Switched       // the cursor was switched on or off
	Moved
	Tapped // the key stands for a tap on the cursor's cell
)

func hasClicker(s state.Scene) bool { return s.Big && s.View.IsPicture() }

// Shows reports whether the arrow keys move the cursor.
func (c *Cursor) Shows(s state.Scene) bool { return c.On || !hasClicker(s) }

// Press handles a key in a picture whose cells are laid out as a table.
// If the key moves or taps, nothing else on the page acts on it.
func (c *Cursor) Press(e app.Event, s state.Scene, cells layout.Table) Press {
	key := browser.Key(e)
	isClickers := key == "Escape" || key == "PageUp" || key == "PageDown"
	to, moves := cells.Move(c.Index, key)
	switch {
	case !c.Shows(s) && key == "Enter", c.On && hasClicker(s) && isClickers:
		c.On = !c.On
		return Switched
	case !c.Shows(s):
		return Ignored
	case moves:
		e.PreventDefault()
		c.Index = to
		return Moved
	case key == "Enter" || key == "Space":
		e.PreventDefault()
		if !browser.KeyIsHeld(e) {
			return Tapped
		}
	}
	return Ignored
}
