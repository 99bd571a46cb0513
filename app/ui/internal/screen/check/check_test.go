package check

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/state/statetest"
	"fizzbuzz/app/ui/internal/browser"
)

func open() (*Model, *statetest.Page) {
	m := &Model{}
	return m, statetest.Open("view=check&to=3", m.Update)
}

func (m *Model) add(outputs ...output) state.Action { return state.With(m.addFiles, outputs) }

func TestASecondDropAddsOnlyWhatIsNew(t *testing.T) {
	m, p := open()
	b, changed := output{file: "b", data: "1"}, output{file: "b", data: "2"}
	p.Do(m.add(b, b), m.add(changed, b, output{file: "a"}))
	var labels []string
	for _, file := range m.files {
		labels = append(labels, file.label)
	}
	if want := []string{"a", "b", "b (2)"}; !slices.Equal(labels, want) || m.chosen.file != "a" || m.skipped != 1 {
		t.Errorf("got %q, turned to %q; want %q", labels, m.chosen.file, want)
	}
}

// different returns files with the same text and different names.
func different(count int, data string) (all []output) {
	for i := range count {
		all = append(all, output{file: strconv.Itoa(i), data: data})
	}
	return all
}

func TestFilesAreNamedByTheirPathsAsTheCommandDoes(t *testing.T) {
	for given, want := range map[string]string{
		"class/ann/out.txt class/.DS_Store class/__MACOSX/x class/bo/out.txt": "ann/out.txt bo/out.txt",
		"ann/out.txt bo/out.txt": "ann/out.txt bo/out.txt",
		"out.txt .hidden":        "out.txt .hidden",
		"out.txt":                "out.txt",
	} {
		var files []browser.File
		for path := range strings.FieldsSeq(given) {
			files = append(files, browser.File{Path: path})
		}
		var got []string
		for _, file := range filesOf(files) {
			got = append(got, file.Path)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %q", given, got)
		}
	}
}

func TestClearCanBeUndone(t *testing.T) {
	m, p := open()
	p.Do(m.add(different(3, "1 2 Fizz\nBye")...), state.With(m.accept, "Bye"), m.clearFiles, m.clearFiles).Wait()
	if m.files != nil || m.rows != nil {
		t.Fatalf("%d files are left", len(m.files))
	}
	if p.Do(m.undoClear, m.undoClear).Wait(); len(m.rows) != 3 || !m.rows[2].OK() {
		t.Errorf("after Undo: %+v", m.rows)
	}
}

func TestAFreshCopyOfTheFolderTurnsToTheFileThatHasChanged(t *testing.T) {
	m, p := open()
	p.Do(m.add(different(3, "1")...), m.add(append(different(2, "1"), output{file: "2", data: "1 2"})...))
	if m.chosen.label != "2 (2)" || m.skipped != 2 || m.older(m.chosen) == nil {
		t.Errorf("it turned to %q, and skipped %d", m.chosen.label, m.skipped)
	}
}

func TestTooManyFilesLoseNothing(t *testing.T) {
	for limit, more := range map[string][]output{
		"500 files": different(maxFiles, ""),
		"64 MiB":    different(4, strings.Repeat("1", maxFilesBytes/4)),
	} {
		m, p := open()
		p.Do(state.With(m.paste, "2"), m.add(output{file: "a", data: "1"}), m.add(more...))
		if !strings.Contains(m.refusal, limit) || len(m.files) != 1 || m.pasted != "2" {
			t.Errorf("past %s: %d files, and %q", limit, len(m.files), m.refusal)
		}
	}
}

func TestNoVerdictIsEverOutdated(t *testing.T) {
	for name, change := range map[string]state.Action{
		"a switch": state.With(state.ToggleRule, 0), "the range": state.With(state.PickRange, 4),
		"Strict": toggleStrict,
	} {
		m, p := open()
		p.Do(m.add(output{file: "a", data: "1 2 Fizz"})).Wait()
		if !m.result.Value.report.OK() || !m.rows[0].OK() {
			t.Fatalf("a right output got %+v", m.rows)
		}
		if p.Do(change); m.result.OK || m.rows != nil {
			t.Errorf("%s left the old verdict", name)
		}
		if p.Wait(); m.result.Value.report.OK() || m.rows[0].OK() {
			t.Errorf("after %s it is still right", name)
		}
	}
}

func TestPastingKeepsTheRows(t *testing.T) {
	m, p := open()
	p.Do(m.add(output{file: "a", data: "1 2 Fizz"})).Wait().Do(state.With(m.paste, "1"))
	if len(m.rows) != 1 || m.result.OK {
		t.Errorf("rows %+v, and the result %+v", m.rows, m.result)
	}
}

func TestAMysteryNamesNoCause(t *testing.T) {
	m, p := open()
	p.Do(state.With(state.PickRange, 20), m.add(output{file: "a", data: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"})).Wait()
	if row := m.rows[0]; row.Causes == nil && row.Observed == nil {
		t.Fatalf("nothing is said of %+v", row)
	}
	p.Do(state.ToggleMystery).Wait()
	if row := m.rows[0]; row.Causes != nil || row.Observed != nil {
		t.Errorf("a mystery shows %+v", row)
	}
}

func TestAFileCanReplaceAnotherOrBeRemoved(t *testing.T) {
	m, p := open()
	p.Do(m.add(output{file: "a", data: "1"}, output{file: "b"}), m.add(output{file: "a", data: "1 2 Fizz"}))
	p.Do(state.With(m.replace, m.chosen)).Do(state.With(m.remove, m.files[1])).Wait()
	if len(m.rows) != 1 || m.rows[0].File != "a" || !m.rows[0].OK() {
		t.Errorf("got %+v", m.rows)
	}
}

func contents(m *Model) (all []string) {
	for _, file := range m.files {
		all = append(all, file.label+"="+file.data)
	}
	return all
}

func TestReplacingDeletesOnlyOneFile(t *testing.T) {
	m, p := open()
	for _, data := range []string{"1", "2", "3"} {
		p.Do(m.add(output{file: "a", data: data}))
	}
	p.Do(state.With(m.replace, m.chosen))
	if got := contents(m); !slices.Equal(got, []string{"a=1", "a (2)=3"}) {
		t.Errorf("got %q", got)
	}
}

func TestARefusedPasteDeletesNothing(t *testing.T) {
	m, p := open()
	p.Do(m.add(different(maxFiles, "")...))
	if p.Do(state.With(m.pasteLong, "1")); len(m.files) != maxFiles || m.refusal == "" {
		t.Errorf("%d files are left, and it says %q", len(m.files), m.refusal)
	}
	p.Do(m.clearFiles, state.With(m.pasteLong, "1"), state.With(m.pasteLong, "2"))
	if got := contents(m); !slices.Equal(got, []string{"Pasted text=2"}) {
		t.Errorf("got %q", got)
	}
}

func TestOneTapAcceptsALineInEveryFile(t *testing.T) {
	m, p := open()
	const bye = "1 2 Fizz\nBye"
	p.Do(m.add(output{file: "a", data: bye}, output{file: "b", data: bye}, output{file: "c", data: bye + "\nOh"}))
	p.Wait()
	if p.Do(state.With(m.accept, m.result.Value.report.Doubts[0].Text)).Wait(); !m.rows[1].OK() || m.rows[2].OK() {
		t.Errorf("got %+v", m.rows)
	}
	if p.Do(m.acceptNothing).Wait(); m.rows[0].OK() || m.result.Value.report.OK() {
		t.Errorf("after Undo: %+v", m.rows)
	}
}
