package pattern

import (
	"testing"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/state/statetest"
)

func after(query string, actions ...state.Action) (*Model, *statetest.Page) {
	m := &Model{}
	p := statetest.Open("view=pattern&"+query, m.Update)
	return m, p.Do(state.With(state.Resize, geometry.Size{W: 700, H: 600})).Do(actions...)
}

func TestThePatternStaysOnThePageOfItsExplainedNumber(t *testing.T) {
	for want, action := range map[string]state.Action{
		"480,001 to 600,000": state.EndGesture,
		"480,001 to 560,000": state.With(width.Commit, "10"),
		"460,001 to 580,000": state.With(state.From.Commit, "100001"),
		"1 to 120,000":       state.With(state.TurnTo, 0),
		"120,001 to 240,000": state.With(state.Mark, 120_001),
	} {
		_, p := after("to=1e6&width=15&n=500000", action)
		if got := pageOf(p.Settings).Numbers.String(); got != want {
			t.Errorf("?%s shows %s, want %s", p.Query(), got, want)
		}
	}
}

func TestTheWidthSuitsTheRange(t *testing.T) {
	for query, want := range map[string][2]int{
		"to=20": {5, 20}, "": {10, 50}, "width=1500": {1500, 50}, "to=1e4": {100, 200},
		"to=1e6": {1000, settings.MaxWidth}, "to=1e18": {1000, settings.MaxWidth},
	} {
		m, p := after(query)
		if across := m.Screen(p.Scene).Panel.Across; [2]int{across.Value, across.Most} != want {
			t.Errorf("?%s: at %d of %d, want %v", query, across.Value, across.Most, want)
		}
	}
	_, p := after("width=15", state.With(width.Commit, " "))
	if p.Query() != "view=pattern" || width.Shows(p.State) != (state.Typed{Text: "10"}) {
		t.Errorf("an empty width: %+v with ?%s", width.Shows(p.State), p.Query())
	}
}

func TestMatchesAreKeptOnlyWhileTheyFit(t *testing.T) {
	m, p := after("to=15")
	p.Wait()
	first := m.canvas
	if p.Do(state.With(state.ToggleRule, 0)); m.canvas != first {
		t.Errorf("switching a rule off should only repaint: %+v", p.Last)
	}
	if p.Do(state.With(state.ChoosePreset, "sevens")).Wait(); m.canvas.matches[6] != 1 || m.canvas.matches[2] != 0 {
		t.Errorf("new rules have the matches %v", m.canvas.matches)
	}
	if p.Do(state.With(state.Show, settings.Grid)); m.canvas != nil {
		t.Error("the matches outlived the screen")
	}
}
