// Package thumbnail draws a small picture of a link's screen. It shows no answer that the link hides.
package thumbnail

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/ways"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// Of draws the picture. Screen readers pass over it.
func Of(s settings.Settings) app.UI {
	var parts []app.UI
	switch first := core.Numeral(s.Range.From); s.View {
	case settings.Pattern:
		parts = []app.UI{&corner{Link: s.Query()}}
	case settings.Venn:
		for _, i := range s.Circled().Rules() {
			parts = append(parts, widget.Div("oval", painter.RuleClass(i)))
		}
	case settings.Spotlight:
		parts = []app.UI{widget.Span("large", first), widget.Span("asks", "?")}
	case settings.Play:
		parts = []app.UI{tiles(s), opening(s)}
	case settings.Code:
		parts = []app.UI{firstLines(s)}
	default:
		counting := widget.Div("opening").Body(widget.Span("large", first+"…"))
		parts = []app.UI{tiles(s), widget.If(s.FaceDown() == s.Range.Len(), counting)}
	}
	return widget.Div("thumbnail").Aria("hidden", true).Body(parts...)
}

// tiles are the first rows of the grid, with only their colours. In Play they all start face down.
func tiles(s settings.Settings) app.UI {
	var all []painter.HTML
	rows := max(s.Cols/2, 3)
	for _, cell := range widget.CellsFrom(s, 0, int64(rows*s.Cols)) {
		class := "tile"
		if cell.Side == painter.FaceDown || s.View == settings.Play {
			class, cell.Matches = "tile down", 0
		}
		var bands []painter.HTML
		for _, i := range cell.Matches.Rules() {
			bands = append(bands, painter.Div(painter.RuleClass(i), ""))
		}
		all = append(all, painter.Div(class, "", bands...))
	}
	return app.Raw(string(painter.Div("tiles", fmt.Sprint("--cols:", s.Cols), all...)))
}

// firstLines is the start of a listing, with the lines that ran marked.
func firstLines(s settings.Settings) app.UI {
	program := ways.Find(s.Way).For(s.Exercise)
	trace := program.Follow(s.Try.Value, s.Syntax)
	var lines []app.UI
	for _, line := range program.Listing(s.Syntax)[:6] {
		lines = append(lines, widget.Div(widget.TextIf(line.Ran(trace), "ran")).Text(line.Source))
	}
	return widget.Div("first-lines").Lang("en").Body(lines...)
}

// opening is what a task starts with: a card for each rule. A hidden rule's has a question mark.
func opening(s settings.Settings) app.UI {
	var cards []app.UI
	for i, rule := range s.Game.On() {
		text := rule.Word
		if rule.IsHidden() {
			text = "?"
		}
		cards = append(cards, widget.Div("card", painter.RuleClass(i)).Body(widget.Swatch(i), app.Text(text)))
	}
	return widget.Div("opening").Body(cards...)
}
