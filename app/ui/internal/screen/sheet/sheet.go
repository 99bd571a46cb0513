// Package sheet is the screen that shows a worksheet and its answer key, as they will print.
package sheet

import (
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
		Panel: panel.Contents{Controls: true, Across: panel.Columns(s.Settings), Question: true},
		View:  view,
	}
}

func toggleKey(s *state.State) { s.NoKey = !s.NoKey }

// fits reports whether a sheet can hold the numbers.
func fits(s settings.Settings) bool {
	if isSorting(s) {
		return canSort(s)
	}
	return s.Range.Len() <= maxNumbers
}

func isSorting(s settings.Settings) bool { return s.Task() == settings.Sort && s.Circled() != 0 }

func printSheet(s *state.State) {
	if fits(s.Settings) {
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
	var content app.UI
	room := widget.Nothing()
	canPrint := fits(s.Settings)
	if canPrint {
		sizes := boxesFor(s.Settings)
		content = papers(s.Settings, sizes)
		cols := sizes.cols
		text := say.Count(cols, "The paper has room for {count} column.", "The paper has room for {count} columns.")
		room = widget.If(cols < s.Cols && !isSorting(s.Settings), widget.Span("caption", text))
	} else {
		content = tooLong(s.Settings, do)
	}
	return widget.Div("sheet").Body(
		widget.Div("toolbar").Body(
			do.Button("Print", state.UnlessFault(printSheet)).Class("primary").Aria("disabled", !canPrint),
			widget.TaskChooser(s.Settings, do, settings.Tasks...),
			do.Switch("Answer key", !s.NoKey, toggleKey),
			room,
			widget.If(isSorting(s.Settings), widget.CircleChooser(s.Settings, do)),
			widget.NoPuzzle("no-puzzle", s.Settings),
		),
		content,
	)
}

// tooLong says that the numbers do not fit, and offers shorter ranges that do.
func tooLong(s settings.Settings, do widget.Dispatch) app.UI {
	reason := say.Text("A sheet holds up to {most} numbers, and this range has {count}.",
		say.Number(maxNumbers), say.Number(s.Range.Len()))
	lengths := []int64{100, maxNumbers}
	if isSorting(s) {
		reason, lengths = say.Text("The circles on a sheet have no room for so many numbers."), []int64{10, 30, 100}
	}
	parts := []app.UI{app.P().Text(reason)}
	for _, length := range lengths {
		shorter := s
		shorter.Range = s.Range.Slice(0, length)
		use := do.Button("", state.With(state.To.Commit, core.Numeral(shorter.Range.To)))
		use = use.Text(say.Text("Use {range}", say.Current.Range(shorter.Range)))
		parts = append(parts, widget.If(fits(shorter), use))
	}
	return widget.Div("empty stack").Role("alert").Body(parts...)
}

func papers(s settings.Settings, sizes boxes) app.UI {
	parts := []app.UI{paper(s, sizes, worksheet)}
	if !s.NoKey {
		parts = append(parts, paper(s, sizes, answerKey))
	}
	return widget.Group("papers stage", "Pages to print", parts...).ID(widget.StageID).TabIndex(0)
}

// mostOnOnePage is how many rows of boxes are squeezed onto one upright page. More go on to the next.
const mostOnOnePage = 17

// paper draws one part. The style sheet sizes everything in --px, which is a pixel on paper and less in a preview.
func paper(s settings.Settings, sizes boxes, part part) app.UI {
	var items []app.UI
	for _, line := range instructions(s, part) {
		items = append(items, line.draw())
	}
	lines, isLong := 0, false
	if part == worksheet {
		lines = painter.AnswerLines
	}
	var numbers painter.HTML
	if isSorting(s) {
		numbers = sorting(s, part)
	} else {
		numbers = boxRows(s, sizes, part)
		isLong = layout.Rows(s.Range, sizes.cols) > mostOnOnePage
	}
	return widget.Div("paper").Body(widget.Div("print", widget.TextIf(isLong, "long")).Body(
		widget.Div("every-page").Body(widget.Div("paper-top").Body(
			app.H2().Text(say.Text(say.Phrase(part), say.Current.Range(s.Range))),
			widget.If(part == worksheet, widget.Span("name-line", say.Text("Name"))),
		)),
		painter.Block(painter.Question(s.Question, lines)),
		widget.Div("instructions").Body(items...),
		app.Raw(string(numbers)),
	))
}
