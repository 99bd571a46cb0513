package state_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	. "fizzbuzz/app/internal/state" //nolint:revive // the package under test
	"fizzbuzz/app/internal/state/statetest"
)

type actions = []Action

func after(query string, all ...Action) *statetest.Page {
	return statetest.Open(query).Do(all...)
}

func word(text string) Action {
	return With(Revise, Revision{Unfinished: true, Change: func(d *Draft) { d.Word = text }})
}

// typeValue types over the first condition's number, a key at a time.
func typeValue(text string) (keys actions) {
	for i := range len(text) {
		change := func(d *Draft) { d.Tests[0].Values[Value] = text[:i+1] }
		keys = append(keys, With(Revise, Revision{Unfinished: true, Change: change}))
	}
	return keys
}

func stepValue(by int64) Action {
	return With(Revise, Revision{Change: func(d *Draft) { d.StepValue(0, Value, by) }})
}

func reload(s *State) {
	link, _ := settings.FromQuery(s.Query())
	Arrive(s, link)
}

var (
	editFirst = With(EditRule, 0)
	whizz     = With(ChoosePreset, "whizz")
)

func TestActionsReachTheLink(t *testing.T) {
	slide := func(cols int) Action { return With(Columns.Slide, cols) }
	bothRules := func(s *State) { ChooseLegendRow(s, 3, true) }
	for _, c := range []struct {
		from    string
		actions actions
		want    string
		steps   int
	}{
		{"", actions{With(ToggleRule, 0), whizz}, "preset=whizz", 2},
		{"to=1e18", actions{With(ChoosePreset, "digits")}, "preset=digits&to=1000000000000000000", 1},
		{"match=first&sep=-&off=2", actions{With(ChoosePreset, "classic")}, "", 1},
		{"", actions{slide(11), slide(12), EndGesture, slide(13)}, "cols=13", 2},
		{"", actions{With(Mark, 15), With(ScrollTo, 10), bothRules}, "at=11&n=15&only=3", 0},
		{"n=15&only=3", actions{With(To.Commit, "10")}, "to=10", 1},
		{
			"preset=sevens", actions{AddRule, word("P"), word("Pop"), With(MoveRule, -1)},
			"rule=11%3DPop&rule=7+or+has+7%3DBuzz", 1,
		},
		{"", actions{editFirst, RemoveRule, editFirst, RemoveRule}, "rule=5%3DBuzz", 1},
		{"off=2", actions{editFirst, stepValue(1), FinishTyping, Escape}, "rule=4%3DFizz&rule=5%3DBuzz&off=2", 1},
		{"", actions{ToggleMystery, With(RevealRule, 1), With(RevealRule, 0)}, "", 3},
		{"", actions{ToggleMystery, With(ChoosePreset, "sevens"), With(RevealRule, 0)}, "preset=sevens", 3},
	} {
		p, steps := after(c.from), 0
		for _, action := range c.actions {
			if p.Do(action).Last.NewStep {
				steps++
			}
		}
		if p.Query() != c.want || steps != c.steps {
			t.Errorf("from ?%s: got ?%s in %d steps, want ?%s in %d", c.from, p.Query(), steps, c.want, c.steps)
		}
	}
}

func TestBadTextIsKeptAndChangesNothing(t *testing.T) {
	p := after("", With(To.Commit, "2.5"), With(ToggleRule, 0), With(EditRule, 1), word(" "), CloseEditor)
	to := To.Shows(p.State)
	if to.Text != "2.5" || !strings.Contains(fmt.Sprint(to.Problem), "not a whole number") || p.Query() != "off=1" {
		t.Errorf("%+v with ?%s", to, p.Query())
	}
	editor := p.Panel.Editor
	if !editor.OK || editor.Value.Word != " " || !strings.Contains(fmt.Sprint(editor.Value.Problem), "empty") {
		t.Errorf("%+v", editor)
	}
	if to := To.Shows(p.Do(With(PickRange, 1e6)).State); to != (Typed{Text: "10^6"}) {
		t.Errorf("after a quick pick: %+v", to)
	}
}

func TestGoToOffersTheNearest(t *testing.T) {
	p := after("from=0&to=1000&step=10", With(Find.Commit, "57"))
	shown := Find.Shows(p.State)
	if p.Marked.Value != 60 || p.Last.Show != settings.Some[int64](6) ||
		!strings.Contains(fmt.Sprint(shown.Problem), "is 60") {
		t.Errorf("%+v, %+v, %+v", p.Place, p.Last, shown)
	}
}

func TestCountsAreNeverOutdated(t *testing.T) {
	if done := after("preset=digits&to=1e6").Wait().Count; done.Status != Done || done.Tally[0] != 152917 {
		t.Errorf("%+v", done)
	}
	changed := after("preset=digits&to=1e6", With(To.Commit, "15")).Wait().Count
	if changed.Status != Done || changed.Tally.Total() != 15 {
		t.Errorf("a late count was taken: %+v", changed)
	}
	if paused := after("preset=primes&to=1e5", ToggleCounting).Wait(); paused.Count.Tally.Total() != 1000 {
		t.Errorf("a cancelled count went on: %+v", paused.Count)
	} else if resumed := paused.Do(ToggleCounting).Wait().Count; resumed.Tally.Total() != 1e5 {
		t.Errorf("a resumed count ended on %+v", resumed)
	}
	for query, want := range map[string]Status{
		"to=1e18": Done, "preset=primes&to=1e7": Running, "preset=primes&to=10000001": Paused,
		"rule=4+mod+6=A&to=1e18": Done,
	} {
		if got := after(query).Count.Status; got != want {
			t.Errorf("?%s: status %d, want %d", query, got, want)
		}
	}
}

func TestALongScanWaitsAndThenSaysHowLongItWillTake(t *testing.T) {
	p := after("rule=prime=P&to=1e18").Wait()
	if p.Count.Status != Paused || p.Count.Tally.Total() != 1000 || p.Count.SecondsLeft != 0 {
		t.Errorf("got %+v", p.Count)
	}
	reports := 0
	report := func(progress Action) { p.Do(progress); reports++ }
	p.Do(ToggleCounting).Jobs["count"](Job{Report: report, CarryOn: func() bool { return reports < 100 }})
	if p.Count.SecondsLeft < say.LongWait {
		t.Errorf("got %+v", p.Count)
	}
}

func TestALegendRowIsLookedForOnlyWhenOutOfSight(t *testing.T) {
	for inSight, want := range map[bool]string{true: "only=3", false: "n=15&only=3"} {
		if got := after("", func(s *State) { ChooseLegendRow(s, 3, inSight) }).Wait().Query(); got != want {
			t.Errorf("got ?%s, want ?%s", got, want)
		}
	}
	if got := after("n=90&only=3", SearchNext).Wait().Query(); got != "n=15&only=3" {
		t.Errorf("after the last comes ?%s", got)
	}
}

func TestAHalfTypedNumberNeverStaysInForce(t *testing.T) {
	for name, leave := range map[string]Action{
		"another editor": With(EditRule, 1), "Add a rule": AddRule, "a preset": whizz, "Mystery": ToggleMystery,
		"a screen": With(Show, settings.Venn), "Done": CloseEditor, "Escape": CancelEdit, "reload": reload,
	} {
		p := after("", slices.Concat(actions{editFirst}, typeValue("2.5"), actions{leave})...)
		if got := p.Game.Rules[0].Revealed().String(); got != "3=Fizz" {
			t.Errorf("after %s, the rule is %s", name, got)
		}
	}
}

func TestTheEditor(t *testing.T) {
	for _, c := range []struct {
		actions     actions
		want, focus string
	}{
		{nil, "3=Fizz", ValueID},
		{typeValue("12"), "12=Fizz", ""},
		{actions{stepValue(1), stepValue(1), stepValue(-1)}, "4=Fizz", ""},
		{actions{stepValue(-1), stepValue(-1), stepValue(-1), stepValue(1)}, "2=Fizz", ""},
		{append(actions{stepValue(1)}, typeValue("2.5")...), "4=Fizz", ""},
		{actions{stepValue(1), word("Pop"), CancelEdit}, "3=Fizz", EditID(0)},
		{actions{With(MoveRule, 1)}, "5=Buzz", MoveDownID},
		{actions{stepValue(1), With(MoveRule, 1), With(MoveRule, -1), CancelEdit}, "3=Fizz", EditID(0)},
		{actions{stepValue(1), CloseEditor, Escape}, "4=Fizz", ""},
	} {
		p := after("", editFirst).Do(c.actions...)
		if got := p.Game.Rules[0].String(); got != c.want || p.Last.Focus != c.focus {
			t.Errorf("got %s with the focus on %q, want %s and %q", got, p.Last.Focus, c.want, c.focus)
		}
	}
}

func TestAPresetReplacesOnlyAPresetsRange(t *testing.T) {
	for query, want := range map[string]int64{
		"": 105, "preset=kata": 105, "to=20": 105, "rule=4=A&task=guess": 105,
		"to=30": 30, "from=2": 100, "step=2": 100,
	} {
		if got := after(query, whizz).Range.To; got != want {
			t.Errorf("?%s ends at %d, want %d", query, got, want)
		}
	}
	if got := after("", With(ChoosePreset, "kata"), AddRule, With(ChoosePreset, "classic")).Query(); got != "" {
		t.Errorf("Kata, a rule, then Classic: ?%s", got)
	}
}

func TestAMysteryMasksOnlyItsHiddenRules(t *testing.T) {
	p := after("", editFirst, ToggleMystery, With(RevealRule, 1))
	for got, want := range map[string]string{
		say.Current.Describe(p.Game.Rules[0]):   "follows a mystery rule",
		say.Current.Reason(p.Game.Rules[0], 9):  "fits the mystery rule",
		say.Current.Reason(p.Game.Rules[0], 10): "does not fit the mystery rule",
		say.Current.Describe(p.Game.Rules[1]):   "is a multiple of 5",
		say.Current.Reason(p.Game.Rules[1], 10): "10 = 5 × 2",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if p.Panel.Editor.OK {
		t.Error("the editor stayed open")
	}
}

func TestCancelRestoresAllThatAnEditHadReset(t *testing.T) {
	const link = "rule=2%3DA&rule=prime%3DB&rule=5%3DC&rule=7%3DD&to=100000&view=present" +
		"&circle=2&circle=4&said=3&shown=9&n=2&ring=3"
	for name, edit := range map[string]actions{
		"a value": {editFirst, stepValue(1)}, "a move": {editFirst, With(MoveRule, 1)}, "a new rule": {AddRule},
	} {
		p := after(link).Wait().Do(edit...).Do(CancelEdit)
		if p.Query() != link || p.Count.Status != Done || p.Panel.Editor.Value.Word != "" {
			t.Errorf("after %s: ?%s, with the count %+v", name, p.Query(), p.Count)
		}
	}
}

func TestAWordKeepsAFinishedCount(t *testing.T) {
	for _, action := range (actions{word("Fizzy"), With(Between.Commit, "-"), ToggleMystery}) {
		if p := after("preset=primes&to=1e5").Wait().Do(editFirst, action); p.Count.Status != Done {
			t.Errorf("?%s is counting again", p.Query())
		}
	}
}

func TestAValueOnTheWayToAnotherResetsNothing(t *testing.T) {
	p := after("rule=12=A&said=3&view=present&shown=9", editFirst).Do(typeValue("12")...)
	if p.Play.Saying.Answered != 3 || p.Cards.Shown != 9 {
		t.Errorf("it left ?%s", p.Query())
	}
}

func TestADraftWithAFaultStaysWhenAnotherRuleIsClicked(t *testing.T) {
	p := after("", editFirst).Do(typeValue("2.5")...).Do(FinishTyping, With(EditRule, 1))
	if draft := p.Panel.Editor.Value; !p.Editing(0) || draft.Tests[0].Values[Value] != "2.5" || draft.Problem == nil {
		t.Errorf("the editor has %+v", draft)
	}
}

func TestTheEditorBringsBackNoAnswersOfOtherNumbers(t *testing.T) {
	for _, then := range (actions{word("Pops"), CancelEdit}) {
		p := after("view=present&shown=15", editFirst, word("Pop"), With(From.Type, "50"), CommitFields, then)
		if p.Cards.Shown != 0 {
			t.Errorf("it left ?%s", p.Query())
		}
	}
}
