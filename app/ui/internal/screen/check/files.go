package check

import (
	"errors"
	"fmt"
	"slices"

	"fizzbuzz/app/internal/checker"
	"fizzbuzz/app/internal/class"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

// output is what a program printed.
type output struct {
	file     string // "" if it was pasted
	label    string // file, with a number if another has that name
	modified int64
	data     string
	problem  error // why a file could not be read
}

// Limits on the files that the page holds.
const (
	maxFiles      = 500
	maxFilesBytes = 64 << 20
)

var errUnreadable = errors.New("the browser could not read it; if it is a folder, open it and give the files inside")

// tooMuch says why the page cannot hold so many files or bytes, or returns "".
func tooMuch(files int, bytes int64) string {
	switch {
	case files > maxFiles:
		return fmt.Sprintf("No file was added: that would make %d, and the limit is 500 files.", files)
	case bytes > maxFilesBytes:
		return "No file was added: together they would be larger than 64 MiB, which is the limit."
	}
	return ""
}

// TakeFiles goes to Check, and reads files into it unless they are past its limits.
func (m *Model) TakeFiles(s *state.State, files []browser.File) {
	if files == nil {
		return
	}
	state.Show(s, settings.Check)
	state.OpenDialog(s, state.NoDialog)
	var bytes int64
	for _, file := range files {
		if file.Size <= checker.MaxBytes { // a larger one is never read
			bytes += file.Size
		}
	}
	m.refusal = tooMuch(len(files), bytes)
	if m.refusal != "" {
		return
	}
	m.drops++ // so that a second drop does not stop the first
	s.Start(state.JobName(fmt.Sprint("drop ", m.drops)), func(state.Job) state.Action {
		var outputs []output
		for _, file := range files {
			outputs = append(outputs, read(file))
		}
		return state.With(m.addFiles, outputs)
	})
}

func read(file browser.File) output {
	o := output{file: file.Name, modified: file.Modified}
	if file.Size > checker.MaxBytes {
		o.problem = checker.ErrTooBig
		return o
	}
	data, ok := file.Read()
	o.data = string(data)
	if !ok {
		o.problem = errUnreadable
	}
	return o
}

// addFiles adds files to the class, and turns to the first of them. One that is
// there already, unchanged, is not counted twice.
func (m *Model) addFiles(s *state.State, given []output) { m.addTo(s, m.files, given) }

// addTo makes the class of the kept files and the given ones. If those are too much, it changes nothing.
func (m *Model) addTo(s *state.State, kept []*output, given []output) {
	byName := func(a, b *output) int { return class.CompareNames(a.file, b.file) }
	files, taken := slices.Clone(kept), []*output(nil)
	for _, o := range given {
		same := func(file *output) bool {
			return file.file == o.file && file.modified == o.modified && file.data == o.data
		}
		if at := slices.IndexFunc(kept, same); at >= 0 {
			taken = append(taken, kept[at])
			continue
		}
		o.label = freeLabel(files, o.file)
		files = append(files, &o)
		taken = append(taken, &o)
	}
	var bytes int64
	for _, file := range files {
		bytes += int64(len(file.data))
	}
	m.refusal = tooMuch(len(files), bytes)
	if m.refusal == "" {
		slices.SortStableFunc(files, byName)
		m.files = files
		m.choose(s, slices.MinFunc(taken, byName))
	}
}

func freeLabel(files []*output, name string) string {
	label := name
	isTaken := func(file *output) bool { return file.label == label }
	for n := 2; slices.ContainsFunc(files, isTaken); n++ {
		label = fmt.Sprintf("%s (%d)", name, n)
	}
	return label
}

// choose shows a file's details.
func (m *Model) choose(s *state.State, file *output) {
	m.chosen = file
	state.Unmark(s)
}

// remove lets go of a file, and turns to the first if that one was showing.
func (m *Model) remove(s *state.State, file *output) {
	m.files = slices.DeleteFunc(slices.Clone(m.files), func(other *output) bool { return other == file })
	if len(m.files) == 0 {
		m.clearFiles(s)
	} else if m.chosen == file {
		m.choose(s, m.files[0])
	}
}

// older returns the last file that was given before this one under the same name, or nil.
func (m *Model) older(file *output) *output {
	if at := slices.Index(m.files, file); at > 0 && m.files[at-1].file == file.file {
		return m.files[at-1]
	}
	return nil
}

// replace puts a file in the place of the older one. Any others of that name stay.
func (m *Model) replace(_ *state.State, file *output) {
	old := m.older(file)
	if old == nil {
		return
	}
	renamed := *file
	renamed.label = old.label
	at := slices.Index(m.files, old)
	m.files = slices.Replace(slices.Clone(m.files), at, at+2, &renamed)
	m.chosen = &renamed
}

// clearFiles lets go of every file, and of the lines that were accepted in them. What was pasted stays.
func (m *Model) clearFiles(*state.State) {
	m.files = nil
	m.harmless = nil
	m.chosen = nil
	m.refusal = ""
}
