package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/state"
)

// Command is something that the user can ask for. One table of them feeds the
// buttons, the shortcuts and the help panel.
type Command struct {
	Label  say.Phrase // of its button, if it has one
	Class  string
	Help   say.Phrase
	Keys   []say.Phrase // as browser.Key names them
	Once   bool         // holding its key down does not repeat it
	Action state.Action // nil for keys that an element handles itself
}

// The keys that clickers send.
var (
	ForwardKeys = []say.Phrase{"PageDown", "Right", "Down", "Space"}
	BackKeys    = []say.Phrase{"PageUp", "Left", "Up"}
)

// MovingKeys lists the keys that the grid and the pattern handle themselves.
var MovingKeys = []Command{
	{Help: "Move from number to number", Keys: []say.Phrase{"Left", "Right", "Up", "Down"}},
	{Help: "Move a page, or to either end", Keys: []say.Phrase{"PageUp", "PageDown", "Home", "End"}},
	{Help: "Explain the number in the grid", Keys: []say.Phrase{"Enter"}},
}

// Buttons returns a button for each command that has a label.
func (do Dispatch) Buttons(commands []Command) (buttons []app.UI) {
	for _, c := range commands {
		if c.Label != "" {
			buttons = append(buttons, do.Button(c.Label, c.Action).Class(c.Class))
		}
	}
	return buttons
}
