package check

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/class"
	"fizzbuzz/app/internal/english"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

// wholeClass lists the files, and sums them up by mistake once all are checked.
func (m *Model) wholeClass(do widget.Dispatch) app.UI {
	files, rows := m.files, m.rows
	finished := len(rows) == len(files)
	heading, mistakes := english.Counted(len(files), "file"), []app.UI(nil)
	if finished && len(files) > 1 {
		summary := class.Summary(rows)
		heading = summary[0]
		for _, line := range summary[1:] {
			mistakes = append(mistakes, app.Li().Text(line))
		}
	}
	save := func(app.Context, app.Event) {
		if finished {
			saveRows(rows)
		}
	}
	choose := func(o *output) { do.Act(state.With(m.choose, o)) }
	return app.Section().Class("class").Aria("label", "Files").Body(
		widget.Div("class-head").Body(
			app.H2().Aria("live", "polite").Text(heading),
			widget.Div("class-actions").Body(
				widget.Button("Save CSV", save).Class("link").Aria("disabled", !finished),
				do.Button("Clear", m.clearFiles).Class("link"),
			),
		),
		widget.If(!finished, widget.Meter("Checking the files", int64(len(rows)), int64(len(files)))),
		&fileList{Files: files, Rows: rows, Chosen: m.chosen, choose: choose},
		widget.If(mistakes != nil,
			app.Ul().Class("mistakes").TabIndex(0).Aria("label", "Summary by mistake").Body(mistakes...)),
	)
}

// lastChange says what became of files that are not in the list.
func (m *Model) lastChange(do widget.Dispatch) app.UI {
	if m.cleared.files != nil {
		return app.P().Class("caption").Body(
			app.Text("Cleared "+english.Counted(len(m.cleared.files), "file")+". "),
			do.Button("Undo", m.undoClear).Class("link"),
		)
	}
	return widget.If(m.skipped > 0, caption("Skipped "+english.Counted(m.skipped, "file")+
		" that the list already had, with the same path and the same text."))
}

func saveRows(rows []class.Row) {
	file := browser.NewDownload()
	_, _ = file.Write([]byte(class.CSV(rows, widget.Separator()))) // a download takes all that it is given
	file.Save("fizzbuzz-check.csv")
}

// fileList is a component so that its 500 rows are not drawn again as the grid scrolls.
type fileList struct {
	app.Compo
	Files  []*output
	Rows   []class.Row
	Chosen *output
	choose func(*output)
}

func (l *fileList) Render() app.UI {
	var items []app.UI
	for i, file := range l.Files {
		// The handler goes by position, so go-app can keep it from one render to the next.
		choose := func(ctx app.Context, _ app.Event) {
			ctx.PreventUpdate()
			l.choose(l.Files[i])
		}
		button := app.Button().Type("button").Aria("pressed", file == l.Chosen).OnClick(choose)
		finding := "Not checked yet"
		if i < len(l.Rows) {
			button = button.DataSet("file", file.file).DataSet("ok", l.Rows[i].OK()).
				DataSet("verdict", string(l.Rows[i].Verdict))
			finding = findingOf(l.Rows[i])
		}
		items = append(items, app.Li().Body(
			button.Body(app.Strong().Text(file.label), widget.Span("caption", finding)),
		))
	}
	return app.Ul().Class("files").Body(items...)
}

// findingOf gives a row's verdict with its causes, or else with what was seen.
func findingOf(row class.Row) string {
	if row.Error != "" {
		return english.Sentence(row.Error)
	}
	sentences := []string{row.Headline + "."}
	for _, cause := range row.Causes {
		sentences = append(sentences, "Probably "+cause.Clause+".")
	}
	if len(row.Causes) == 0 && len(row.Observed) > 0 {
		sentences = append(sentences, row.Observed[0])
	}
	return strings.TrimSpace(strings.Join(append(sentences, row.Offer), " "))
}
