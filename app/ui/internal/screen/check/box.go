package check

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

// The box holds the pasted output while the verdict is for that. While a file's verdict shows, the box is empty.

const pasteID = "output"

// paste sets the pasted output, and turns to it.
func (m *Model) paste(_ *state.State, text string) {
	m.pasted = text
	m.chosen = nil
	m.refusal = ""
}

// longestPaste is in bytes. A browser takes seconds to lay out much more in a field.
const longestPaste = 30_000

// pasteLong takes a long text as a file, in the place of the last such. It replaces what the box held.
func (m *Model) pasteLong(s *state.State, text string) {
	const name = "Pasted text"
	others := slices.DeleteFunc(slices.Clone(m.files), func(file *output) bool { return file.file == name })
	m.addTo(s, others, []output{{file: name, data: text}})
	if m.refusal == "" {
		m.pasted = ""
	}
}

func (m *Model) emptyBox(s *state.State) {
	m.pasted = ""
	m.choose(s, nil)
	s.Effects.Focus = pasteID
}

// fillBox sets the text of the box. go-app does not, since it would do so at every render.
func (m *Model) fillBox() { browser.ByID(pasteID).SetText(widget.TextIf(m.chosen == nil, m.pasted)) }

func (m *Model) box(do widget.Dispatch) app.UI {
	invitation := "Paste it here, or drop files or a folder anywhere." +
		widget.TextIf(m.files == nil, " Nothing leaves this browser.")
	onPaste := func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate()
		do.Act(state.With(m.paste, browser.Target(e).Text()))
	}
	beforePaste := func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate()
		if text := browser.Inserted(e); len(text) > longestPaste {
			e.PreventDefault()
			do.Act(state.With(m.pasteLong, text))
		}
	}
	return app.Textarea().ID(pasteID).Spellcheck(false).Placeholder(invitation).
		OnInput(onPaste).On("beforeinput", beforePaste)
}

// boxHeading has the box's label, and what can be done with a pasted output.
func (m *Model) boxHeading(do widget.Dispatch) app.UI {
	button := do.Button("Empty the box", m.emptyBox)
	if m.chosen != nil {
		button = do.Button("Show what you pasted", state.With(m.choose, nil))
	}
	return widget.Div("box-heading").Body(
		app.Label().For(pasteID).Text("A program's output"),
		widget.If(m.pasted != "", button.Class("link")),
	)
}
