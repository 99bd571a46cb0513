package code

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// The results are a page of the range: the one with the number that is followed.
const (
	resultRows, mostResultCols = 5, 4

	resultsShare     = 0.4 // of the listing's width, as the style sheet has it
	narrowestResults = 220
)

// resultsPage returns the numbers in view, and their columns. Long numerals get fewer columns.
func resultsPage(s state.Scene) (numbers core.Range, cols int, width float64) {
	const leastNumeral = 16 // pixels
	width = max(s.Stage.W*resultsShare, narrowestResults)
	cols = int(layout.Clamp(width/(leastNumeral*painter.Content(s.Game, s.Range).NumeralEms+12), 1, mostResultCols))
	size := int64(cols * resultRows)
	return s.Range.Slice(indexInView(s.Settings)/size*size, size), cols, width
}

// results draws what the program returns, as the grid's cells. A wrong answer is marked.
func (m *Model) results(s state.Scene, do widget.Dispatch, r run) app.UI {
	numbers, cols, width := resultsPage(s)
	game := r.program.Game()
	var cells []painter.Cell
	for i, trace := range r.results {
		n, answer := numbers.At(int64(i)), trace.Answer
		cell := painter.Cell{N: n, Matches: rulesThatSay(game, n, answer)}
		if answer != game.Label(n) {
			cell.Add("aria-invalid", "true")
		}
		if s.Try == settings.Some(n) {
			cell.Add("aria-selected", "true")
		}
		cells = append(cells, cell)
	}
	size := geometry.Size{W: width / float64(cols), H: width / 5}
	paint := painter.New(say.Names{Game: game}, settings.Words, layout.OfSize(size, painter.Content(game, numbers)))
	tap := func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate() // The page decides when to render.
		if n, onCell := widget.NumberAt(browser.Target(e)); onCell {
			do.Act(state.With(m.follow, n))
		}
	}
	return widget.Div("results").Role("grid").Aria("label", "Results for "+numbers.String()).
		Style("--cols", "%d", cols).OnClick(tap, widget.Fresh()).
		Body(paint.Grid(painter.InRows(cells, cols)).Whole())
}

// rulesThatSay returns the rules whose words make a program's answer for n, or none for the numeral.
func rulesThatSay(g core.Game, n int64, answer string) core.Matches {
	if answer == g.Label(n) {
		return g.Match(n)
	}
	for i, rule := range g.On() {
		if rule.Word == answer {
			return core.Matches(0).With(i)
		}
	}
	return 0
}
