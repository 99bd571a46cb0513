package code

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

// copyReport says how the last copy went. It shows for as long as the listing is the one that was copied.
type copyReport struct{ source, text string }

// copyButton copies from a field that is out of sight. If the browser refuses, the field's text is left selected.
func (m *Model) copyButton(do widget.Dispatch, source string) app.UI {
	const fieldID = "source"
	report := func(s *state.State, copied bool) {
		m.copied = copyReport{source, "The browser refused to copy. The listing is selected: press Ctrl+C or ⌘C."}
		s.Effects.Focus = fieldID
		if copied {
			m.copied.text = "Copied."
			s.Effects.Focus = widget.StageID
		}
	}
	copySource := func() {
		field := browser.Find("#" + fieldID)
		field.SetText(source)
		field.Copy(func(copied bool) { do.Apply(state.With(report, copied)) })
	}
	return widget.Div("copy-listing").Body(
		do.Button("", state.Calling(copySource)).Text("Copy"),
		app.Textarea().ID(fieldID).Class("unseen").ReadOnly(true).TabIndex(-1).Aria("label", "The text to copy"),
		app.P().Role("status").Text(widget.TextIf(m.copied.source == source, m.copied.text)),
	)
}
