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

// asBoard gives a picture what the big screen adds to it: the pens, the clicker, and cards that hide its answers.
func (m *model) asBoard(picture screen.Screen) screen.Screen {
	picture.Help = "Hide all turns the cards face down. Turn them up with Next, or tap one. " +
		"A tap on a face-up card tells why."
	picture.Commands = []widget.Command{
		{Help: "One number at a time", Keys: []say.Phrase{"S"}, Action: toggleSpotlight},
		{Help: "Ring", Keys: []say.Phrase{"M"}, Action: state.With(state.TogglePen, settings.Ring)},
		{Help: "Cover", Keys: []say.Phrase{"C"}, Action: state.With(state.TogglePen, settings.Cover)},
		{Help: "Get a cursor, then turn, ring or explain its number", Keys: []say.Phrase{"Enter"}},
	}
	if page := picture.Page.Value; page.Size < page.Total {
		picture.Next = state.With(state.TurnTo, page.Next())
		picture.Back = state.With(state.TurnTo, page.Previous())
	}
	if !m.Cards.Dealt {
		return picture
	}
	picture.Next, picture.Back = state.UnlessFault(state.RevealNext), state.TakeBack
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
	if !inLesson && !isBoard {
		return widget.Nothing()
	}
	sentence := widget.Nothing()
	if inLesson {
		sentence = m.lessonSentence(do)
	}
	controls := widget.If(isBoard && (!inLesson || m.Unfolded), m.boardControls(do))
	return app.Footer().Class("bar").Body(sentence, controls, m.clickerButtons(do, current))
}

// clickerButtons are disabled where there is no card to turn and no other page.
func (m *model) clickerButtons(do widget.Dispatch, current screen.Screen) app.UI {
	back, next, idle := current.Back, current.Next, current.Next == nil
	if idle {
		back = func(*state.State) {}
		next = back
	}
	lessonIsOver := m.Lesson.Step == len(m.Steps())-1 && !hasAnswerToReveal(m.Settings)
	return widget.Div("steps", widget.TextIf(idle, "idle")).Body(
		do.Button("Back", back).Class(widget.Repeats).Aria("disabled", idle),
		do.Button("Next", next).Class("next primary", widget.Repeats).Aria("disabled", idle || lessonIsOver),
	)
}

func (m *model) boardControls(do widget.Dispatch) app.UI {
	var pictures []app.UI
	for _, picture := range settings.Pictures {
		choice := do.Choice(m.tabOf(picture).title, picture == m.View, state.With(state.ChoosePicture, picture))
		pictures = append(pictures, choice.Disabled(picture == settings.Pattern && m.FaceDown() > 0))
	}
	pen := func(label say.Phrase, pen settings.Pen) app.HTMLButton {
		return do.Choice(label, m.Pen() == pen, state.With(state.TogglePen, pen))
	}
	return widget.Div("board-controls").Body(
		widget.Group("set", "Picture", pictures...),
		widget.Div("set").Body(do.Button("Hide all", state.HideAll), do.Button("Show all", state.ShowAll)),
		widget.Div("set").Body(
			pen("Cover", settings.Cover).Disabled(m.View == settings.Pattern),
			pen("Ring", settings.Ring),
			do.Button("Clear the rings", state.ClearRings).Aria("disabled", len(m.Rings) == 0),
		),
	)
}
