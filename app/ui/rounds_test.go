package ui

import (
	"fmt"
	"strings"
	"testing"

	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
)

const answerKeys = "HJKL"

// answer gives the right answers to so many numbers of a game with two rules, with the keys.
func (t *browserTab) answer(count int) *browserTab {
	for range count {
		asked, _ := t.Play.Saying.Asked(t.Round())
		t.press(string(answerKeys[t.Game.Match(t.Round().At(asked))]))
	}
	return t
}

func (t *browserTab) click(name string) *browserTab {
	for _, c := range t.controls() {
		if c.name == name && !c.isIn("spent") {
			c.click()
			return t
		}
	}
	panic("no button is named " + name)
}

func (t *browserTab) asks() bool { return t.texts("offer") != "" }

// kept returns the answers that the browser's storage has for a task.
func (t *browserTab) kept(query string) settings.Answers {
	task, _ := settings.FromQuery(query)
	return keptAnswers(t.storage.rounds, state.RoundOf(task).Task)
}

func keptAnswers(stored, task string) settings.Answers {
	round, _ := state.ReadRounds(stored).Find(task)
	link, _ := settings.FromQuery(round.Link)
	return link.Play
}

func TestTheScoreCountsEveryNumber(t *testing.T) {
	const task = "pupil=1&rule=4=Fizz&rule=6=Buzz&to=30"
	saying := openTab(task)
	for n := range saying.Range.All() {
		saying.press(string(answerKeys[max(saying.Game.Match(n), 1)]))
		saying.press("Enter")
	}
	colouring := openTab(task + "&task=colour")
	for _, rule := range colouring.Game.Rules {
		for _, marks := range []func(int64) bool{func(int64) bool { return true }, rule.Holds} {
			for i := range 30 {
				colouring.Play.Colouring = colouring.Play.Colouring.Mark(i, marks(int64(i+1)))
			}
			colouring.apply(state.KeepRound)
			colouring.click("Check")
		}
		colouring.click("Next")
	}
	for tab, want := range map[*browserTab]string{
		saying:    "10 of 30 right Fizz7 of 7Buzz5 of 5Plain numbers0 of 20",
		colouring: "2 of 30 right Fizz2 of 7Buzz2 of 5Plain numbers0 of 20",
	} {
		if got := tab.texts("total-score") + " " + tab.texts("scores"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnOlderPageTakesNoAnswerUntilThePupilHasChosen(t *testing.T) {
	const task = "pupil=1&to=30"
	older := openTab(task).answer(15)
	newer := older.storage.openTab(task).click("Carry on").answer(8)
	cameBack := older.storage.openTab(older.Written.Query)
	for _, tab := range []*browserTab{older, cameBack} {
		if !tab.answer(1).asks() || tab.Play.Saying.Answered != 15 || tab.kept(task).Saying.Answered != 23 {
			t.Errorf("%d are answered, and %+v is kept", tab.Play.Saying.Answered, tab.kept(task).Saying)
		}
	}
	if older.press("Enter"); older.asks() || older.Written != newer.Written {
		t.Errorf("Enter went to %+v", older.Play.Saying)
	}
}

func TestAResultIsKeptAndOneTapDoesNotDropIt(t *testing.T) {
	const task = "pupil=1&to=5"
	tab := openTab(task).answer(5).storage.openTab(task).click("Carry on").click("Start again")
	if !tab.asks() || tab.texts("total-score") != "5 of 5 right" || tab.kept(task).Saying.Answered != 5 {
		t.Errorf("?%s says %q", tab.Written.Query, tab.texts("play"))
	}
	if tab.click("Start again"); tab.asks() || tab.Play.Saying.Answered != 0 || tab.storage.rounds != "" {
		t.Errorf("%q is kept", tab.storage.rounds)
	}
}

func TestAResultThatWasSentOnCanBeRead(t *testing.T) {
	tab := openTab("pupil=1&to=5").answer(1).storage.openTab("pupil=1&to=5&said=5&missed=BA")
	if !tab.asks() || tab.texts("total-score") != "4 of 5 right" {
		t.Errorf("it says %q", tab.texts("playing"))
	}
}

func TestEachLinkHasARoundOfItsOwn(t *testing.T) {
	const task = "pupil=1&to=30"
	first := openTab(task).answer(5)
	for other, same := range map[string]bool{
		"&question=Why": false, "&words=0": false, "&shuffle=7": false, "&task=colour": false, "&theme=dark": true,
	} {
		if tab := first.storage.openTab(task + other).answer(1); tab.asks() != same {
			t.Errorf("with %s, it says %q", other, tab.texts("offer"))
		}
	}
	if first.kept(task).Saying.Answered != 5 || first.asks() {
		t.Errorf("%q is kept", first.storage.rounds)
	}
}

func TestTheQuestionTakesTheFocusOnce(t *testing.T) {
	m := &model{}
	m.Rounds = state.ReadRounds("view=play&said=3")
	if first, second := m.Open("view=play", false), m.Apply(sized); first.Focus != "carry-on" || second.Focus != "" {
		t.Errorf("the focus went to %q, and then to %q", first.Focus, second.Focus)
	}
}

func TestANewMysteryIsNeverOfferedAsBegun(t *testing.T) {
	tab := openTab("view=play&task=guess&to=20")
	for range 12 {
		if tab.click("Guess").click("New mystery").asks() {
			t.Fatalf("?%s is offered", tab.Written.Query)
		}
	}
}

func TestBackNeverMakesAMysteryOfAPupilsRound(t *testing.T) {
	m := openTab("pupil=1&rule=4=A&rule=6=B").answer(6)
	round := m.Written.Query
	m.Open("rule=4=A", false)
	m.act(state.ToggleMystery)
	if m.Open(round, true); m.Written.Query != round || m.IsMystery() {
		t.Errorf("Back went to %+v", m.Settings)
	}
}

func TestTheLatestTenRoundsAreKept(t *testing.T) {
	tab := openTab("")
	for to := 20; to <= 30; to++ {
		tab.storage.openTab(fmt.Sprint("pupil=1&to=", to)).answer(1)
	}
	oldest, tenth := tab.kept("to=20").Saying, tab.kept("to=21").Saying
	if len(strings.Fields(tab.storage.rounds)) != 10 || oldest.Answered != 0 || tenth.Answered != 1 {
		t.Errorf("kept %q", tab.storage.rounds)
	}
}

func TestRoundsThatEarlierReleasesStoredStillOpen(t *testing.T) {
	const token = "round=1bevlXULYnr-wrKCZ3JeZUSnpa2OZ0ouYDzWvqKPYkx4U3Xx0KWAdUl3JcWrybqRYQ9-ZoMa6180435"
	const links = "pupil=1&rule=4%3DA+b&to=30&view=play&said=3\nto=9&view=play&big=1&theme=dark&said=2\n"
	browser := &storage{rounds: links + token}
	for task, want := range map[string]int{"rule=4=A+b&to=30": 3, "to=9": 2, "shuffle=15": 1} {
		if got := browser.openTab("pupil=1&" + task).click("Carry on").Play.Saying.Answered; got != want {
			t.Errorf("?%s has %d answers, want %d", task, got, want)
		}
	}
}

func TestAPupilsPageAddsNothingToTheHistory(t *testing.T) {
	if tab := openTab("pupil=1&to=5&said=5").click("Start again").click("Start again"); len(tab.history) != 1 {
		t.Errorf("the history has %q", tab.history)
	}
}

func TestNoDigitAnswers(t *testing.T) {
	tab := openTab("pupil=1&said=1")
	if tab.press("2"); tab.Play.Saying.Answered != 1 || !strings.Contains(tab.html(), `aria-keyshortcuts="H"`) {
		t.Errorf("it left %+v", tab.Play.Saying)
	}
}

func TestSortItsRegionsAreNamedAsTheLegendsRows(t *testing.T) {
	var names []string
	for _, part := range parse(after("pupil=1&task=sort").html()).all() {
		if part.name == "button" && part.isIn("answer-region") {
			names = append(names, part.attributes["aria-label"])
		}
	}
	if got := strings.Join(names, "|"); got != "Neither|Fizz only|Buzz only|FizzBuzz" {
		t.Errorf("got %s", got)
	}
}
