package play

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/state/statetest"
)

type actions = []state.Action

func open(query string) (*Model, *statetest.Page) {
	m := &Model{}
	return m, statetest.Open("view=play&"+query, m.Update)
}

func TestWhatKeepsAPupilsProgress(t *testing.T) {
	edit := state.With(state.EditRule, 0)
	value := state.With(state.Revise, state.Revision{Change: func(d *state.Draft) { d.StepValue(0, state.Value, 1) }})
	for name, c := range map[string]struct {
		actions actions
		said    int
	}{
		"an edit":          {actions{edit, value, state.CloseEditor}, 0},
		"a shorter range":  {actions{state.With(state.To.Commit, "20")}, 0},
		"a cancelled edit": {actions{edit, value, state.CancelEdit}, 10},
		"a longer range":   {actions{state.With(state.To.Commit, "50")}, 10},
		"sorting":          {actions{state.With(state.ChooseTask, settings.Sort)}, 0},
		"another task":     {actions{state.With(state.ChooseTask, settings.Guess), state.ToggleMystery}, 10},
	} {
		_, p := open("to=30&said=10")
		if got := p.Do(c.actions...).Play.Saying.Answered; got != c.said {
			t.Errorf("after %s, %d are answered; want %d", name, got, c.said)
		}
	}
}

func TestTheKeysFollowAWrongAnswer(t *testing.T) {
	m, p := open("")
	if p.Do(state.With(m.give, 1)); p.Last.Focus != nextID || !p.Play.Saying.Missed.Has(0) {
		t.Errorf("?%s has the focus on %q", p.Query(), p.Last.Focus)
	}
	if p.Do(m.goOn); p.Last.Focus != askID || m.answers(p.Settings)[0].label != "2" {
		t.Errorf("?%s has the focus on %q", p.Query(), p.Last.Focus)
	}
}

func TestPickedWordsMakeOneAnswer(t *testing.T) {
	m, p := open("preset=whizz&said=14")
	p.Do(state.With(m.pick, 0b010), state.With(m.pick, 0b001), m.goOn)
	if saying := p.Play.Saying; saying.Answered != 15 || saying.Waiting || m.picked != 0 {
		t.Errorf("FizzBuzz for 15 left ?%s", p.Query())
	}
}

func TestColouringMovesOnOnlyWhenThePageIsRight(t *testing.T) {
	m, p := open("task=colour&to=6")
	if p.Do(state.With(toggleCell, 2), m.checkColours, m.goOn); p.Play.Colouring.Done != 0 {
		t.Errorf("it moved on without 6: ?%s", p.Query())
	}
	if p.Do(state.With(toggleCell, 5), m.goOn); p.Play.Colouring.Done != 0 {
		t.Errorf("it told that the page is right before a second check: ?%s", p.Query())
	}
	if p.Do(m.checkColours, m.goOn); p.Play.Colouring.Done != 1 {
		t.Errorf("it stayed on ?%s", p.Query())
	}
}

func TestAGuessCountsOnceAndASolvedRuleStaysOutOfTheLink(t *testing.T) {
	m, p := open("rule=3=Pop&task=guess")
	if p.Do(m.makeGuess, m.makeGuess); p.Play.Guessing.Guesses != 1 || p.Unsolved() == 0 {
		t.Errorf("the same wrong guess twice left ?%s", p.Query())
	}
	stepUp := func(d *state.Draft) { d.StepValue(0, state.Value, 1) }
	p.Do(state.With(m.revise, state.Revision{Change: stepUp}), m.makeGuess)
	if p.Unsolved() != 0 || strings.Contains(p.Query(), "Pop") {
		t.Errorf("solving it left ?%s", p.Query())
	}
}

func TestAnyRoundLeavesALinkThatRestoresIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, p := open("to=250")
		for range 40 {
			i := rapid.IntRange(0, p.Round().Len()-1).Draw(t, "index")
			text := rapid.SampledFrom([]string{"1", "7", "-30", "1e18"}).Draw(t, "text")
			p.Do(rapid.SampledFrom(actions{
				state.With(state.From.Commit, text), state.With(state.To.Commit, text), state.ToggleMystery,
				state.With(state.ToggleRule, i%2), state.With(state.ChoosePreset, "whizz"),
				state.With(state.ChooseTask, settings.Tasks[i%4]), state.With(m.choose, i%4), m.goOn,
				state.ToggleWords, state.With(state.ToggleCircle, i%2), m.resume,
				practise, state.With(toggleShuffle, int64(i)),
				state.With(m.probe, i), state.With(toggleCell, i), m.checkColours, state.With(turnTo, int64(i)),
				m.makeGuess, state.With(m.newMystery, int64(i)), m.restart,
			}).Draw(t, "action"))
			restored, problems := settings.FromQuery(p.Query())
			if problems != nil || restored.Query() != p.Query() {
				t.Fatalf("?%s came back as ?%s: %v", p.Query(), restored.Query(), problems)
			}
		}
	})
}

func TestOneWordIsOneButtonInEitherOrder(t *testing.T) {
	for n, picked := range map[int]core.Matches{15: 0b011, 21: 0b001, 35: 0b011, 105: 0b011} {
		m, p := open(fmt.Sprint("rule=3=Fizz&rule=5=Buzz&rule=7=Fizz&to=105&said=", n-1))
		if got := len(m.answers(p.Settings)); got != 3 {
			t.Errorf("%d has %d buttons", n, got)
		}
		if p.Do(state.With(m.pick, picked), m.goOn); p.Play.Saying.Waiting {
			t.Errorf("%d was marked wrong", n)
		}
	}
}

func TestShuffleNeverWipesARound(t *testing.T) {
	if _, p := open("said=3"); p.Do(state.With(toggleShuffle, 7)).Query() != "view=play&said=3" {
		t.Errorf("it left ?%s", p.Query())
	}
}

func TestCheckShowsNothingOnAnEmptyBoard(t *testing.T) {
	m, p := open("task=colour")
	if p.Do(m.checkColours, state.With(toggleCell, 2)); p.Play.Colouring.Checked {
		t.Errorf("it left ?%s", p.Query())
	}
}

func TestRevealingTheLastRuleStaysOnTheTask(t *testing.T) {
	_, p := open("rule=7=Pop&task=guess")
	reloaded, _ := settings.FromQuery(p.Do(state.With(state.RevealRule, 0)).Query())
	if reloaded.Task() != settings.Guess || reloaded.Game.Rules[0].IsHidden() || !reloaded.ForPupils().IsMystery() {
		t.Errorf("it left ?%s", p.Query())
	}
}
