package widget

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

// controlled keeps a form control's value equal to the state's. go-app alone
// cannot: it never clears a field, compares with its last render rather than
// with the control, and may set a slider's value before its limits.
type controlled struct {
	app.Compo
	Value   string
	Control func(report app.EventHandler) app.UI
	Changed Changed
}

// Changed is called for each change to a control.
type Changed func(value string, by Edit)

// Edit is how far the user has got with a control.
type Edit uint8

// The edits.
const (
	Typing  Edit = iota // the user is still typing or dragging
	Left                // the user has left the field, or let go of the slider
	Entered             // the user has pressed Enter
)

func (c *controlled) Render() app.UI { return c.Control(c.report) }

func (c *controlled) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	c.OnUpdate(ctx)
}

func (c *controlled) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) { browser.Of(c).SetText(c.Value) })
}

func (c *controlled) report(ctx app.Context, e app.Event) {
	ctx.PreventUpdate() // The page decides when to render.
	switch kind, value := browser.Kind(e), browser.Target(e).Text(); {
	case kind == "input":
		c.Changed(value, Typing)
	case kind == "change" && browser.Target(e).Within("[type=text]"):
		browser.WhenReleased(func() { c.Changed(value, Left) })
	case kind == "change":
		c.Changed(value, Left)
	case browser.Key(e) == "Enter":
		e.PreventDefault() // The focus may move to a button, which the same key would then press.
		c.Changed(value, Entered)
	}
}

// TextInput makes input show text, and reports what the user types in it.
func TextInput(input app.HTMLInput, text string, changed Changed) app.UI {
	return &controlled{Value: text, Changed: changed, Control: func(report app.EventHandler) app.UI {
		return input.Type("text").Attr("value", text).
			Attr("autocomplete", "off").Attr("autocapitalize", "off").Spellcheck(false).
			OnInput(report).OnChange(report).OnKeyDown(report)
	}}
}

// Option is one line of a dropdown.
type Option struct{ Value, Label string }

// Dropdown fills menu with options, and reports the value that the user chooses.
func Dropdown(menu app.HTMLSelect, chosen string, options []Option, choose func(value string)) app.UI {
	return &controlled{
		Value:   chosen,
		Changed: func(value string, _ Edit) { choose(value) },
		Control: func(report app.EventHandler) app.UI {
			var lines []app.UI
			for _, option := range options {
				lines = append(lines, app.Option().Attr("value", option.Value).Text(option.Label))
			}
			return menu.OnChange(report).Body(lines...)
		},
	}
}

// Slider moves from 1 to most.
func (do Dispatch) Slider(label say.Phrase, at, most int, move func(*state.State, int)) app.UI {
	at = min(at, most)
	return &controlled{
		Value: strconv.Itoa(at),
		Changed: func(value string, by Edit) {
			stop, err := strconv.Atoi(value)
			if by == Left {
				do.Act(state.EndGesture)
			} else if err == nil {
				do.Act(state.With(move, stop))
			}
		},
		Control: func(report app.EventHandler) app.UI {
			return app.Input().Type("range").Aria("label", say.Text(label)).
				Attr("min", 1).Attr("max", most).Attr("value", at).OnInput(report).OnChange(report)
		},
	}
}

// OnEnter returns a key handler that dispatches the action for Enter in a text field.
func (do Dispatch) OnEnter(action state.Action) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate()
		if browser.Key(e) == "Enter" && browser.Target(e).Within("input") {
			e.PreventDefault()
			do.Act(action)
		}
	}
}
