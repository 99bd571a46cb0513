package ui

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// act is what the page does for a button or a key.
func (m *model) act(actions ...state.Action) *model {
	for _, action := range actions {
		for _, step := range m.steps(action) {
			m.Apply(step)
		}
	}
	return m
}

func (m *model) press(key string) *model {
	at := slices.IndexFunc(m.screen().Commands, func(c widget.Command) bool {
		return slices.Contains(c.Keys, say.Phrase(key))
	})
	return m.act(m.screen().Commands[at].Action)
}

func typeValue(text string) state.Action {
	change := func(d *state.Draft) { d.SetTest(0, state.Test{Values: [2]string{text}}) }
	return state.With(state.Revise, state.Revision{Change: change, Unfinished: true})
}

func TestWhatIsTypedCounts(t *testing.T) {
	editBuzz := state.With(state.EditRule, 1)
	for want, typing := range map[string]actions{
		"rule=3%3DFizz&rule=6%3DBuzz&view=present&shown=1": {editBuzz, typeValue("6")},
		"from=30&view=present&shown=1":                     {state.With(state.From.Type, "30")},
		"view=present&shown=1":                             {state.With(state.Find.Type, "30")},
		"view=present":                                     {state.With(state.To.Type, "3o")},
		"rule=3%3DFizz&rule=6%3DBuzz&view=present": {
			editBuzz, typeValue("6"), state.CloseEditor, editBuzz, typeValue("6."),
		},
	} {
		if got := after("view=present", typing...).press("PageDown").press("Escape").Written.Query; got != want {
			t.Errorf("got ?%s, want ?%s", got, want)
		}
	}
}

func TestEscapeUndoesTheFieldThatItIsPressedIn(t *testing.T) {
	m := after("", state.AddRule, state.KeepEdit, state.With(state.To.Type, "50"))
	if m.Apply(m.undoTyping("to")); len(m.Game.Rules) != 3 || state.To.Shows(m.State).Text != "100" {
		t.Errorf("?%s, with %+v in To", m.Written.Query, state.To.Shows(m.State))
	}
	if m.undoTyping("to") != nil {
		t.Error("a second Escape in the field reaches the editor")
	}
	if m.Apply(m.undoTyping("")); len(m.Game.Rules) != 3 || m.Panel.Editor.OK {
		t.Errorf("Escape outside the field left ?%s", m.Written.Query)
	}
}

func TestBackKeepsTheTabsMysteryHidden(t *testing.T) {
	const rules = "rule=7=Pop&rule=4+or+has+4=Bang"
	reveal := state.With(state.RevealRule, 0)
	for i, c := range []struct {
		then   actions
		back   string
		hidden string
	}{
		{nil, rules, "Pop,Bang"},
		{nil, "rule=3=A&rule=not+has+4=B", "B"},
		{nil, "rule=3=A", ""},
		{nil, rules + "&task=guess&solved=1", "Pop,Bang"},
		{actions{reveal}, rules, "Bang"},
		{actions{reveal, state.ToggleMystery}, rules, ""},
		{actions{state.With(state.ChooseTask, settings.Say)}, rules, "Pop,Bang"},
		{actions{state.With(state.ChooseTask, settings.Say), state.EndMystery}, rules, ""},
	} {
		m := after(rules, state.ToggleMystery).act(c.then...)
		m.Open(c.back, true)
		var hidden []string
		for _, k := range m.Unsolved().Rules() {
			hidden = append(hidden, m.Game.Rules[k].Word)
		}
		if got := strings.Join(hidden, ","); got != c.hidden || m.Dialog != state.NoDialog {
			t.Errorf("case %d hides %q, want %q", i, got, c.hidden)
		}
	}
}

func TestASuppliedMysteryIsNotRemembered(t *testing.T) {
	m := after("rule=7=Pop")
	m.act(state.With(m.startAt, m.Afresh().With("rule=7=Fizz&task=guess")))
	if m.Open("rule=7=Pop", true); m.Written.Query != "rule=7%3DPop" {
		t.Errorf("Back went to ?%s", m.Written.Query)
	}
}

// anyAction draws something that a user could do: in the panel, or with one of the screen's commands.
func anyAction(t *rapid.T, m *model) state.Action {
	rule := rapid.IntRange(0, len(m.Game.Rules)-1).Draw(t, "rule")
	n := m.Range.At(rapid.Int64Range(0, m.Range.Len()-1).Draw(t, "index"))
	all := actions{
		state.With(state.ToggleRule, rule), state.With(state.EditRule, rule), state.AddRule, state.ToggleMystery,
		state.With(state.ChoosePreset, "sevens"), state.With(state.Mark, n),
		state.With(state.ChooseTask, rapid.SampledFrom(settings.Tasks).Draw(t, "task")),
		state.With(state.Show, rapid.SampledFrom(views).Draw(t, "view")),
	}
	if m.screen().Panel.InSight != nil {
		all = append(all, func(s *state.State) { state.ChooseLegendRow(s, s.Game.Match(n), true) })
	}
	for _, command := range m.screen().Commands {
		if command.Action != nil {
			all = append(all, command.Action)
		}
	}
	return rapid.SampledFrom(all).Draw(t, "action")
}

// hurry types without Enter or Done, and presses a clicker's keys. What was valid must then be in force.
func hurry(t *rapid.T, m *model) {
	text := rapid.SampledFrom([]string{"1", "7", "30", "6.5", ""}).Draw(t, "text")
	field := rapid.SampledFrom([]*state.Field{state.From, state.To, state.Step, state.Columns, nil}).Draw(t, "field")
	inForce := func() string { return field.Setting(m.Settings) }
	switch editor := m.Panel.Editor; {
	case field != nil:
		m.Apply(state.With(field.Type, text))
	case editor.OK:
		m.Apply(rapid.SampledFrom(actions{typeValue(text), state.With(state.MoveRule, 1)}).Draw(t, "first"))
		m.Apply(typeValue(text))
		edited := m.Panel.Editor.Value.Index
		inForce = func() string { return m.Game.Rules[edited].Conditions[0].Value() }
	default:
		return
	}
	m.press("Escape").press("Escape")
	if valid := text != "6.5" && text != ""; valid && inForce() != text || !valid && !m.Panel.IsTyping() {
		t.Fatalf("%q was lost: ?%s", text, m.Written.Query)
	}
}

func TestAHurriedVisitLosesNothingAndGivesNothingAway(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, visited := after("view=present"), []string{""}
		for range 30 {
			if rapid.Bool().Draw(t, "types") {
				hurry(t, m)
			}
			before, link, action := m.Settings, m.Written.Query, anyAction(t, m)
			for range rapid.IntRange(1, 2).Draw(t, "taps") {
				m.act(action)
			}
			if before.Query() != link || len(m.Game.Rules) > core.MaxRules {
				t.Fatalf("?%s was changed in place", link)
			}
			restored, problems := settings.FromQuery(m.Written.Query)
			if problems != nil || restored.Query() != m.Written.Query || !m.Count.Of.Game.SameRules(restored.Game) ||
				m.Count.Of.Range != restored.Range {
				t.Fatalf("?%s came back as ?%s: %v", m.Written.Query, restored.Query(), problems)
			}
			if m.Cards.Shown > before.Cards.Shown && !before.Cards.Dealt {
				t.Fatalf("from ?%s to ?%s, an answer came to show", link, m.Written.Query)
			}
			visited = append(visited, m.Written.Query)
			if rapid.IntRange(0, 3).Draw(t, "back") == 0 {
				mystery, _ := settings.FromQuery(m.Remembered)
				m.Open(rapid.SampledFrom(visited).Draw(t, "link"), true)
				expectMysteryKept(t, mystery, m.Settings)
			}
		}
	})
}

func expectMysteryKept(t *rapid.T, mystery, s settings.Settings) {
	for hidden, rule := range mystery.Game.Rules {
		for i := range s.Game.Rules {
			if mystery.Game.Rules[hidden].IsHidden() && s.Game.Rules[i].Describe() == rule.Revealed().Describe() {
				t.Fatalf("Back from ?%s showed ?%s", mystery.Query(), s.Query())
			}
		}
	}
}

var answerShowing = regexp.MustCompile(`data-label="[^"]*"|class="[^"]*\b(count|total|legend|frame)\b`)

func TestChangingThePictureNeverShowsAnAnswerEarly(t *testing.T) {
	labelled := regexp.MustCompile(`<div[^>]*data-label[^>]*>`)
	number := regexp.MustCompile(`data-n="(\d+)"`)
	rapid.Check(t, func(t *rapid.T) {
		m, asked := after("big=1&to=12", state.ToggleFold, state.HideAll), 0
		for range 10 {
			n := rapid.Int64Range(1, 12).Draw(t, "n")
			m.act(rapid.SampledFrom(actions{
				m.screen().Next, m.screen().Back, state.With(state.Tap, n), state.With(state.TogglePen, settings.Ring),
			}).Draw(t, "action"))
			asked++
			before := m.Settings
			m.act(state.With(state.ChoosePicture, rapid.SampledFrom(settings.Pictures).Draw(t, "picture")))
			page := m.html()
			cells := labelled.FindAllString(page, -1)
			for _, cell := range cells {
				shown, _ := strconv.ParseInt(number.FindStringSubmatch(cell)[1], 10, 64)
				if !before.IsFaceUp(shown - 1) {
					t.Fatalf("?%s shows %s", m.Written.Query, cell)
				}
			}
			if found := answerShowing.FindAllString(page, -1); len(found) != len(cells) || len(cells) > asked {
				t.Fatalf("?%s shows %q", m.Written.Query, found)
			}
		}
	})
}

func TestAClickerTurnsWholePagesOfTheBigGrid(t *testing.T) {
	m := after("big=1&to=250", state.With(state.Resize, geometry.Size{W: 1000, H: 640}))
	for _, c := range []struct{ key, want string }{
		{"PageDown", "101 to 200"}, {"Right", "201 to 250"}, {"PageDown", "201 to 250"}, {"PageUp", "101 to 200"},
	} {
		if got := m.press(c.key).texts("pager"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.key, got, c.want)
		}
	}
}

func TestBackNeverBringsACancelledRule(t *testing.T) {
	tab := openTab("")
	tab.act(state.AddRule)
	if tab.press("Escape"); slices.ContainsFunc(tab.history, func(query string) bool { return query != "" }) {
		t.Errorf("the history has %q", tab.history)
	}
}

func TestTheVennFollowsAHiddenRuleThatIsReplaced(t *testing.T) {
	tab := openTab("view=present&layout=venn&task=guess&to=15")
	tab.html()
	tab.act(state.With(state.ChoosePreset, "digits"))
	for range 15 {
		tab.press("PageDown")
	}
	if err := checkCells(tab.Settings, parse(tab.html())); err != nil || tab.FaceDown() != 0 {
		t.Error(err)
	}
}
