package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// The browser keeps each task's round. Whenever the page's round differs from that, the page takes no answer until
// the pupil has chosen Carry on or Start again. It never carries on unasked, since the tablet may be another pupil's.

const carryOnID = "carry-on"

// isAsking reports whether the pupil must choose between Carry on and Start again.
func (m *Model) isAsking(s state.Scene) bool { return m.wantsRestart || s.KeepsAnotherRound() }

// focusQuestion moves the focus to the question when that appears, unless the teacher is typing.
func (m *Model) focusQuestion(s *state.State) {
	asking := s.View == settings.Play && m.isAsking(s.Scene) && !s.Panel.IsTyping()
	if asking && !m.focused {
		s.Effects.Focus = carryOnID
	}
	m.focused = asking
}

// move makes an action one of the pupil's moves. Only a move changes the kept
// round, so opening a link or going back to one never does.
func (m *Model) move(action state.Action) state.Action {
	return func(s *state.State) {
		if m.isAsking(s.Scene) {
			s.Effects.Focus = carryOnID
			return
		}
		before := state.RoundOf(s.Settings)
		action(s)
		if state.RoundOf(s.Settings) != before {
			state.KeepRound(s)
		}
	}
}

// askToRestart leads to the question, so that one tap drops nothing.
func (m *Model) askToRestart(s *state.State) { m.wantsRestart = state.RoundOf(s.Settings).IsBegun() }

func (m *Model) resume(s *state.State) {
	state.ResumeRound(s)
	m.afterQuestion(s)
}

func (m *Model) restart(s *state.State) {
	s.Play = s.Play.With(settings.Answers{}, s.Task())
	state.KeepRound(s)
	s.MakeStep()
	m.afterQuestion(s)
}

// afterQuestion drops whatever was begun, and moves the focus to the task.
func (m *Model) afterQuestion(s *state.State) {
	*m = Model{}
	s.Effects.Focus = widget.StageID
}

// question stands above the task, which stays in view.
func (m *Model) question(do widget.Dispatch) app.UI {
	const textID = "offer-text"
	return widget.Div("offer").Role("group").Aria("labelledby", textID).Body(
		app.P().ID(textID).Text(say.Text("This task was already begun. Carry on, or start again?")),
		do.Button("Carry on", m.resume).ID(carryOnID).Class("primary"),
		do.Button("Start again", m.restart),
	)
}

// restartButton is there throughout a round, except while the question has its own.
func (m *Model) restartButton(s state.Scene, do widget.Dispatch, asking bool) app.UI {
	return do.Button("Start again", m.askToRestart).Class("restart", widget.TextIf(asking, "spent")).
		Aria("disabled", !state.RoundOf(s.Settings).IsBegun())
}
