package venn

import (
	"math/big"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// facts says what the diagram shows, once every number is in its place. While answers are hidden, its
// room is kept from the start, so that the diagram does not move when it speaks.
func facts(s state.Scene, do widget.Dispatch) app.UI {
	box := widget.Div("common", widget.TextIf(s.Cards.Dealt, "kept")).Aria("live", "polite")
	if s.FaceDown() > 0 {
		return box.Body(app.P().Class("question").Text(say.Text("Where does each number go?")))
	}
	divisors := numbersOf(s.Settings, core.Rule.Divisor)
	more := inside(s)
	if s.Count.Status != state.Done {
		counted := s.Range.Slice(0, s.Count.Tally.Total())
		more = []string{say.Text("These counts cover only {range}.", say.Current.Range(counted))}
	}
	see := widget.Nothing()
	if divisors != nil && !s.Cards.Dealt && s.Lesson.Name == "" {
		more = append(more, repeats(s.Settings, divisors))
		see = seeButton(core.CommonMultiple(divisors...), do)
	}
	return box.Body(
		app.P().Body(app.Strong().Text(commonNumber(s.Settings)), app.Text(" "+strings.Join(more, " "))),
		see,
	)
}

// commonNumber is the one place that names the lowest common multiple, or the highest common factor.
func commonNumber(s settings.Settings) string {
	if divisors := numbersOf(s, core.Rule.Divisor); len(divisors) > 1 {
		lowest := bigNumber(core.CommonMultiple(divisors...))
		return say.Text("The lowest common multiple of {list} is {n}.", numberList(divisors), lowest)
	}
	if numbers := numbersOf(s, core.Rule.Dividend); len(numbers) > 1 {
		highest := say.Number(core.CommonFactor(numbers...))
		return say.Text("The highest common factor of {list} is {n}.", numberList(numbers), highest)
	}
	return ""
}

// numbersOf returns the number in each circle's rule, or nil if any is hidden or of another kind.
func numbersOf(s settings.Settings, number func(core.Rule) int64) (numbers []int64) {
	for _, i := range s.Circled().Rules() {
		numbers = append(numbers, number(s.Game.Rules[i]))
	}
	if slices.Contains(numbers, 0) {
		return nil
	}
	return numbers
}

// inside says so wherever a circle has numbers, and all of them are in another too.
func inside(s state.Scene) (sentences []string) {
	for _, inner := range s.Circled().Rules() {
		var seen core.Matches
		shared := s.Circled().Without(inner)
		for m := range s.Count.Tally {
			if m.Has(inner) {
				seen |= m
				shared &= m
			}
		}
		for _, outer := range (shared & seen).Rules() {
			sentences = append(sentences, say.Text("Of these numbers, every one in {inner} is also in {outer}.",
				s.Names().Rule(inner), s.Names().Rule(outer)))
		}
	}
	return sentences
}

func repeats(s settings.Settings, divisors []int64) string {
	period := bigNumber(core.CommonMultiple(divisors...))
	if len(divisors) < s.Game.RulesOn().Len() {
		return say.Text("The pattern of the circles shown repeats every {n}.", period)
	}
	return say.Text("The pattern repeats every {n}.", period)
}

func seeButton(period *big.Int, do widget.Dispatch) app.UI {
	cols := period.Int64()
	see := do.Button("", state.With(showInColumns, cols)).
		Text(say.Count(cols, "See it in {count} column", "See it in {count} columns"))
	return widget.If(period.IsInt64() && cols <= settings.MaxWidth, see)
}

// showInColumns goes to the grid with that many columns, or to the pattern if the grid could not be read.
func showInColumns(s *state.State, cols int64) {
	readable := 14.0
	if s.Big && s.Stage.W > s.Stage.H { // It is on a projector.
		readable = 18
	}
	firstRows := s.Range.Slice(0, 10*cols)
	cells := layout.Fill(s.Stage, int(cols), layout.Rows(firstRows, int(cols)), painter.Content(s.Game, firstRows))
	if cols <= settings.MaxCols && cells.Numeral >= readable {
		state.Show(s, settings.Grid)
		state.SetColumns(s, int(cols))
	} else {
		state.Show(s, settings.Pattern)
		s.Width = int(cols)
	}
}

func bigNumber(n *big.Int) string {
	if n.IsInt64() {
		return say.Number(n.Int64())
	}
	return n.String()
}

func numberList(numbers []int64) string {
	var names []string
	for _, n := range numbers {
		names = append(names, say.Number(n))
	}
	return say.List(names, "and")
}
