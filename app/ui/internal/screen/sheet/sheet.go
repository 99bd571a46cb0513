// Package sheet is the screen that shows a worksheet and its answer key, as they will print.
package sheet

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// A worksheet holds so many numbers. In Sort it, a pupil has room to write fewer.
const maxNumbers, maxSorted = 1000, 150

// Screen describes Worksheet to the frame. All that it shows is in the link, so it has no model.
func Screen(s state.Scene) screen.Screen {
	return screen.Screen{
		Help:  "A worksheet to print, with its answer key on a page of its own.",
		Panel: panel.Contents{Controls: true, Across: panel.Columns(s.Settings), Question: true},
		View:  view,
		Paper: func() painter.HTML { return onPaper(s.Settings) },
	}
}

func onPaper(s settings.Settings) painter.HTML {
	if !fits(s) {
		return ""
	}
	return pages(s, printedKey)
}

func toggleKey(s *state.State) { s.NoKey = !s.NoKey }

// fits reports whether a sheet can hold the numbers.
func fits(s settings.Settings) bool {
	if isSorting(s) {
		return s.Range.Len() <= maxSorted && circlesOf(s).HoldsAll()
	}
	return s.Range.Len() <= maxNumbers
}

func printSheet(s *state.State) {
	if fits(s.Settings) {
		s.Effects.Request = browser.Print
	}
}

func view(s state.Scene, do widget.Dispatch) app.UI {
	var content app.UI
	room := widget.Nothing()
	canPrint := fits(s.Settings)
	if canPrint {
		preview := painter.Block(pages(s.Settings, previewOfKey))
		content = widget.Group("papers stage", "Pages to print", preview).ID(widget.StageID).TabIndex(0)
		cols, _ := boxesFor(s.Settings)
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
	reason := say.Text("A worksheet holds up to {most} numbers, and this range has {count}.",
		say.Number(maxNumbers), say.Number(s.Range.Len()))
	lengths := []int64{100, maxNumbers}
	if isSorting(s) {
		reason, lengths = say.Text("The circles on a worksheet have no room for so many numbers."), []int64{10, 30, 100}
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
