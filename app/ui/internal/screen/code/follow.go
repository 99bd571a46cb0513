package code

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/ways"
	"fizzbuzz/app/ui/internal/widget"
)

func (m *Model) follow(s *state.State, n int64) {
	s.Try = settings.Some(n)
	m.typed.Clear()
}

// stepNumber moves through the range, and stops at either end. From outside the range it goes to the nearest number.
func (m *Model) stepNumber(s *state.State, by int64) {
	i := indexInView(s.Settings)
	if s.Try.OK && s.InRange(s.Try.Value) {
		i = min(max(i+by, 0), s.Range.Len()-1)
	}
	m.follow(s, s.Range.At(i))
}

// indexInView returns the index of the range's nearest number to the one that is followed, or 0 if none is.
func indexInView(s settings.Settings) int64 {
	if !s.Try.OK {
		return 0
	}
	return s.IndexOf(s.Try.Value)
}

// try follows the number that text spells, or none, so that no answer outlives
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

// explainBug also follows a number that shows the bug, unless the one that is followed does.
func (m *Model) explainBug(s *state.State) {
	m.explained = s.Way
	program := ways.Find(s.Way).For(s.Exercise)
	showsAlready := s.Try.OK && program.IsWrongFor(s.Try.Value)
	if n, found := program.FirstWrong(); found && !showsAlready {
		m.follow(s, n)
	}
}

// following is the column beside the listing: the results, and what became of the number that is followed.
func (m *Model) following(s state.Scene, do widget.Dispatch, r run) app.UI {
	p := r.program
	changed := func(text string, by widget.Edit) {
		do.Apply(func(s *state.State) {
			if by != widget.Left || m.typed.OK { // Leaving the field must not undo a step that was taken from it.
				m.try(s, text, by != widget.Typing)
			}
		})
	}
	field, problem := widget.Field("field-try", "Or any number", "", m.tried(s.Settings), changed)
	return widget.Div("following").Body(
		app.H2().Text("Tap a number to follow it"),
		m.results(s, do, r),
		field,
		problem,
		app.Div().Role("status").Body(
			widget.If(s.Try.OK, summary(p, s.Try.Value, r.followed)),
			widget.If(s.Try.OK, spokenSteps(s.Syntax, r.listing, r.followed)),
		),
		widget.If(p.HasBug() && m.explained != p.ID, do.Button("Explain the bug", m.explainBug)),
		app.Div().Role("status").Body(widget.If(m.explained == p.ID, app.P().Class("spoiler").Text(p.Fault()))),
		app.P().Class("muted").Text("% gives the remainder after dividing, and a remainder of 0 means a multiple."),
	)
}

func summary(program ways.Program, n int64, trace ways.Trace) app.UI {
	gives := "returns"
	if program.IsLazy() {
		gives = "yields"
	}
	word := func(text string) app.UI { return app.Strong().Body(app.Bdi().Text(text)) }
	if program.IsWrongFor(n) {
		return app.P().Class("summary").Body(
			app.Textf("For %d it %s ", n, gives), word(trace.Answer),
			app.Text(". The answer should be "), word(program.Game().Label(n)), app.Text("."),
		)
	}
	tests := fmt.Sprintf("%d tests", trace.Tests)
	if trace.Tests == 1 {
		tests = "1 test"
	}
	return app.P().Class("summary").Body(
		app.Textf("For %d it makes %s, and %s ", n, tests, gives), word(trace.Answer), app.Text("."),
	)
}

// spokenSteps is for screen readers. It has the steps in the order that they ran, which the listing cannot show.
func spokenSteps(syntax ways.Syntax, listing ways.Listing, trace ways.Trace) app.UI {
	var sentences []string
	for _, step := range trace.Steps {
		said := step.Working
		if step.Outcome != ways.NoTest {
			said += ", so " + syntax.Says(step.Outcome)
		}
		if step.Answers {
			said = "the answer is " + trace.Answer
		}
		line := 1 + slices.IndexFunc(listing, func(l ways.Line) bool { return l.Shows(step) })
		sentences = append(sentences, fmt.Sprintf("Line %d: %s.", line, said))
	}
	return app.P().Class("unseen").Text(strings.Join(sentences, " "))
}
