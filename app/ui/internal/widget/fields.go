package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

// Fields shows fields side by side, with their messages below.
func Fields(s state.State, do Dispatch, fields ...*state.Field) app.HTMLDiv {
	var boxes, messages []app.UI
	for _, field := range fields {
		changed := func(text string, by Edit) {
			switch by {
			case Typing:
				do.Apply(state.With(field.Type, text))
			case Entered:
				do.Act(state.With(field.Commit, text))
			default: // Committing may redraw the cell that is being clicked, so it waits for the click.
				browser.AfterClick(func() { do.Apply(state.CommitFields) })
			}
		}
		box, message := Field("field-"+string(field.Name), field.Label, field.Placeholder, field.Shows(s), changed)
		box = box.DataSet("field", field.Name)
		if field.Lead != "" {
			box = box.DataSet("lead", say.Text(field.Lead))
		}
		if s.Panel.Editor.OK { // Moving from the editor to a field keeps the rule.
			box = box.On("focusin", do.WhileTyping().Handler(state.KeepEdit))
		}
		// A long number gets a row to itself, but not while it is being typed.
		boxes = append(boxes, box.Class(TextIf(len(field.Setting(s.Settings)) > 9, "long")))
		messages = append(messages, message)
	}
	return Div("fields").Body(append(boxes, messages...)...)
}

// FieldAt returns the name of the field that an element is in, or no name.
func FieldAt(element browser.Element) settings.Name {
	return settings.Name(element.Closest("[data-field]").Data("field"))
}

// Field is a text field under its label, and the message about its text.
func Field(id string, label, placeholder say.Phrase, shown state.Typed, changed Changed) (app.HTMLDiv, app.UI) {
	input, problem := app.Input().ID(id).Aria("invalid", shown.Problem != nil), ""
	if placeholder != "" {
		input = input.Attr("placeholder", say.Text(placeholder))
	}
	if shown.Problem != nil {
		input = input.Aria("describedby", id+"-problem")
		problem = say.Text("{field}: {message}", say.Text(label), say.Error(shown.Problem))
	}
	box := Div("field", id).Body(app.Label().For(id).Text(say.Text(label)), TextInput(input, shown.Text, changed))
	return box, Problem(id+"-problem", problem)
}
