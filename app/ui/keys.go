package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

// runShortcut runs the first of the screen's commands that has the key.
func (p *page) runShortcut(e app.Event) {
	current, key := p.model.screen(), browser.Key(e)
	if p.model.frame.blank && key != "Shift" { // Shift may be on its way to a capital B
		if key != "" { // the browser keeps its own shortcuts
			e.PreventDefault()
		}
		p.act(p.model.toggleBlank)
		return
	}
	if key != "F5" && (p.model.Dialog != state.NoDialog || controlWantsKey(e)) {
		return
	}
	if undo := p.model.undoTyping(widget.FieldAt(browser.Target(e))); key == "Escape" && undo != nil {
		p.apply(undo)
		return
	}
	for _, command := range current.Commands {
		if command.Action != nil && slices.Contains(command.Keys, say.Phrase(key)) {
			e.PreventDefault()
			if !command.Once || !browser.KeyIsHeld(e) {
				p.focusStage()
				p.act(command.Action)
			}
			return
		}
	}
}

// undoTyping returns what Escape undoes: the text of the field that it is pressed in, or else
// the rule in the editor. Outside a field the name is empty. It returns nil if there is nothing to undo.
func (m *model) undoTyping(field settings.Name) state.Action {
	switch {
	case m.Panel.HasText(field):
		return state.With(state.UndoTyping, field)
	case m.Panel.Editor.OK && field == "":
		return state.CancelEdit
	}
	return nil
}

// controlWantsKey reports whether the focused control has its own use for a key.
func controlWantsKey(e app.Event) bool {
	switch key, control := browser.Key(e), browser.Target(e); {
	case browser.IsTaken(e):
		return true
	case key == "Escape", key == "PageDown", key == "PageUp":
		return false
	case control.Within("#field-reveal"): // While it is empty, a clicker's keys pass through, but a letter never does.
		return control.Text() != "" || len(key) == 1
	default:
		presses := key == "Space" || key == "Enter"
		return control.Within("input, select, textarea") || presses && control.Within("button, summary, a")
	}
}
