package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/paper"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// stepForward goes on to the lesson's next step, if it has one.
func (m *model) stepForward(s *state.State) {
	if next := s.Lesson.Step + 1; next < len(s.Steps()) {
		m.goToStep(s, m.stepAt(s.Settings, next))
	}
}

// stepBack returns to the step before, with its answers showing.
func (m *model) stepBack(s *state.State) {
	if s.Lesson.Step == 0 {
		return
	}
	back := m.stepAt(s.Settings, s.Lesson.Step-1)
	if back.Cards.Dealt {
		back.Cards = settings.Cards{Dealt: true, Shown: back.Range.Len()}
		back.Top = back.Cards.LastShown()
	}
	m.goToStep(s, back)
}

// stepAt returns the settings of a step. If the class has just come from
// that step with the same rules, it is as they left it, rings and all.
func (m *model) stepAt(s settings.Settings, index int) settings.Settings {
	fresh, left := s.AtStep(index), m.frame.stepLeft
	left.Preferences = s.Preferences
	if left.Lesson == fresh.Lesson && left.AtStep(index).Query() == fresh.Query() {
		return left
	}
	return fresh
}

func (m *model) goToStep(s *state.State, step settings.Settings) {
	left := s.Settings
	m.startAt(s, step)
	m.frame.stepLeft = left
	s.Effects.Focus = widget.StageID
}

func hasAnswerToReveal(s settings.Settings) bool { return s.NextHidden() < s.Range.Len() }

// inLesson lets Next and Back go on to another step, once there is no answer left to reveal or to take back.
func (m *model) inLesson(current screen.Screen) screen.Screen {
	reveal, takeBack := current.Next, current.Back
	if m.Steps()[m.Lesson.Step].Leaps && m.View == settings.Grid {
		reveal, takeBack = state.UnlessFault(state.RevealToNextMatch), state.TakeBackToLastMatch
	}
	current.Next = func(s *state.State) {
		if hasAnswerToReveal(s.Settings) {
			reveal(s)
		} else {
			state.UnlessFault(m.stepForward)(s)
		}
	}
	current.Back = func(s *state.State) {
		if s.Cards.Shown > 0 || len(s.Cards.Tapped) > 0 {
			takeBack(s)
		} else {
			m.stepBack(s)
		}
	}
	return current
}

func (m *model) lessonSentence(do widget.Dispatch) app.UI {
	steps, at := m.Steps(), m.Lesson.Step
	return widget.Div("lesson").Body(
		widget.Span("place", say.Text("{step} of {steps}", say.Number(at+1), say.Number(len(steps)))),
		app.P().DataSet("stage", at+1).Aria("live", "polite").Text(steps[at].Sentence),
		widget.If(m.Cards.Dealt, do.Button("Skip", m.stepForward).Class("quiet")),
	)
}

// handOut is the step that shows the code for the pupils' task, large enough to scan across a room.
func (m *model) handOut(s state.Scene) screen.Screen {
	view := func(s state.Scene, do widget.Dispatch) app.UI {
		link := browser.LinkTo(m.pupilsTask().Query())
		return widget.Div("hand-out").ID(widget.StageID).TabIndex(-1).Body(
			paper.Question(s.Question),
			&qrCode{Link: link},
			widget.Div("stack").Body(
				// The class knows the rules by now, so it has none to find.
				widget.TaskChooser(s.Settings, do, settings.Say, settings.Sort, settings.Colour),
				widget.NoPuzzle("no-puzzle", s.Settings),
				widget.If(isLoopback(link), loopbackWarning()),
				widget.Copyable("Copy link", "Link", link),
			),
		)
	}
	return screen.Screen{
		Help:  "Pupils scan the code, and get just the task.",
		Panel: panel.Contents{Controls: true, Across: panel.Columns(s.Settings)},
		View:  view, ForPupils: true,
	}
}
