package code

import (
	"testing"

	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/state/statetest"
	"fizzbuzz/app/internal/ways"
)

func TestTryAnswersTheTextInItsField(t *testing.T) {
	none := settings.Maybe[int64]{}
	m := &Model{}
	p := statetest.Open("view=code&try=15", m.Update)
	for _, step := range []struct {
		finished bool
		text     string
		want     settings.Maybe[int64]
		scolds   bool
	}{
		{false, "", none, false},
		{false, "-", none, false},
		{false, "-1", settings.Some[int64](-1), false},
		{false, "-1e", none, false},
		{false, "-1e6", settings.Some[int64](-1e6), false},
		{true, "-1e6x", none, true},
		{false, "-1e6xy", none, false},
		{false, "12345", settings.Some[int64](12345), false},
		{true, "30", settings.Some[int64](30), false},
		{true, "", none, false},
	} {
		p.Do(func(s *state.State) { m.try(s, step.text, step.finished) })
		shown := m.tried(p.Settings)
		if shown.Text != step.text || (shown.Problem != nil) != step.scolds || p.Try != step.want {
			t.Errorf("%q shows %+v and tries %+v", step.text, shown, p.Try)
		}
	}
}

func TestTheLanguageSurvivesAHint(t *testing.T) {
	p := statetest.Open("view=code").Do(state.With(showSyntax, ways.Python), state.With(state.Show, settings.Check))
	p = statetest.Open(p.Query()).Do(state.With(state.ShowWay, ways.Loop))
	if got := p.Query(); got != "view=code&way=loop&syntax=python" {
		t.Errorf("got %s", got)
	}
}

func TestSteppingStopsAtTheFirstWayAndHidesTheExplanation(t *testing.T) {
	m := &Model{}
	p := statetest.Open("view=code", m.Update).Do(state.With(stepWay, -1), m.explainBug, state.With(stepWay, +1))
	if p.Query() != "view=code&way=nested" || m.explained != "" {
		t.Errorf("?%s, explained: %v", p.Query(), m.explained)
	}
}
