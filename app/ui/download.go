package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/export"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/spreadsheet"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

const maxDownloadRows = 1_000_000

const png export.Format = "png"

// downloads are the files that have been asked for and are not yet saved. The
// page writes them in turn, whatever it goes on to show.
type downloads struct {
	queue   []file
	written int64         // numbers of the first file
	format  export.Format // of the command that is offered for a range that is too long
}

// file is all that decides a download, as it was when it was asked for.
type file struct {
	of        core.Exercise
	format    export.Format
	separator spreadsheet.Separator // of a CSV file
	picture   widget.Picture        // of a PNG
	link      string                // of the screen that the picture shows
}

func (f file) equal(other file) bool {
	return f.of.Equal(other.of) && f.format == other.format && f.separator == other.separator && f.link == other.link
}

// askFor puts a file in the queue, unless it is there already.
func (d *downloads) askFor(s *state.State, wanted file) {
	if slices.ContainsFunc(d.queue, wanted.equal) {
		return
	}
	d.queue = append(d.queue, wanted)
	if len(d.queue) == 1 {
		d.writeFirst(s)
	}
}

func (d *downloads) writeFirst(s *state.State) {
	first := d.queue[0]
	s.Start("download", func(job state.Job) state.Action {
		first.save(func(done int64) bool {
			job.Report(func(*state.State) { d.written = done })
			return job.CarryOn()
		})
		return d.saved
	})
}

func (d *downloads) saved(s *state.State) {
	d.queue = d.queue[1:]
	d.written = 0
	if len(d.queue) > 0 {
		d.writeFirst(s)
	}
}

func (f file) save(progress func(done int64) bool) {
	if f.format == png {
		f.picture.Save(export.FileName(png), progress)
		return
	}
	download := browser.NewDownload()
	report := func(done int64) { progress(done) }
	_ = export.Write(download, f.of.Game, f.of.Range, f.format, f.separator, report) // A download cannot fail.
	download.Save(export.FileName(f.format))
}

// progress floats over the page, so that it moves no button.
func (d *downloads) progress() app.UI {
	region := widget.Div("stack saving").Aria("live", "polite")
	if len(d.queue) == 0 {
		return region
	}
	var names []string
	for _, file := range d.queue {
		names = append(names, export.FileName(file.format))
	}
	return region.Body(
		app.P().Text(say.Text("Writing {files}…", say.List(names, "and"))),
		widget.Meter(names[0], d.written, d.queue[0].of.Range.Len()),
	)
}

// download offers the labels, and the screen's picture, as files. For a range too long
// for that, it gives the command that writes the labels.
func (m *model) download(do widget.Dispatch) app.UI {
	d, tooLong := &m.frame.downloads, m.Range.Len() > maxDownloadRows
	chosen := cmp.Or(d.format, export.Text)
	var buttons []app.UI
	for _, label := range []say.Phrase{"Text", "CSV", "JSON"} {
		format := export.Format(strings.ToLower(string(label)))
		if tooLong {
			buttons = append(buttons, do.Choice(label, format == chosen, func(*state.State) { d.format = format }))
		} else {
			labels := file{of: m.Exercise, format: format, separator: export.LocalSeparator()}
			buttons = append(buttons, do.Button(label, state.With(d.askFor, labels)))
		}
	}
	note := say.Phrase("Text has one label a line. CSV and JSON pair each number with its label.")
	if tooLong {
		note = "The page saves up to a million rows. For more, run this with the fizzbuzz program:"
	}
	labels := widget.Div("stack").Body(
		app.H3().Text(say.Text("Labels of {range}", say.Range(m.Range))),
		widget.Group("choices", "Format", buttons...),
		widget.Caption(note),
		widget.If(tooLong, widget.Copyable("Copy", "Command", export.Command(m.Settings, chosen))),
	)
	wayOut := widget.Caption("If nothing is saved, the page around this one forbids it. " +
		"Open this one in a tab of its own, if need be with the link from Share.")
	return widget.Div("downloads").
		Body(labels, m.pictureToDownload(do), widget.If(browser.IsFramed(), wayOut), d.progress())
}

func (m *model) pictureToDownload(do widget.Dispatch) app.UI {
	picture := m.screen().Picture
	if picture == nil {
		return widget.Nothing()
	}
	shown := picture()
	page := core.Exercise{Game: m.Game, Range: shown.Numbers}
	note := widget.Caption("A picture holds {count} of the {numbers}. Move on to save others.",
		say.Number(page.Range.Len()), say.Numbers(m.Range.Len()))
	wanted := file{of: page, format: png, picture: shown, link: m.link.Query}
	return widget.Div("stack").Body(
		app.H3().Text(say.Text("Picture of {range}", say.Range(page.Range))),
		do.Button(shown.Label, state.With(m.frame.downloads.askFor, wanted)),
		widget.If(page.Range.Len() < m.Range.Len(), note),
	)
}
