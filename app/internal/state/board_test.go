package state_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/settings"
	. "fizzbuzz/app/internal/state" //nolint:revive // the package under test
	"fizzbuzz/app/internal/state/statetest"
)

func hiding(query string, all ...Action) *statetest.Page { return after("view=present&"+query, all...) }

func revise(change func(*Draft)) Action {
	return With(Revise, Revision{Change: change})
}

func value(text string) Action {
	return revise(func(d *Draft) { d.SetTest(0, Test{Values: [2]string{text}}) })
}

func typed(text string) Action {
	change := func(d *Draft) { d.SetTest(0, Test{Values: [2]string{text}}) }
	return With(Revise, Revision{Change: change, Unfinished: true})
}

func TestRevealingReachesTheLink(t *testing.T) {
	for _, c := range []struct {
		from    string
		actions actions
		want    string
	}{
		{"", actions{With(Tap, 2), With(Tap, 9), RevealNext, RevealNext}, "&shown=3&tap=9"},
		{"", actions{With(Tap, 9), RevealNext, TakeBack, TakeBack, TakeBack}, ""},
		{"shown=5", actions{With(Tap, 50), TakeBack}, "&shown=5"},
		{"numerals=0&shown=5", actions{ShowAll}, "&numerals=0&shown=100&at=1"},
		{"layout=spotlight", actions{ShowAll}, "&layout=spotlight&shown=100&at=1"},
		{"layout=spotlight", actions{RevealNext, RevealNext, RevealNext, TakeBack}, "&layout=spotlight&shown=1&ask=1"},
	} {
		if got := hiding(c.from, c.actions...).Query(); got != "view=present"+c.want {
			t.Errorf("from %s: got ?%s, want %s", c.from, got, c.want)
		}
	}
}

func TestWhatStartsANewRound(t *testing.T) {
	edit := With(EditRule, 0)
	for name, c := range map[string]struct {
		actions actions
		shown   int64
	}{
		"a switch":         {actions{With(ToggleRule, 1)}, 0},
		"an edit":          {actions{edit, value("4")}, 0},
		"a new rule":       {actions{AddRule}, 0},
		"a removal":        {actions{edit, RemoveRule}, 0},
		"a preset":         {actions{With(ChoosePreset, "kata")}, 0},
		"a mystery":        {actions{ToggleMystery}, 0},
		"the start":        {actions{With(From.Commit, "30")}, 0},
		"Escape":           {actions{edit, value("4"), CancelEdit}, 10},
		"a rule cancelled": {actions{AddRule, CancelEdit}, 10},
		"a slip":           {actions{edit, typed("6"), typed("6.")}, 10},
		"a word":           {actions{edit, word("Pop")}, 10},
		"the order":        {actions{edit, With(MoveRule, 1)}, 10},
		"first match":      {actions{With(SetFirstMatch, true)}, 10},
		"the end":          {actions{With(To.Commit, "50"), With(Columns.Commit, "5")}, 10},
		"Reveal":           {actions{ToggleMystery, RevealNext, With(RevealRule, 0)}, 1},
	} {
		if got := hiding("shown=10", c.actions...).Cards.Shown; got != c.shown {
			t.Errorf("after %s, %d answers show; want %d", name, got, c.shown)
		}
	}
}

// answersShowing returns, for each revealed number, the conditions that it meets.
func answersShowing(s settings.Settings) map[int64]string {
	showing := map[int64]string{}
	for _, n := range slices.Concat(slices.Collect(s.Range.Slice(0, 200).All()), s.Cards.Tapped) {
		var met []string
		for _, i := range s.Game.Match(n).Rules() {
			met = append(met, s.Game.Rules[i].Describe())
		}
		slices.Sort(met)
		if s.IsFaceUp(s.IndexOf(n)) {
			showing[n] = fmt.Sprint(met)
		}
	}
	return showing
}

func TestNoAnswerShowsUnasked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := hiding("")
		for range 40 {
			rule := rapid.IntRange(0, len(p.Game.Rules)-1).Draw(t, "rule")
			i := rapid.Int64Range(0, min(p.Range.Len(), 200)-1).Draw(t, "index")
			text := rapid.SampledFrom([]string{"1", "7", "30", "150", "x"}).Draw(t, "text")
			field := rapid.SampledFrom([]*Field{From, To, Step, Columns}).Draw(t, "field")
			p.Do(KeepEdit, rapid.SampledFrom(actions{
				RevealNext, With(TurnUp, p.Range.At(i)), With(RevealRule, rule),
				ToggleMystery, Escape,
			}).Draw(t, "asking"))

			if !p.Cards.Dealt { // The pattern was chosen, once every card was face up.
				p.Do(HideAll)
			}
			before := p.Settings
			p.Do(rapid.SampledFrom(actions{
				With(ToggleRule, rule), With(EditRule, rule), word(text), value(text),
				revise((*Draft).AddTest), AddRule, RemoveRule, With(MoveRule, 1),
				CloseEditor, With(ChoosePreset, "sevens"), With(ChoosePreset, "kata"),
				With(field.Commit, text), With(field.Commit, text), TakeBack, HideAll,
				With(ChoosePicture, rapid.SampledFrom(settings.Pictures).Draw(t, "picture")),
				With(SetFirstMatch, true), With(TurnTo, i),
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
	p := hiding("from=-10^18&to=0")
	for i := range int64(settings.MaxListed) {
		p.Do(With(Tap, p.Range.At(i)))
	}
	if len(p.Query()) > 7100 || !p.IsFaceUp(0) || p.Refusal == "" {
		t.Errorf("the link takes %d bytes", len(p.Query()))
	}
}

func TestOneTapTooManyIsRefused(t *testing.T) {
	p := hiding("to=1000")
	for n := range int64(settings.MaxListed) {
		p.Do(With(Tap, n+1))
	}
	if p.Refusal != "" {
		t.Fatal("a tap within the limit was refused")
	}
	if p.Do(With(Tap, 401)); !p.IsFaceUp(0) || !p.IsFaceUp(399) || p.IsFaceUp(400) || p.Refusal == "" {
		t.Errorf("it left ?%s", p.Query())
	}
}

func TestRevealANumberClearsAfterUse(t *testing.T) {
	p := hiding("", With(CalledOut.Type, "3"), With(CalledOut.Commit, "3"))
	if shown := CalledOut.Shows(p.State); shown != (Typed{}) || !p.IsFaceUp(2) {
		t.Errorf("%+v with ?%s", shown, p.Query())
	}
	shown := CalledOut.Shows(p.Do(With(CalledOut.Commit, "500")).State)
	if shown.Text != "500" || !strings.Contains(fmt.Sprint(shown.Problem), "is not in 1 to 100") || p.IsFaceUp(99) {
		t.Errorf("%+v with ?%s", shown, p.Query())
	}
}

func TestTheLessonGetsTheKeysBack(t *testing.T) {
	if got := hiding("", With(EditRule, 0), CloseEditor).Last.Focus; got != StageID {
		t.Errorf("the focus went to %q", got)
	}
}

func TestANewPageShowsBeforeItsFirstAnswer(t *testing.T) {
	p := hiding("to=300&shown=100", With(Resize, geometry.Size{W: 1000, H: 640}))
	for i, c := range []struct {
		action Action
		want   string
	}{
		{RevealNext, "shown=100&at=101"}, {TakeBack, "shown=100"},
		{RevealNext, "shown=100&at=101"}, {RevealNext, "shown=101"},
	} {
		if got := p.Do(c.action).Query(); got != "to=300&view=present&"+c.want {
			t.Errorf("step %d: got ?%s, want %s", i, got, c.want)
		}
	}
}

func TestTheBoard(t *testing.T) {
	tap := func(n int64) Action { return With(Tap, n) }
	picture := func(view settings.View) Action { return With(ChoosePicture, view) }
	ringPen, coverPen := With(TogglePen, settings.Ring), With(TogglePen, settings.Cover)
	for _, c := range []struct {
		from    string
		actions actions
		want    string
	}{
		{"big=1&shown=9&tap=20&only=1", actions{HideAll}, "view=present"},
		{"view=venn&big=1", actions{HideAll}, "view=present&layout=venn"},
		{"view=pattern&big=1", actions{HideAll}, "view=present"},
		{"view=pattern&big=1", actions{picture(settings.Spotlight)}, "view=present&layout=spotlight"},
		{"view=present&shown=3&cover=2&ring=4", actions{ShowAll}, "big=1&ring=4"},
		{"view=present&shown=3&tap=9", actions{picture(settings.Venn)}, "view=present&layout=venn&shown=3&tap=9"},
		{"view=present&shown=99", actions{picture(settings.Pattern)}, "view=present&shown=99"},
		{"view=present&shown=100", actions{picture(settings.Pattern)}, "view=pattern&big=1"},
		{"view=present&shown=20", actions{tap(13), tap(13)}, "view=present&shown=20&n=13"},
		{"view=present&shown=20", actions{tap(13), RevealNext}, "view=present&shown=21"},
		{"big=1&only=1", actions{coverPen, tap(7)}, "view=present&shown=100&at=7&cover=7&marker=cover"},
		{"big=1", actions{coverPen, tap(7), tap(7), coverPen}, "view=present&shown=100&at=7"},
		{"view=pattern&big=1&marker=cover", actions{tap(7)}, "view=pattern&big=1&n=7&marker=cover"},
		{"big=1", actions{coverPen, picture(settings.Pattern), HideAll}, "view=present"},
		{"big=1", actions{coverPen, ringPen, tap(7)}, "big=1&ring=7&marker=1"},
		{"view=present&shown=100&cover=9&cover=7", actions{RevealNext}, "view=present&shown=100&at=7&cover=9"},
		{"view=present&layout=spotlight&shown=3&cover=3", actions{RevealNext}, "view=present&layout=spotlight&shown=3"},
		{"view=present", actions{ringPen, tap(4), tap(8), tap(4)}, "view=present&ring=8&marker=1"},
		{"big=1&ring=4", actions{With(ToggleRule, 0)}, "off=1&big=1&ring=4"},
		{"big=1&ring=4", actions{With(ChoosePreset, "whizz")}, "preset=whizz&big=1&ring=4"},
		{"big=1&ring=4", actions{With(To.Commit, "50")}, "to=50&big=1"},
		{"big=1&ring=4", actions{With(From.Commit, "2")}, "from=2&big=1"},
		{"big=1&ring=4&ring=5", actions{ClearRings}, "big=1"},
		{"big=1", actions{tap(4)}, "big=1&n=4"},
		{"marker=1", actions{tap(4)}, "n=4&marker=1"},
	} {
		if got := after(c.from, c.actions...).Query(); got != c.want {
			t.Errorf("from ?%s: got ?%s, want ?%s", c.from, got, c.want)
		}
	}
}

func TestWithoutWordsANewRuleOpensOnItsNumber(t *testing.T) {
	for query, want := range map[string]string{"": WordID, "words=0": ValueID} {
		if got := after(query, AddRule).Last.Focus; got != want {
			t.Errorf("?%s: the focus is on %s", query, got)
		}
	}
}

func TestTheCardsToGoAreThoseFaceDown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := hiding("to=12")
		for range 30 {
			n := rapid.Int64Range(1, 12).Draw(t, "n")
			p.Do(rapid.SampledFrom(actions{
				RevealNext, TakeBack, ShowAll, With(Tap, n), With(TogglePen, settings.Cover),
			}).Draw(t, "action"))
			down := 12 - int64(len(answersShowing(p.Settings)))
			next := p.NextHidden()
			if p.FaceDown() != down || (next == 12) != (down == 0) || next < 12 && p.IsFaceUp(next) {
				t.Fatalf("?%s has %d to go, and %d is next", p.Query(), p.FaceDown(), next)
			}
		}
	})
}
