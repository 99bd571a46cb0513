package ui

import (
	"reflect"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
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

// views are those that Show can go to.
var views = []settings.View{
	settings.Grid, settings.Pattern, settings.Venn, settings.Play, settings.Sheet, settings.Code, settings.Check,
}

func TestEveryViewHasAScreen(t *testing.T) {
	for _, view := range views {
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
		if m.Search.OK || !stopped || work != nil {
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
			t.Errorf("drawing ?%s changed the model", m.Written.Query)
		}
	}
}

func TestALinkStartsEachScreenAfresh(t *testing.T) {
	m := after("view=present").press("B")
	effects := m.Open("view=present&rule=7=Pop&shown=5", false)
	if m.frame.blank || m.Cards.Shown != 5 || effects.NewStep {
		t.Errorf("?%s opened with %+v", m.Written.Query, effects)
	}
}

func TestOneFileIsWrittenAtATime(t *testing.T) {
	m, saved := after(""), ""
	file := widget.File{Numbers: m.Range, Save: func(name string, _ func(int64) bool) bool {
		saved += name
		return true
	}}
	askFor := func(name string) state.Work {
		return m.Apply(func(s *state.State) { m.frame.saving.start(s, name, file) }).Jobs["download"]
	}
	first := askFor("a")
	if m.Open("rule=7=Pop", false); askFor("b") != nil || m.texts("saving") != "Writing a…" {
		t.Fatalf("the page says %q", m.texts("saving"))
	}
	m.Apply(first(state.Job{}))
	if m.Apply(askFor("c")(state.Job{})); saved != "ac" || m.texts("saving") != "" {
		t.Errorf("%q were saved, and the page says %q", saved, m.texts("saving"))
	}
}
