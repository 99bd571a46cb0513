// Package widget holds the page's small parts (buttons, fields, the scrolling grid and
// dialogs), and the workarounds for go-app that they need.
package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/state"
)

// Dispatch hands actions to the page.
type Dispatch struct {
	Act    func(state.Action) // commits any typed text, and then applies the action
	Apply  func(state.Action) // applies the action alone, as typing needs
	Record func(state.Action) // changes the link and draws nothing, as scrolling needs
}

// WhileTyping is for the editor's own controls, which leave it open.
func (do Dispatch) WhileTyping() Dispatch { return Dispatch{Act: do.Apply, Apply: do.Apply} }

// Handler returns an event handler that dispatches the action.
func (do Dispatch) Handler(action state.Action) app.EventHandler {
	return func(ctx app.Context, _ app.Event) {
		ctx.PreventUpdate() // The page decides when to render.
		do.Act(action)
	}
}

var lastScope int

// Fresh makes go-app replace an event handler on every render. It compares
// handlers by their code, so a closure would keep its old captures.
func Fresh() app.EventOption {
	lastScope++
	return app.EventScope(lastScope)
}

// If leaves empty text in the place of what is absent. go-app pairs old and
// new elements by position, so its siblings must not shift.
func If(condition bool, part app.UI) app.UI {
	if condition {
		return part
	}
	return Nothing()
}

// Nothing is empty text, which keeps the position of an absent element. See [If].
func Nothing() app.UI { return app.Text("") }

// Div is a div with classes. An empty class is left out.
func Div(classes ...string) app.HTMLDiv { return app.Div().Class(classes...) }

// Span is text with a class.
func Span(class, text string) app.HTMLSpan { return app.Span().Class(class).Text(text) }

// Caption is a paragraph of small print.
func Caption(p say.Phrase, values ...string) app.HTMLP {
	return app.P().Class("caption").Text(say.Text(p, values...))
}

// Bold is a phrase with its first value, a rule's word, in bold.
func Bold(p say.Phrase, word string, others ...string) []app.UI {
	before, after := say.Around(p, others...)
	return []app.UI{app.Text(before), app.Strong().Text(word), app.Text(after)}
}

// Group is controls that screen readers announce together.
func Group(class string, label say.Phrase, controls ...app.UI) app.HTMLDiv {
	return Div(class).Role("group").Aria("label", say.Text(label)).Body(controls...)
}

// Chooser is a row of choices under their name.
func Chooser(label say.Phrase, choices ...app.UI) app.UI {
	return Div("chooser").Body(Caption(label).Aria("hidden", true), Group("choices", label, choices...))
}

// Problem shows a message about bad input, if there is one.
func Problem(id, message string) app.UI {
	return If(message != "", app.P().ID(id).Class("problem").Role("alert").Text(message))
}

// Meter shows how much of some work is done.
func Meter(label string, done, total int64) app.UI {
	share := float64(done) / float64(total)
	return Div("meter").Role("progressbar").Aria("label", label).Aria("valuenow", int(100*share)).
		Style("--done", "%f", share)
}

// UntilReady disables controls in the prerendered page, where they cannot work.
func UntilReady(class string, controls ...app.UI) app.UI {
	return app.FieldSet().Class(class).Disabled(app.IsServer).Body(controls...)
}

// TextIf returns the text, or nothing.
func TextIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
