package code

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/ways"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// results runs the way on some numbers, and draws what it returns as the grid's cells.
// A wrong answer is marked, and the first one is put right below.
func results(way ways.Way, numbers core.Range) app.UI {
	game, correction := way.Game(), widget.Nothing()
	var cells []painter.Cell
	hasFault := false
	for n := range numbers.All() {
		got, want := way.Label(int(n)), game.Label(n)
		cell := painter.Cell{N: n, Matches: rulesThatSay(game, got)}
		if got != want {
			cell.Class = "mistaken"
			cell.Add("aria-invalid", "true")
		}
		if got != want && !hasFault {
			hasFault = true
			correction = app.P().Class("correction").Textf("Marked ✗ is wrong: %d should be %s.", n, want)
		}
		cells = append(cells, cell)
	}
	cols := min(len(cells), 5)
	paint := painter.New(say.Names{Game: game}, settings.Words, layout.Cells{}) // The style sheet sizes them.
	style := fmt.Sprintf("--cols:%d;--ems:%.2f", cols, painter.Content(game, numbers).NumeralEms)
	grid := widget.Div("results").Role("grid").Aria("label", "Results for "+numbers.String()).Attr("style", style)
	return widget.Div("stack").Body(grid.Body(paint.Grid(painter.InRows(cells, cols)).Whole()), correction)
}

// rulesThatSay returns the rules whose words make a label, or none for a numeral.
func rulesThatSay(g core.Game, label string) core.Matches {
	for m := range g.AllRules() {
		if g.Join(m+1) == label {
			return m + 1
		}
	}
	return 0
}
