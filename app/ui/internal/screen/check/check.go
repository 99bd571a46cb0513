// Package check is the screen that takes programs' outputs, and marks the faults of one on the grid.
package check

import (
	"cmp"
	"iter"
	"reflect"
	"runtime"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker"
	"fizzbuzz/app/internal/class"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// Model is what programs printed, and what came of checking it. It outlives any link.
type Model struct {
	pasted   string
	files    []*output // by name
	chosen   *output   // the file whose details show; nil for what was pasted
	refusal  string    // why the last files were not taken
	skipped  int       // how many of the last files were here already
	cleared  cleared
	drops    int      // how often files have been given
	harmless []string // lines that the user has accepted beside right answers

	checked batch // the one output that result is for
	result  settings.Maybe[result]
	listed  batch       // the files that rows are for
	rows    []class.Row // of the first of them, or of all
}

// batch is all that a check depends on.
type batch struct {
	exercise core.Exercise
	strict   bool
	harmless []string
	outputs  []*output
}

// result is what came of checking an output.
type result struct {
	report  checker.Report
	faults  map[int64]*checker.Fault // the first of each number
	notes   map[int64]*painter.Note  // the same faults, as the grid shows them
	refusal error                    // why it could not be judged
}

// Screen describes Check to the frame.
func (m *Model) Screen(s state.Scene) screen.Screen {
	return screen.Screen{
		Help:     "Give it what a program printed, and it names the likely mistake.",
		Panel:    panel.Contents{Controls: true, Across: panel.Columns(s.Settings), Find: state.Find},
		Commands: widget.MovingKeys,
		View:     m.view,
		Sized:    true,
		Enter:    m.fillBox,
		Show:     widget.ShowInScroller,
	}
}

// HasOutput reports whether there is anything that a reload would lose.
func (m *Model) HasOutput() bool { return m.pasted != "" || m.files != nil }

// Update checks afresh whatever has changed, so that no verdict is outdated.
func (m *Model) Update(s *state.State) {
	if s.View != settings.Check {
		return
	}
	if one := (batch{s.Exercise, s.Strict, m.harmless, []*output{m.shown()}}); !reflect.DeepEqual(one, m.checked) {
		m.checked = one
		m.result.Clear()
		s.Start("details", func(job state.Job) state.Action { return m.checkOne(job, one) })
	}
	if all := (batch{s.Exercise, s.Strict, m.harmless, m.files}); !reflect.DeepEqual(all, m.listed) {
		m.listed = all
		m.rows = nil
		s.Start("rows", func(job state.Job) state.Action { return m.checkAll(job, all) })
	}
}

// shown returns the output whose details show.
func (m *Model) shown() *output { return cmp.Or(m.chosen, &output{data: m.pasted}) }

// reports checks one output after another. Its job ends in the pause at which it is no longer wanted.
func (b batch) reports(pause func() bool) iter.Seq2[*output, result] {
	return func(yield func(*output, result) bool) {
		exam, refusal := checker.NewExam(b.exercise, b.strict, func() {
			if !pause() {
				runtime.Goexit()
			}
		})
		for _, o := range b.outputs {
			r := result{refusal: cmp.Or(refusal, o.problem)}
			if r.refusal == nil {
				exam.Harmless = b.harmless
				r.report, r.refusal = exam.Check([]byte(o.data))
			}
			if !yield(o, r) || !pause() {
				return
			}
		}
	}
}

func (m *Model) checkOne(job state.Job, one batch) state.Action {
	var found result
	for _, found = range one.reports(job.CarryOn) {
		found.faults = map[int64]*checker.Fault{}
		found.notes = map[int64]*painter.Note{}
		for i, fault := range slices.Backward(found.report.Faults) {
			found.faults[fault.N] = &found.report.Faults[i]
			found.notes[fault.N] = noteOf(fault)
		}
	}
	return func(*state.State) { m.result = settings.Some(found) }
}

// noteOf says what a program printed for a number.
func noteOf(fault checker.Fault) *painter.Note {
	got := fault.Got
	if fault.Kind == checker.Extra {
		got = "+" + got
	}
	if got == "" {
		return &painter.Note{Kind: string(fault.Kind), Text: "—", Spoken: " but nothing was printed"}
	}
	return &painter.Note{Kind: string(fault.Kind), Text: got, Spoken: " but got " + got}
}

func (m *Model) checkAll(job state.Job, all batch) state.Action {
	var rows []class.Row
	setRows := func(_ *state.State, rows []class.Row) { m.rows = rows }
	showRows := func() bool {
		job.Report(state.With(setRows, rows))
		return job.CarryOn()
	}
	for file, r := range all.reports(showRows) {
		rows = append(rows, class.NewRow(file.label, r.report, r.refusal))
	}
	return state.With(setRows, rows)
}

// accept takes a line as harmless, in every output that has it.
func (m *Model) accept(_ *state.State, line string) {
	m.harmless = append(slices.Clip(m.harmless), line)
}

func (m *Model) acceptNothing(*state.State) { m.harmless = nil }

func toggleStrict(s *state.State) { s.Strict = !s.Strict }

func (m *Model) view(s state.Scene, do widget.Dispatch) app.UI {
	hasFiles := m.files != nil
	onPick := func(_ app.Context, e app.Event) { do.Act(state.With(m.TakeFiles, browser.TakePickedFiles(e))) }
	picker := func(label, kind string) app.UI {
		input := app.Input().Type("file").Attr(kind, true).Class("unseen").OnChange(onPick)
		return app.Label().Class("file").Body(input, app.Text(label))
	}
	return widget.Div("check", widget.TextIf(hasFiles, "has-files")).Lang("en").Body(
		widget.Div("give stack").Body(
			m.boxHeading(do),
			m.box(do),
			widget.Div("toolbar").Body(
				picker("Choose files", "multiple"),
				picker("Choose a folder", "webkitdirectory"),
				do.Switch("Strict", s.Strict, toggleStrict).
					Title("Accept only one answer a line, exactly as written"),
			),
			widget.Problem("files-problem", m.refusal),
			app.Div().Role("status").Body(m.lastChange(do)),
			widget.If(hasFiles, m.wholeClass(do)),
		),
		m.verdict(s.Settings, do),
		&widget.Scroller{
			Scene: s, Do: do, Label: "Numbers " + s.Range.String(), Notes: m.result.Value.notes, Roomy: true,
		},
	)
}
