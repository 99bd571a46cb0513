package ui

import (
	"reflect"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/export"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
)

type actions = []state.Action

func after(query string, all ...state.Action) *model {
	m := &model{}
	m.Open(query, false)
	for _, action := range all {
		m.Apply(action)
	}
	return m
}

func TestEveryViewHasAScreen(t *testing.T) {
	for _, view := range settings.Views {
		if after("view="+string(view)).screen().View == nil {
			t.Errorf("%s has none", view)
		}
	}
}

func TestASearchEndsWithItsQuestion(t *testing.T) {
	for name, change := range map[string]state.Action{
		"another range": state.With(state.To.Commit, "200"), "another screen": state.With(state.Show, settings.Venn),
		"a number": state.With(state.Mark, 7), "Escape": state.Escape,
	} {
		m := after("only=3", state.SearchNext)
		work, stopped := m.Apply(change).Jobs["search"]
		if m.Searching.OK || !stopped || work != nil {
			t.Errorf("the search went on after %s", name)
		}
	}
}

func TestTypedTextGoesWithWhatItWasAbout(t *testing.T) {
	m := after("", state.With(state.To.Commit, "x"), state.With(state.Find.Commit, "500"))
	m.Apply(state.With(state.ChoosePreset, "whizz"))
	if to, find := state.To.Shows(m.State), state.Find.Shows(m.State); to.Text != "105" || find != (state.Typed{}) {
		t.Errorf("To shows %+v, and Go to %+v", to, find)
	}
}

func TestDrawingChangesNothingInTheModel(t *testing.T) {
	for _, m := range everyScene() {
		m.html()
		drawn := page{model: *m}
		app.HTMLString(&drawn)
		if !reflect.DeepEqual(drawn.model.State, m.State) || !reflect.DeepEqual(drawn.model.screens, m.screens) {
			t.Errorf("drawing ?%s changed the model", m.link.Query)
		}
	}
}

func TestALinkStartsEachScreenAfresh(t *testing.T) {
	m := after("view=present").press("B")
	effects := m.Open("view=present&rule=7=Pop&shown=5", false)
	if m.frame.blank || m.Present.Shown != 5 || effects.NewStep {
		t.Errorf("?%s opened with %+v", m.link.Query, effects)
	}
}

func TestFilesStayQueuedAsTheyWereAskedFor(t *testing.T) {
	m := after("to=1e6")
	d, asked := &m.frame.downloads, m.Exercise
	for i, format := range []export.Format{export.CSV, export.CSV, export.JSON} {
		started := m.Apply(state.With(d.askFor, file{of: asked, format: format})).Jobs["download"]
		if (started != nil) != (i == 0) {
			t.Errorf("file %d: started is %v", i, started != nil)
		}
	}
	if m.Open("rule=7=Pop", false); len(d.queue) != 2 || !d.queue[0].of.Equal(asked) {
		t.Fatalf("want both files: %+v", d)
	}
	if m.Apply(d.saved).Jobs["download"] == nil || len(d.queue) != 1 || d.queue[0].format != export.JSON {
		t.Errorf("want JSON alone, and begun: %+v", d)
	}
}

func TestAPictureAtAnotherWidthIsAnotherFile(t *testing.T) {
	m := after("view=pattern")
	d := &m.frame.downloads
	for _, link := range []string{"width=15", "width=15", "width=16"} {
		m.Apply(state.With(d.askFor, file{of: m.Exercise, format: png, link: link}))
	}
	if len(d.queue) != 2 {
		t.Errorf("got %+v", d.queue)
	}
}
