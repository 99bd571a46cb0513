package present

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/state/statetest"
	"fizzbuzz/app/ui/internal/widget"
)

type actions = []state.Action

func after(query string, all ...state.Action) *statetest.Page {
	m := &Model{}
	return statetest.Open("view=present&"+query, m.Update).Do(all...)
}

func revise(change func(*state.Draft)) state.Action {
	return state.With(state.Revise, state.Revision{Change: change})
}

func value(text string) state.Action {
	return revise(func(d *state.Draft) { d.SetTest(0, state.Test{Values: [2]string{text}}) })
}

func typed(text string) state.Action {
	change := func(d *state.Draft) { d.SetTest(0, state.Test{Values: [2]string{text}}) }
	return state.With(state.Revise, state.Revision{Change: change, Unfinished: true})
}

func word(text string) state.Action { return revise(func(d *state.Draft) { d.Word = text }) }

func TestRevealingReachesTheLink(t *testing.T) {
	for _, c := range []struct {
		from    string
		actions actions
		want    string
	}{
		{"", actions{state.With(tap, 2), state.With(tap, 9), next, next}, "&shown=3&tap=9"},
		{"", actions{state.With(tap, 9), next, back, back, back}, ""},
		{"shown=5", actions{state.With(tap, 50), back}, "&shown=5"},
		{"shown=5", actions{showAll}, "&n=5&shown=100"},
		{"layout=spotlight", actions{next, next, next, back}, "&layout=spotlight&shown=1&ask=1"},
	} {
		if got := after(c.from, c.actions...).Query(); got != "view=present"+c.want {
			t.Errorf("from %s: got ?%s, want %s", c.from, got, c.want)
		}
	}
}

func TestWhatStartsANewRound(t *testing.T) {
	edit := state.With(state.EditRule, 0)
	for name, c := range map[string]struct {
		actions actions
		shown   int64
	}{
		"a switch":         {actions{state.With(state.ToggleRule, 1)}, 0},
		"an edit":          {actions{edit, value("4")}, 0},
		"a new rule":       {actions{state.AddRule}, 0},
		"a removal":        {actions{edit, state.RemoveRule}, 0},
		"a preset":         {actions{state.With(state.ChoosePreset, "kata")}, 0},
		"a mystery":        {actions{state.ToggleMystery}, 0},
		"the start":        {actions{state.With(state.From.Commit, "30")}, 0},
		"Escape":           {actions{edit, value("4"), state.CancelEdit}, 10},
		"a rule cancelled": {actions{state.AddRule, state.CancelEdit}, 10},
		"a slip":           {actions{edit, typed("6"), typed("6.")}, 10},
		"a word":           {actions{edit, word("Pop")}, 10},
		"the order":        {actions{edit, state.With(state.MoveRule, 1)}, 10},
		"first match":      {actions{state.With(state.SetFirstMatch, true)}, 10},
		"the end":          {actions{state.With(state.To.Commit, "50"), state.With(state.Columns.Commit, "5")}, 10},
		"Reveal":           {actions{state.ToggleMystery, next, state.With(state.RevealRule, 0)}, 1},
	} {
		if got := after("shown=10", c.actions...).Present.Shown; got != c.shown {
			t.Errorf("after %s, %d answers show; want %d", name, got, c.shown)
		}
	}
}

// answersShowing returns, for each revealed number, the conditions that it meets.
func answersShowing(s settings.Settings) map[int64]string {
	showing := map[int64]string{}
	for _, n := range slices.Concat(slices.Collect(s.Range.Slice(0, 200).All()), s.Present.Tapped) {
		var met []string
		for _, i := range s.Game.Match(n).Rules() {
			met = append(met, s.Game.Rules[i].Describe())
		}
		slices.Sort(met)
		if s.Revealed(indexOf(s, n)) {
			showing[n] = fmt.Sprint(met)
		}
	}
	return showing
}

func TestNoAnswerShowsUnasked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := after("")
		for range 40 {
			rule := rapid.IntRange(0, len(p.Game.Rules)-1).Draw(t, "rule")
			i := rapid.Int64Range(0, min(p.Range.Len(), 200)-1).Draw(t, "index")
			text := rapid.SampledFrom([]string{"1", "7", "30", "150", "x"}).Draw(t, "text")
			field := rapid.SampledFrom([]*state.Field{state.From, state.To, state.Step, state.Columns}).Draw(t, "field")
			p.Do(state.KeepEdit, rapid.SampledFrom(actions{
				next, showAll, state.With(tap, p.Range.At(i)), state.With(state.RevealRule, rule),
				state.ToggleMystery, state.Escape,
			}).Draw(t, "asking"))

			before := p.Settings
			p.Do(rapid.SampledFrom(actions{
				state.With(state.ToggleRule, rule), state.With(state.EditRule, rule), word(text), value(text),
				revise((*state.Draft).AddTest), state.AddRule, state.RemoveRule, state.With(state.MoveRule, 1),
				state.CloseEditor, state.With(state.ChoosePreset, "sevens"), state.With(state.ChoosePreset, "kata"),
				state.With(field.Commit, text), state.With(field.Commit, text), back, hideAll, toggleSpotlight,
				state.With(state.SetFirstMatch, true), state.With(visit, i),
			}).Draw(t, "other"))
			was := answersShowing(before)
			for n, answer := range answersShowing(p.Settings) {
				if was[n] != answer {
					t.Fatalf("from ?%s to ?%s, the answer for %d came to show", before.Query(), p.Query(), n)
				}
			}
		}
	})
}

func TestTapsKeepTheLinkShort(t *testing.T) {
	p := after("from=-10^18&to=0")
	for i := range int64(settings.MaxTapped) {
		p.Do(state.With(tap, p.Range.At(i)))
	}
	if len(p.Query()) > 4000 || !p.Revealed(0) || p.Refusal == "" {
		t.Errorf("the link takes %d bytes", len(p.Query()))
	}
}

func TestOneTapTooManyIsRefused(t *testing.T) {
	p := after("to=1000")
	for n := range int64(settings.MaxTapped) {
		p.Do(state.With(tap, n+1))
	}
	if p.Refusal != "" {
		t.Fatal("a tap within the limit was refused")
	}
	if p.Do(state.With(tap, 401)); !p.Revealed(0) || !p.Revealed(399) || p.Revealed(400) || p.Refusal == "" {
		t.Errorf("it left ?%s", p.Query())
	}
}

func TestRevealANumberClearsAfterUse(t *testing.T) {
	p := after("", state.With(calledOut.Type, "3"), state.With(calledOut.Commit, "3"))
	if shown := calledOut.Shows(p.State); shown != (state.Typed{}) || !p.Revealed(2) {
		t.Errorf("%+v with ?%s", shown, p.Query())
	}
	shown := calledOut.Shows(p.Do(state.With(calledOut.Commit, "500")).State)
	if shown.Text != "500" || !strings.Contains(fmt.Sprint(shown.Problem), "is not in 1 to 100") || p.Revealed(99) {
		t.Errorf("%+v with ?%s", shown, p.Query())
	}
}

func TestTheLessonGetsTheKeysBack(t *testing.T) {
	if got := after("", state.With(state.EditRule, 0), state.CloseEditor).Last.Focus; got != widget.StageID {
		t.Errorf("the focus went to %q", got)
	}
}

func TestANewPageShowsBeforeItsFirstAnswer(t *testing.T) {
	p := after("to=300&shown=100", state.With(state.Resize, layout.Size{W: 1000, H: 640}))
	for i, c := range []struct {
		action state.Action
		want   string
	}{{next, "n=101&shown=100"}, {back, "shown=100"}, {next, "n=101&shown=100"}, {next, "shown=101"}} {
		if got := p.Do(c.action).Query(); got != "to=300&view=present&"+c.want {
			t.Errorf("step %d: got ?%s, want %s", i, got, c.want)
		}
	}
}
