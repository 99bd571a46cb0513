// Package code is the screen that shows one of the classic solutions beside what it really returns.
package code

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/ways"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// Model is what Code shows beyond the link.
type Model struct {
	explained ways.ID                     // the way whose bug has been explained, while that way shows
	typed     settings.Maybe[state.Typed] // in the field that tries a number
}

var commands = []widget.Command{
	{Help: "Previous way", Keys: widget.BackKeys, Action: state.With(stepWay, -1)},
	{Help: "Next way", Keys: widget.ForwardKeys, Action: state.With(stepWay, +1)},
	{Keys: []say.Phrase{"F5"}, Action: func(*state.State) {}}, // a clicker's play button must not reload
}

// Screen describes Code to the frame.
func (m *Model) Screen(state.Scene) screen.Screen {
	return screen.Screen{
		Help:       "The classic exercise, in several ways and three languages. Each result comes from running the Go.",
		Commands:   commands,
		View:       m.view,
		Enter:      func() { widget.Stage().FocusInPlace() },
		TakesFocus: true,
		OwnRules:   true,
	}
}

// Update hides the bug's explanation again when another way is shown.
func (m *Model) Update(s *state.State) {
	if s.View != settings.Code || s.Way != m.explained {
		m.explained = ""
	}
}

func (m *Model) explainBug(s *state.State) { m.explained = s.Way }

func showSyntax(s *state.State, syntax ways.Syntax) { s.Syntax = syntax }

// stepWay moves through the solutions, stopping at either end.
func stepWay(s *state.State, by int) {
	state.ShowWay(s, ways.All[min(max(ways.Index(s.Way)+by, 0), len(ways.All)-1)].ID)
}

// try gives the way the number that text spells, or none, so that no answer outlives
// the text that it was for. Half-typed text is no mistake.
func (m *Model) try(s *state.State, text string, finished bool) {
	n, err := core.ParseNumber(text)
	s.Try = settings.SomeIf(err == nil, n)
	m.typed = settings.SomeIf(!finished, state.Typed{Text: text})
	if finished && err != nil && strings.TrimSpace(text) != "" {
		inEnglish := errors.New(err.Error()) // A plain error is never translated.
		m.typed = settings.Some(state.Typed{Text: text, Problem: inEnglish})
	}
}

// tried returns what the field shows.
func (m *Model) tried(s settings.Settings) state.Typed {
	if m.typed.OK {
		return m.typed.Value
	}
	return state.Typed{Text: widget.TextIf(s.Try.OK, core.Numeral(s.Try.Value))}
}

func (m *Model) view(s state.Scene, do widget.Dispatch) app.UI {
	way := ways.All[ways.Index(s.Way)]
	var tabs, languages []app.UI
	for _, w := range ways.All {
		tabs = append(tabs, do.Choice("", w.ID == way.ID, state.With(state.ShowWay, w.ID)).Text(w.Title))
	}
	for _, syntax := range ways.Syntaxes {
		choice := do.Choice("", syntax == s.Syntax, state.With(showSyntax, syntax))
		languages = append(languages, choice.Text(syntax.Name()))
	}
	return widget.Div("code").Lang("en").ID(widget.StageID).TabIndex(-1).Body(
		widget.Group("choices loose", "Ways to write it", tabs...),
		widget.Div("way heading").Body(
			app.H2().Text(way.Title),
			widget.Group("choices", "Programming language", languages...),
			widget.Div("pager").Body(
				step(do, "Previous way", widget.IconLeft, -1),
				step(do, "Next way", widget.IconRight, +1),
			),
		),
		widget.Div("listing").Body(listing(way, s.Syntax)),
		m.about(s.Settings, do, way),
	)
}

// step is a button that steps through the ways. Its label is no phrase, since this screen stays English.
func step(do widget.Dispatch, label string, icon widget.IconPath, by int) app.UI {
	return do.IconButton("", icon, state.With(stepWay, by)).Class(widget.Repeats).Aria("label", label).Title(label)
}

func (m *Model) about(s settings.Settings, do widget.Dispatch, way ways.Way) app.UI {
	aside := widget.Nothing()
	if way.Aside != nil {
		aside = app.P().Text(way.Aside(s.Syntax))
	}
	field, problem := widget.Field("field-try", "Try any number", "", m.tried(s), func(text string, by widget.Edit) {
		do.Apply(func(s *state.State) { m.try(s, text, by != widget.Typing) })
	})
	tried := widget.Nothing()
	if n := s.Try.Value; s.Try.OK {
		tried = results(way, core.Range{From: n, To: n})
	}
	return widget.Div("about stack").Body(
		app.P().Text(way.Note),
		widget.If(way.Fault != "" && m.explained != way.ID, do.Button("Explain the bug", m.explainBug)),
		widget.If(m.explained == way.ID, app.P().Class("spoiler").Role("status").Text(way.Fault)),
		app.H3().Text("What it returns"),
		results(way, core.Range{From: 1, To: 20}),
		aside,
		widget.Div("try").Body(
			widget.Div("fields").Body(field, problem),
			app.Div().Aria("live", "polite").Body(tried),
		),
		widget.If(s.Try.OK && !s.Syntax.Holds(s.Try.Value),
			widget.Caption("JavaScript rounds numbers this large, so its answer may differ. BigInt is exact.")),
		widget.Caption("These programs solve the fixed exercise, whatever rules are set in the other views."),
	)
}
