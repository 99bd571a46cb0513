// Package screen says what the frame needs to know about a screen. Each screen is
// a package below this one, with its model, view, style sheet and tests.
package screen

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/widget"
)

// Screen is a screen as it stands now. Only View is required.
type Screen struct {
	Help       say.Phrase
	Panel      panel.Contents
	Commands   []widget.Command // its keys come before the common ones
	TakesFocus bool             // once a key or a button has acted, the focus goes to the stage

	Skip Skip // if it is not to the stage

	Page settings.Maybe[state.Page] // of a picture that has pages
	// The big screen fills these in, for a clicker to step through.
	Next, Back state.Action
	More       []widget.Command // in the menu

	View  func(state.Scene, widget.Dispatch) app.UI
	Sized bool // the view needs the size of the stage

	// These touch the browser.
	DrawAhead func(state.Scene) (changed bool) // paints a canvas, which is far quicker than a render
	Enter     func()                           // after its first render
	Settle    func()                           // after the render that follows an action
	Show      func(index int64)                // for [state.Effects.Show], after the render

	Picture   func() widget.File
	Paper     func() painter.HTML // what it prints, if that is not the screen itself
	ForPupils bool                // Share starts on the pupils' link
	OwnRules  bool                // it does not show the page's rules
}

// Skip is the link that takes the keyboard past the header and the panel.
type Skip struct {
	Label say.Phrase
	To    string // a selector
}
