// Package present is the screen that hides the answers from a class, and reveals them one by one.
package present

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// Model is what Present holds beyond the link.
type Model struct {
	editing bool // the rule editor was open after the last action
}

var calledOut = &state.Field{Name: "reveal", Label: "Reveal a number", Find: func(s *state.State, n int64) bool {
	reveal(s, n)
	return false // the field is left empty for the next
}}

// Screen describes Present to the frame.
func Screen(s state.Scene) screen.Screen {
	commands := []widget.Command{
		{Label: "Show all", Class: "quiet", Action: showAll},
		{
			Label: "Spotlight", Class: "quiet", Help: "One number at a time", Keys: []say.Phrase{"S"},
			Action: toggleSpotlight, Pressed: settings.Some(s.Present.Spotlight),
		},
		{Label: "More", Class: "quiet opens", Action: state.With(state.OpenDialog, state.Menu)},
	}
	described := screen.Screen{
		Help:     "The answers start hidden. Reveal them in turn with a clicker, or tap any cell.",
		Panel:    panel.Contents{Controls: true, Across: panel.Columns(s.Settings), Faces: true},
		Commands: commands,
		Next:     state.UnlessFault(next),
		Back:     back,
		Tools: func(do widget.Dispatch) app.UI {
			return widget.Div("tools").Body(append(do.Buttons(commands), pager(s, do))...)
		},
		More:   []widget.Command{{Label: "Hide all", Action: hideAll}},
		View:   view,
		Sized:  true,
		Settle: fitReasons,
	}
	if !s.Present.Spotlight {
		described.Settle = func() { widget.ShowInStage(".ringed") }
		described.Panel.Find = calledOut
	}
	return described
}

// Update moves the focus back to the cards when the editor closes.
func (m *Model) Update(s *state.State) {
	if s.View != settings.Present {
		*m = Model{}
		return
	}
	if m.editing && !s.Panel.Editor.OK {
		s.Effects.Focus = widget.StageID
	}
	m.editing = s.Panel.Editor.OK
}

func toggleSpotlight(s *state.State) {
	s.Present.Spotlight = !s.Present.Spotlight
	s.Present.Asking = false
}
