package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/lessons"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// startAt goes to a link as one step in the history, with the controls folded as they are on a first visit.
func (m *model) startAt(s *state.State, link settings.Settings) {
	if link.Big && !s.Big {
		enterBig(s)
	}
	m.arrive(s, link)
	s.Unfolded = false
	s.MakeStep()
}

// thingsToTry are links, so they can be opened in a new tab.
func (m *model) thingsToTry(do widget.Dispatch) app.UI {
	item := func(title, caption say.Phrase, link settings.Settings) app.UI {
		follow := func(_ app.Context, e app.Event) { // it spares a plain click the reloading of the program
			if browser.IsPlainClick(e) {
				e.PreventDefault()
				do.Act(state.With(m.startAt, link))
			}
		}
		return app.Li().Body(app.A().Attr("href", "?"+link.Query()).OnClick(follow, widget.Fresh()).
			Body(app.Strong().Text(say.Text(title)), widget.Span("caption", say.Text(caption))))
	}
	var starts, firstSteps []app.UI
	for _, start := range lessons.Starts {
		starts = append(starts, item(start.Title, start.Caption, m.At(start.Link)))
	}
	for _, l := range lessons.All {
		firstSteps = append(firstSteps, item(l.Title, l.Caption, m.AtStep(settings.LessonSettings{Name: l.Name})))
	}
	return widget.Div("starts stack").Body(
		app.H3().Text(say.Text("Patterns and games")), app.Ul().Body(starts...),
		app.H3().Text(say.Text("Lessons for the big screen")), app.Ul().Body(firstSteps...),
	)
}

// stepBy moves through the lesson, and stops at either end. A mystery stays one.
func (m *model) stepBy(s *state.State, by int) {
	to := settings.LessonSettings{Name: s.Lesson.Name, Step: s.Lesson.Step + by}
	if 0 <= to.Step && to.Step < len(to.Steps()) {
		m.startAt(s, s.AtStep(to).Guarding(s.Settings))
		s.Effects.Focus = widget.StageID
	}
}

func hasAnswerToReveal(s settings.Settings) bool {
	return s.HidesAnswers() && s.NextHidden() < s.Range.Len()
}

// inLesson lets Next and Back go on to another step, once there is no answer left to reveal or to take back.
func (m *model) inLesson(current screen.Screen) screen.Screen {
	presenting, reveal, takeBack := m.HidesAnswers(), current.Next, current.Back
	current.Next = func(s *state.State) {
		if hasAnswerToReveal(s.Settings) {
			reveal(s)
		} else {
			state.UnlessFault(state.With(m.stepBy, +1))(s)
		}
	}
	current.Back = func(s *state.State) {
		if presenting && (s.Present.Shown > 0 || len(s.Present.Tapped) > 0) {
			takeBack(s)
		} else {
			m.stepBy(s, -1)
		}
	}
	return current
}

func (m *model) lessonSentence(do widget.Dispatch) app.UI {
	steps, at := m.Lesson.Steps(), m.Lesson.Step
	return widget.Div("lesson").Body(
		widget.Span("place", say.Text("{step} of {steps}", say.Number(at+1), say.Number(len(steps)))),
		app.P().DataSet("stage", at+1).Aria("live", "polite").Text(say.Text(steps[at].Sentence)),
		widget.If(m.HidesAnswers(), do.Button("Skip", state.With(m.stepBy, +1)).Class("quiet")),
	)
}
