package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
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
