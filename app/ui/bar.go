package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/screen/grid"
	"fizzbuzz/app/ui/internal/widget"
)

// asBoard gives a picture what the big screen adds to it: the marker, the clicker, and cards that hide its answers.
func (m *model) asBoard(picture screen.Screen) screen.Screen {
	picture.Commands = []widget.Command{
		{Help: "One number at a time", Keys: []say.Phrase{"S"}, Action: toggleSpotlight},
		{Help: "Marker", Keys: []say.Phrase{"M"}, Action: state.ToggleMarker},
		{Help: "Get a cursor, then turn, ring or explain its number", Keys: []say.Phrase{"Enter"}},
	}
	if page := picture.Page; page.OK {
		picture.Next = state.With(state.TurnTo, page.Value.Next())
		picture.Back = state.With(state.TurnTo, page.Value.Previous())
	}
	if !m.Cards.Dealt {
		return picture
	}
	picture.Help = "The answers start hidden. Reveal them in turn with a clicker, or tap any cell."
	picture.Next, picture.Back = state.UnlessFault(state.RevealNext), state.TakeBack
	picture.More = []widget.Command{{Label: "Hide all", Action: state.HideAll}}
	// The legend, the totals and a PNG would show the answers.
	picture.Panel.InSight, picture.Picture = nil, nil
	if m.View == settings.Spotlight {
		picture.Paper = grid.Screen(m.Scene).Paper
	} else {
		picture.Panel.Find, picture.Panel.AllInView = state.CalledOut, false
	}
	return picture
}

func toggleSpotlight(s *state.State) {
	if s.View == settings.Spotlight {
		state.ChoosePicture(s, settings.Grid)
	} else {
		state.ChoosePicture(s, settings.Spotlight)
	}
}

// bar has the board's controls, and the clicker's two buttons. A lesson has its
// sentence there instead, and the board's controls while Settings is open.
func (m *model) bar(do widget.Dispatch, current screen.Screen) app.UI {
	inLesson, isBoard := m.Lesson.Name != "", m.Big && m.View.IsPicture()
	if !inLesson && !isBoard || m.Pupil {
		return widget.Nothing()
	}
	sentence, steps := widget.Nothing(), widget.Nothing()
	if inLesson {
		sentence = m.lessonSentence(do)
	}
	if inLesson || m.Cards.Dealt {
		over := m.Lesson.Step == len(m.Steps())-1 && !hasAnswerToReveal(m.Settings)
		steps = widget.Div("steps").Body(
			do.Button("Back", current.Back).Class("back", widget.Repeats),
			do.Button("Next", current.Next).Class("next primary", widget.Repeats).Aria("disabled", over),
		)
	}
	controls := widget.If(isBoard && (!inLesson || m.Unfolded), m.boardControls(do))
	return app.Footer().Class("bar").Body(sentence, controls, steps)
}

func (m *model) boardControls(do widget.Dispatch) app.UI {
	var pictures []app.UI
	for _, picture := range settings.Pictures {
		choice := do.Choice(m.tabOf(picture).title, picture == m.View, state.With(state.ChoosePicture, picture))
		pictures = append(pictures, choice.Disabled(picture == settings.Pattern && m.Cards.Dealt))
	}
	return widget.Div("tools").Body(
		widget.Group("pictures", "Picture", pictures...),
		do.Switch("Hide answers", m.Cards.Dealt, state.ToggleHiding),
		do.Switch("Marker", m.Marker, state.ToggleMarker),
		do.IconButton("Clear the rings", widget.IconRubber, state.ClearRings).Aria("disabled", len(m.Rings) == 0),
		widget.If(m.Cards.Dealt, do.Button("Show all", state.ShowAll).Class("quiet")),
	)
}
