package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// editor changes rule i with ordinary controls, if it is open there.
func editor(s state.State, do widget.Dispatch, i int) app.UI {
	if !s.Editing(i) {
		return widget.Nothing()
	}
	draft, last := s.Panel.Editor.Value.Draft, len(s.Game.Rules)-1
	setWord := func(text string, by widget.Edit) {
		change := func(d *state.Draft) { d.Word = text }
		do.Act(state.With(state.Revise, state.Revision{Change: change, Unfinished: by == widget.Typing}))
	}
	return app.Li().Class("editor-row").Body(widget.Group("editor stack", "Rule editor",
		widget.Conditions{Draft: draft, Revise: state.Revise, Do: do}.View(),
		widget.Div("word-field").Body(
			app.Label().For(state.WordID).Text(say.Text("Word")),
			widget.TextInput(app.Input().ID(state.WordID), draft.Word, setWord),
		),
		widget.Div("actions").Body(
			widget.Problem("rule-problem", say.Sentence(draft.Problem)),
			do.IconButton("Move up", widget.IconUp, state.With(state.MoveRule, -1)).
				ID(state.MoveUpID).Aria("disabled", i == 0),
			do.IconButton("Move down", widget.IconDown, state.With(state.MoveRule, +1)).
				ID(state.MoveDownID).Aria("disabled", i == last),
			do.Button("Remove", state.RemoveRule).Class("quiet").Aria("disabled", last == 0),
			do.Button("Done", state.CloseEditor).Class("primary"),
		),
	).OnKeyDown(do.OnEnter(state.CloseEditor)))
}
