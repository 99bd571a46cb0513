package ui

import (
	"fmt"
	"strings"
	"testing"

	"fizzbuzz/app/internal/lessons"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
)

func TestEveryStepIsAGoodLinkAndShort(t *testing.T) {
	for _, lesson := range lessons.All {
		for i, step := range after("lesson=" + string(lesson.Name)).Steps() {
			link, problems := settings.FromQuery(step.Link)
			if problems != nil || link.Cards.Dealt && link.Range.Len() > 24 {
				t.Errorf("%s, step %d: %v in %s", lesson.Name, i+1, problems, link.Range)
			}
			named := after(fmt.Sprintf("lesson=%s&stage=%d", lesson.Name, i+1))
			if named.Range != link.Range || step.Rules == 0 && !named.Equal(link.Exercise) ||
				after(named.Written.Query).Written != named.Written {
				t.Errorf("%s, step %d opens as ?%s", lesson.Name, i+1, named.Written.Query)
			}
		}
	}
}

func TestAClickerRevealsThenMovesOn(t *testing.T) {
	m := after("lesson=threes&theme=light")
	for range 5 {
		m.press("PageDown")
	}
	for _, c := range []struct{ key, want string }{
		{"Escape", "off=2&to=15&cols=5&view=present&big=1&theme=light&lesson=threes&stage=1&shown=15"},
		{"PageDown", "off=2&big=1&theme=light&lesson=threes&stage=2"},
		{"PageUp", "off=2&to=15&cols=5&view=present&big=1&theme=light&lesson=threes&stage=1&shown=15"},
		{"PageUp", "off=2&to=15&cols=5&view=present&big=1&theme=light&lesson=threes&stage=1&shown=12"},
		{"X", "off=2&to=15&cols=5&theme=light"},
	} {
		if got := m.press(c.key).Written.Query; got != c.want {
			t.Fatalf("%s: got ?%s, want ?%s", c.key, got, c.want)
		}
	}
}

func TestALessonHasNoMystery(t *testing.T) {
	step := after("lesson=multiples&stage=4", state.ToggleFold)
	if strings.Contains(step.html(), "Mystery") || !strings.Contains(step.html(), "Four sixes") {
		t.Error("the lesson offers a mystery")
	}
	cameBack := after("rule=4=Fizz&rule=6=Buzz", state.ToggleMystery)
	cameBack.Open(step.Written.Query, true)
	for _, m := range []*model{after(step.Written.Query + "&task=guess"), cameBack} {
		if m.Unsolved() != 0b11 || strings.Contains(m.html(), "Four sixes") {
			t.Errorf("?%s gives the mystery away", m.Written.Query)
		}
	}
}

func TestTwoTimesTablesTakesFiftyPresses(t *testing.T) {
	m, presses := after("rule=4=A&rule=6=B&lesson=threes"), 0
	for ; !m.HandsOut(); presses++ {
		before := m.Settings
		if m.press("PageDown"); m.Lesson == before.Lesson && m.FaceDown() > 0 {
			turned := m.Range.Slice(before.Cards.Shown, m.Cards.Shown-before.Cards.Shown)
			if matches := turned.Len() - m.Game.Count(turned)[0]; matches > 1 {
				t.Errorf("one press turned %s in ?%s", turned, m.Written.Query)
			}
		}
	}
	if presses != 50 {
		t.Errorf("it takes %d", presses)
	}
}

func TestThePupilsGetBothTablesFromTheirStart(t *testing.T) {
	if got := after("rule=7=A&rule=9=B&lesson=threes&stage=9").pupilsTask().Range.String(); got != "1 to 63" {
		t.Errorf("they get %s", got)
	}
}

func TestThingsToTryHasNoPictureTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, part := range parse(after("", state.With(state.OpenDialog, state.Starts)).html()).all() {
		if part.has("thumbnail") {
			seen[part.String()] = true
		}
	}
	if cards := len(lessons.Starts) + len(lessons.All); len(seen) != cards {
		t.Errorf("%d cards have %d pictures", cards, len(seen))
	}
}

func TestThePatternOpensAtTheColumnsThatWereSetLast(t *testing.T) {
	if m := after("width=40", state.With(state.Columns.Commit, "15")); m.PatternWidth() != 15 {
		t.Errorf("?%s has %d", m.Written.Query, m.PatternWidth())
	}
}

func TestTheReleasedStepsOfThreesAndFives(t *testing.T) {
	for i, want := range []string{
		"off=2&to=15&cols=5&view=present& Count round the room. Say Fizz for every multiple of 3.",
		"off=2& Here are the threes up to 100. What pattern can you see?",
		"off=1&to=15&cols=5&view=present& Now the fives. Say Buzz for every multiple of 5.",
		"off=1& Here are the fives up to 100. How is this pattern different?",
		"to=15&cols=5&view=present& Now both at once. Will any number need both words?",
		" Which numbers get both words? Which comes next, after 100?",
	} {
		m := after(fmt.Sprint("lesson=threes&stage=", i+1))
		if link, _, _ := strings.Cut(m.Written.Query, "big=1"); link+" "+m.Steps()[i].Sentence != want {
			t.Errorf("step %d is ?%s, and says %q", i+1, m.Written.Query, m.Steps()[i].Sentence)
		}
	}
}

func TestEveryStepHasTheNumbersThatItAsksAbout(t *testing.T) {
	for a := int64(2); a <= 12; a++ {
		for b := int64(2); b <= 12; b++ {
			s, _ := settings.FromQuery(fmt.Sprintf("rule=%d=A&rule=%d=B&lesson=threes", a, b))
			for i, step := range s.Steps() {
				at := s.AtStep(i)
				on := at.Game.RulesOn()
				isShort := !at.Cards.Dealt && at.Range.Len() <= 132 || at.Range.Len() <= 30
				if a != b && (at.Game.Count(at.Range)[on] == 0 || !isShort || at.Game.Rules[1].Divisor() != b) {
					t.Errorf("%d and %d: %q is asked of ?%s", a, b, step.Sentence, at.Query())
				}
				if strings.Contains(step.Sentence, "two different") != (a == b) {
					t.Errorf("%d and %d: %q", a, b, step.Sentence)
				}
			}
		}
	}
}

func TestTheLessonFollowsARuleThatIsChanged(t *testing.T) {
	m := after("lesson=threes&question=Why?", state.ToggleWords, state.With(state.EditRule, 0), typeValue("8"))
	if m.act(state.CloseEditor); !strings.HasSuffix(m.texts("lesson"), "Clap for every multiple of 8.Skip") ||
		m.Range.To != 25 {
		t.Errorf("?%s says %q", m.Written.Query, m.texts("lesson"))
	}
	const want = "rule=8%3DFizz&rule=5%3DBuzz&off=2&question=Why%3F&words=0&big=1&lesson=threes&stage=2"
	if m.act(m.stepForward); m.Written.Query != want {
		t.Errorf("the next step is ?%s", m.Written.Query)
	}
}

func TestOneClickTooManyKeepsTheRings(t *testing.T) {
	m := after("lesson=threes&stage=7", state.With(state.Tap, 105), state.ShowAll).press("PageDown").press("PageUp")
	if m.Lesson.Step != 6 || !m.IsRinged(105) || m.FaceDown() != 0 {
		t.Errorf("Back went to ?%s", m.Written.Query)
	}
	if m := after("lesson=multiples&stage=4").press("PageUp"); m.Lesson.Step != 2 || m.FaceDown() != 0 {
		t.Errorf("Back went to ?%s", m.Written.Query)
	}
}

func TestOneClickBackKeepsTheRingsAndTheCardsFaceDown(t *testing.T) {
	m := after("lesson=threes&stage=7", state.With(state.Tap, 105)).press("PageUp").press("PageDown")
	if m.Lesson.Step != 6 || !m.IsRinged(105) || m.FaceDown() != 20 {
		t.Errorf("Next went to ?%s", m.Written.Query)
	}
	m.press("PageUp").Open("lesson=threes&stage=6", false)
	if m.press("PageDown"); m.Lesson.Step != 6 || m.IsRinged(105) {
		t.Errorf("the next class got ?%s", m.Written.Query)
	}
}

func TestMissingNumbersLeavesItsNumeralsBehind(t *testing.T) {
	m := after("off=1&off=2&view=present&numerals=0&shown=100&cover=8").press("X")
	if m.Written.Query != "off=1&off=2" {
		t.Errorf("Exit went to ?%s", m.Written.Query)
	}
	if m := after("view=present&numerals=0").press("X"); !m.NoNumerals {
		t.Errorf("with rules on, Exit went to ?%s", m.Written.Query)
	}
}

func TestTheTaskThatWasChosenIsStillHandedOut(t *testing.T) {
	m := after("lesson=threes&stage=9", state.With(state.ChooseTask, settings.Sort)).press("PageUp").press("PageDown")
	if !m.HandsOut() || m.pupilsTask().Task() != settings.Sort {
		t.Errorf("it came back as ?%s", m.Written.Query)
	}
}

func TestEscapeKeepsTheSievesPrimesPickedOut(t *testing.T) {
	if m := after("lesson=sieve&stage=6", state.With(state.Tap, 7)).press("Escape").press("Escape"); m.Written.Query !=
		after("lesson=sieve&stage=6").Written.Query {
		t.Errorf("it left ?%s", m.Written.Query)
	}
}

func TestTheRangeFollowsEachTableThatIsTyped(t *testing.T) {
	m := after("lesson=threes&stage=1", state.With(state.EditRule, 0), typeValue("6"), typeValue("7"), typeValue("12"))
	if m.Range.To != 30 {
		t.Errorf("it left ?%s", m.Written.Query)
	}
}

func TestEscapeBringsBackTheStepAsItWas(t *testing.T) {
	m := after("lesson=threes&stage=1", state.With(state.TogglePen, settings.Ring), state.With(state.Tap, 6))
	before := m.Written.Query
	m.Apply(state.With(state.EditRule, 0))
	m.Apply(typeValue("12"))
	if m.Apply(state.CancelEdit); m.Written.Query != before || !m.IsRinged(6) {
		t.Errorf("it left ?%s", m.Written.Query)
	}
}
