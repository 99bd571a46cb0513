// Package sheet is the screen that shows a worksheet and its answer key, as they will print.
package sheet

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

const maxNumbers = 1000

// Screen describes Sheet to the frame. All that it shows is in the link, so it has no model.
func Screen(s state.Scene) screen.Screen {
	return screen.Screen{
		Help:  "A worksheet to print, with its answer key on a page of its own.",
		Panel: panel.Contents{Controls: true, Across: panel.Columns(s.Settings)},
		View:  view,
	}
}

func toggleKey(s *state.State) { s.NoKey = !s.NoKey }

func printSheet(s *state.State) {
	if s.Range.Len() <= maxNumbers {
		s.Effects.Request = browser.Print
	}
}

// part is one of the two things that a sheet prints, named by its heading.
type part say.Phrase

const (
	worksheet part = "Worksheet: {range}"
	answerKey part = "Answer key: {range}"
)

func view(s state.Scene, do widget.Dispatch) app.UI {
	if s.Range.Len() > maxNumbers {
		return tooLong(s.Range, do)
	}
	sizes := boxesFor(s.Settings)
	pages := papers(s.Settings, sizes, worksheet)
	if !s.NoKey {
		pages = append(pages, papers(s.Settings, sizes, answerKey)...)
	}
	room := say.Count(sizes.cols, "The paper has room for {count} column.", "The paper has room for {count} columns.")
	return widget.Div("sheet").Body(
		widget.Div("toolbar").Body(
			do.Button("Print", state.UnlessFault(printSheet)).Class("primary"),
			widget.TaskChooser(s.Settings, do),
			do.Switch("Answer key", !s.NoKey, toggleKey),
			widget.If(sizes.cols < s.Cols, widget.Span("caption", room)),
		),
		widget.Group("papers stage", "Pages to print", pages...).ID(widget.StageID).TabIndex(0),
	)
}

func tooLong(numbers core.Range, do widget.Dispatch) app.UI {
	shorten := func(length int64) app.UI {
		shorter := numbers.Slice(0, length)
		return do.Button("", state.With(state.To.Commit, core.Numeral(shorter.To))).
			Text(say.Text("Use {range}", say.Range(shorter)))
	}
	return widget.Div("sheet").Body(widget.Div("empty stack").Role("alert").Body(
		app.P().Text(say.Text("A sheet holds up to 1,000 numbers, and this range has {count}.",
			say.Number(numbers.Len()))),
		shorten(100), shorten(maxNumbers),
	))
}

// papers draws the pages of one part. It sizes everything in --px, which is a
// pixel on paper and less in a narrow preview.
func papers(s settings.Settings, sizes boxes, part part) (drawn []app.UI) {
	heading := say.Text(say.Phrase(part), say.Range(s.Range))
	whole := uncut{heading: measureWords(heading), rows: int(layout.Rows(s.Range, sizes.cols)), lowestRow: sizes.H}
	var items []app.UI
	for _, line := range instructions(s, part) {
		whole.instructions = append(whole.instructions, line.height())
		items = append(items, line.draw())
	}
	sizes.H = whole.rowHeight()
	rows := boxRows(s, sizes, part)
	style := fmt.Sprintf("--cols:%d;--height:%.0f;--numeral:%.2f", sizes.cols, sizes.H, sizes.numeral)

	pages := whole.pages()
	for i, page := range pages {
		drawn = append(drawn, widget.Div("paper").Body(widget.Div("print").Attr("style", style).Body(
			widget.Div("paper-top").Body(
				app.H2().Text(heading),
				widget.If(part == worksheet, widget.Span("name-line", say.Text("Name"))),
			),
			// go-app keeps the slice and appends to it, which must not overwrite the next page's.
			widget.Div("instructions").Body(slices.Clip(items[:page.instructions])...),
			painter.Block(rows[:page.rows]...),
			widget.If(len(pages) > 1, app.P().Class("page-number").
				Text(say.Text("Page {page} of {pages}", say.Number(i+1), say.Number(len(pages))))),
		)))
		items, rows = items[page.instructions:], rows[page.rows:]
	}
	return drawn
}
