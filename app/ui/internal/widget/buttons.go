package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
)

// Repeats is the class of a button that counts both taps of a double tap.
const Repeats = "every-tap"

// Button is a button with text. For a label that is no phrase, give none and set its Text.
func Button(label say.Phrase, click app.EventHandler) app.HTMLButton {
	return app.Button().Type("button").Text(say.Text(label)).OnClick(click, Fresh())
}

// Button is a button that dispatches an action.
func (do Dispatch) Button(label say.Phrase, action state.Action) app.HTMLButton {
	return Button(label, do.Handler(action))
}

// IconButton is a button with a picture in the place of its label.
func IconButton(label say.Phrase, icon IconPath, click app.EventHandler, values ...string) app.HTMLButton {
	name := say.Text(label, values...)
	return Button("", click).Class("quiet icon-button").Aria("label", name).Title(name).Body(Icon(icon))
}

// IconButton is one that dispatches an action.
func (do Dispatch) IconButton(label say.Phrase, icon IconPath, action state.Action, values ...string) app.HTMLButton {
	return IconButton(label, icon, do.Handler(action), values...)
}

// Choice is one of a row of buttons, of which some are pressed.
func (do Dispatch) Choice(label say.Phrase, pressed bool, action state.Action) app.HTMLButton {
	return do.Button(label, action).Aria("pressed", pressed)
}

// Switch is on or off. It is a button because go-app cannot keep a checkbox in
// step with the state.
func (do Dispatch) Switch(label say.Phrase, on bool, action state.Action) app.HTMLButton {
	return do.Button("", action).Class("switch").Role("switch").Aria("checked", on).
		Body(app.Span().Class("track"), Span("switch-label", say.Text(label)))
}

// Pages is a place among pages of the same size. First is an index.
type Pages struct{ First, Size, Total int64 }

// Pager steps through pages, where there is more than one. turnTo is given the
// first index of the new page.
func (do Dispatch) Pager(numbers core.Range, p Pages, turnTo func(s *state.State, first int64)) app.UI {
	lastPage := (p.Total - 1) / p.Size * p.Size
	previous, next := state.With(turnTo, max(p.First-p.Size, 0)), state.With(turnTo, min(p.First+p.Size, lastPage))
	return If(p.Size < p.Total, Div("pager").Body(
		do.IconButton("Previous page", IconLeft, previous).Class(Repeats).Aria("disabled", p.First == 0),
		Span("", say.Range(numbers.Slice(p.First, p.Size))),
		do.IconButton("Next page", IconRight, next).Class(Repeats).Aria("disabled", p.First == lastPage),
	))
}

// Command is something that the user can ask for. One table of them feeds the
// buttons, the shortcuts and the help panel.
type Command struct {
	Label   say.Phrase // of its button, if it has one
	Class   string
	Icon    IconPath
	Pressed settings.Maybe[bool] // for a command that toggles
	Help    say.Phrase
	Keys    []say.Phrase // as browser.Key names them
	Once    bool         // holding its key down does not repeat it
	Action  state.Action // nil for keys that an element handles itself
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
		button := do.Button(c.Label, c.Action).Class(c.Class)
		if c.Icon != "" {
			button = do.IconButton(c.Label, c.Icon, c.Action).Class(c.Class)
		}
		if c.Pressed.OK {
			button = button.Aria("pressed", c.Pressed.Value)
		}
		if c.Label != "" {
			buttons = append(buttons, button)
		}
	}
	return buttons
}

// IconPath is the outline of an icon, in a box of 24 by 24.
type IconPath string

// The icons.
const (
	IconClose IconPath = "M6 6l12 12M18 6L6 18"
	IconLeft  IconPath = "M15 5l-7 7 7 7"
	IconRight IconPath = "M9 5l7 7-7 7"
	IconUp    IconPath = "M12 19V5M6 11l6-6 6 6"
	IconDown  IconPath = "M12 5v14M6 13l6 6 6-6"
	IconMinus IconPath = "M6 12h12"
	IconPlus  IconPath = "M6 12h12M12 6v12"
)

// SVG is an element of a drawing.
func SVG(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }

// Icon draws an icon, which screen readers pass over.
func Icon(path IconPath) app.UI {
	return SVG("svg").Class("icon").Attr("viewBox", "0 0 24 24").Aria("hidden", true).
		Body(SVG("path").Attr("d", string(path)))
}
