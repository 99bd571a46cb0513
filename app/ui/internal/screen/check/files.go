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
	file    string // its path, or "" if it was pasted
	label   string // file, with a number if another has that name
	data    string
	problem error // why a file could not be read
}

// Limits on the files that the page holds.
const (
	maxFiles      = 500
	maxFilesBytes = 64 << 20
)

var errUnreadable = errors.New("the browser could not read it")

// refusalOf says why the page does not take so many files or bytes, or returns "".
func refusalOf(files int, bytes int64) string {
	switch {
	case files == 0:
		return "No file was added: the folder has no files to check. Hidden files are left out."
	case files > maxFiles:
		return "No file was added: that would make more than 500 files, which is the limit."
	case bytes > maxFilesBytes:
		return "No file was added: together they would be larger than 64 MiB, which is the limit."
	}
	return ""
}

// TakeFiles goes to Check, and reads files and folders into it unless they are past its limits.
func (m *Model) TakeFiles(s *state.State, given []browser.File) {
	if given == nil {
		return
	}
	state.Show(s, settings.Check)
	state.OpenDialog(s, state.NoDialog)
	m.drops++ // Each drop has a job of its own, so that a second does not stop the first.
	s.Start(state.JobName(fmt.Sprint("drop ", m.drops)), func(state.Job) state.Action {
		files := filesOf(given)
		if refusal := refusalOf(len(files), bytesToRead(files)); refusal != "" {
			return func(*state.State) { m.refusal = refusal }
		}
		var outputs []output
		for _, file := range files {
			outputs = append(outputs, read(file))
		}
		return state.With(m.addFiles, outputs)
	})
}

// bytesToRead leaves out any file that is too large to check, since that is never read.
func bytesToRead(files []browser.File) (bytes int64) {
	for _, file := range files {
		if file.Size <= checker.MaxBytes {
			bytes += file.Size
		}
	}
	return bytes
}

func read(file browser.File) output {
	o := output{file: file.Path}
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

// addFiles adds files to the class, and turns to the first that is new. The same path with the same bytes counts once.
func (m *Model) addFiles(s *state.State, given []output) { m.addTo(s, m.files, given) }

// addTo makes the class of the kept files and the given ones. If those are too much, it changes nothing.
func (m *Model) addTo(s *state.State, kept []*output, given []output) {
	byName := func(a, b *output) int { return class.CompareNames(a.file, b.file) }
	files, known := slices.Clone(kept), []*output(nil)
	for _, o := range given {
		same := func(file *output) bool {
			return file.file == o.file && file.data == o.data && errors.Is(file.problem, o.problem)
		}
		if at := slices.IndexFunc(files, same); at >= 0 {
			known = append(known, files[at])
			continue
		}
		o.label = freeLabel(files, o.file)
		files = append(files, &o)
	}
	var bytes int64
	for _, file := range files {
		bytes += int64(len(file.data))
	}
	m.refusal = refusalOf(len(files), bytes)
	if m.refusal == "" {
		candidates := files[len(kept):]
		if len(candidates) == 0 {
			candidates = known
		}
		first := slices.MinFunc(candidates, byName)
		slices.SortStableFunc(files, byName)
		m.skipped = len(known)
		m.cleared = cleared{}
		m.files = files
		m.choose(s, first)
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

// choose shows a file's details, or with no file those of the pasted output.
func (m *Model) choose(s *state.State, file *output) {
	m.chosen = file
	s.Effects.Request = m.fillBox
	state.Unmark(s)
}

// remove lets go of a file, and turns to the first if that one was showing.
func (m *Model) remove(s *state.State, file *output) {
	if len(m.files) == 1 && m.files[0] == file {
		m.clearFiles(s)
	}
	m.files = slices.DeleteFunc(slices.Clone(m.files), func(other *output) bool { return other == file })
	if m.chosen == file {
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

// cleared is what Clear took away. It is kept until more files are given.
type cleared struct {
	files    []*output
	harmless []string
}

// clearFiles takes away every file, and the lines that were accepted in them. What was pasted stays.
func (m *Model) clearFiles(s *state.State) {
	if m.files == nil {
		return
	}
	m.cleared = cleared{m.files, m.harmless}
	m.files = nil
	m.harmless = nil
	m.refusal = ""
	m.skipped = 0
	m.choose(s, nil)
}

func (m *Model) undoClear(s *state.State) {
	if m.cleared.files == nil {
		return
	}
	m.files = m.cleared.files
	m.harmless = m.cleared.harmless
	m.cleared = cleared{}
	m.choose(s, m.files[0])
}
