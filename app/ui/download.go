package ui

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/export"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

const maxDownloadRows = 1_000_000

const noPicture say.Phrase = "The browser could not make the picture. Try again with fewer numbers."

const png export.Format = "png"

// saving is the file that is being written. The page writes one at a time, whatever it goes on to show.
type saving struct {
	name           string        // of the file; none while nothing is being written
	written, total int64         // numbers
	format         export.Format // of the command that is offered for a range that is too long
}

// start has a file written, unless one is being written already.
func (d *saving) start(s *state.State, name string, file widget.File) {
	if d.name != "" {
		return
	}
	d.name = name
	d.written = 0
	d.total = file.Numbers.Len()
	s.Start("download", func(job state.Job) state.Action {
		saved := file.Save(name, func(done int64) bool {
			job.Report(func(*state.State) { d.written = done })
			return job.CarryOn()
		})
		return func(s *state.State) {
			d.name = ""
			if !saved {
				state.OpenDialog(s, state.NoDialog) // The dialog would cover the message.
				s.Refusal = noPicture
			}
		}
	})
}

// button saves a file. It is disabled while any file is being written.
func (d *saving) button(do widget.Dispatch, format export.Format, file widget.File) app.UI {
	save := func(s *state.State) { d.start(s, export.FileName(format), file) }
	return do.Button(file.Label, save).Aria("disabled", d.name != "")
}

// progress floats over the page, so that it moves no button.
func (d *saving) progress() app.UI {
	region := widget.Div("stack saving").Aria("live", "polite")
	if d.name == "" {
		return region
	}
	return region.Body(app.P().Text(say.Text("Writing {file}…", d.name)), widget.Meter(d.name, d.written, d.total))
}

// labelsFile is an exercise's labels in one format.
func labelsFile(label say.Phrase, of core.Exercise, format export.Format) widget.File {
	save := func(name string, progress func(done int64) bool) bool {
		download, separator := browser.NewDownload(), widget.Separator()
		report := func(done int64) { progress(done) }
		_ = export.Write(download, of.Game, of.Range, format, separator, report) // A download cannot fail.
		download.Save(name)
		return true
	}
	return widget.File{Label: label, Numbers: of.Range, Save: save}
}

// download offers the labels, and the screen's picture, as files. For a range too long
// for that, it gives the command that writes the labels.
func (m *model) download(do widget.Dispatch) app.UI {
	d, tooLong := &m.frame.saving, m.Range.Len() > maxDownloadRows
	chosen := cmp.Or(d.format, export.Text)
	var buttons []app.UI
	for _, label := range []say.Phrase{"Text", "CSV", "JSON"} {
		format := export.Format(strings.ToLower(string(label)))
		if tooLong {
			buttons = append(buttons, do.Choice(label, format == chosen, func(*state.State) { d.format = format }))
		} else {
			buttons = append(buttons, d.button(do, format, labelsFile(label, m.Exercise, format)))
		}
	}
	note := say.Phrase("Text has one label a line. CSV and JSON pair each number with its label.")
	if tooLong {
		note = "The page saves up to a million rows. For more, run this with the fizzbuzz program:"
	}
	labels := widget.Div("stack").Body(
		app.H3().Text(say.Text("Labels of {range}", say.Current.Range(m.Range))),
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
	note := widget.Caption("A picture holds {count} of the {numbers}. Move on to save others.",
		say.Number(shown.Numbers.Len()), say.Numbers(m.Range.Len()))
	return widget.Div("stack").Body(
		app.H3().Text(say.Text("Picture of {range}", say.Current.Range(shown.Numbers))),
		m.frame.saving.button(do, png, shown),
		widget.If(shown.Numbers.Len() < m.Range.Len(), note),
	)
}
