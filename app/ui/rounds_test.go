package ui

import (
	"fmt"
	"strconv"
	"testing"

	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
)

// answer gives the right answers to so many numbers, with the keys.
func (m *model) answer(count int) *model {
	for range count {
		asked, _ := m.Play.Saying.Asked(m.Round())
		m.press(strconv.Itoa(1 + int(m.Game.Match(m.Round().At(asked)))))
	}
	return m
}

// kept returns how many answers the browser's storage has for a task.
func (m *model) kept(query string) int {
	task, _ := settings.FromQuery(query)
	round, _ := state.ReadRounds(m.Rounds.String()).Find(task)
	return round.Play.Saying.Answered
}

func TestBackToAnotherTaskKeepsBothRounds(t *testing.T) {
	const a, b = "pupil=1&to=30", "pupil=1&to=40"
	m := after(b).answer(2)
	leftAt := m.Written.Query
	m.Open(a, false)
	m.answer(10)
	if effects := m.Open(leftAt, true); effects.StoreRounds || m.kept(a) != 10 || m.kept(b) != 2 {
		t.Errorf("kept %q", m.Rounds)
	}
	if m.answer(1); m.kept(a) != 10 || m.kept(b) != 3 {
		t.Errorf("a link with progress did not go on: kept %q", m.Rounds)
	}
}

func TestBackToAFinishedBoardKeepsTheNewRound(t *testing.T) {
	const task = "view=play&to=15"
	m := after(task).answer(15)
	finished := m.Written.Query
	m.Open(task, false)
	m.answer(7)
	if m.Open(finished, true); m.press("Enter").kept(task) != 7 {
		t.Errorf("kept %q", m.Rounds)
	}
}

func TestBackNeverMakesAMysteryOfAPupilsRound(t *testing.T) {
	m := after("pupil=1&rule=4=A&rule=6=B").answer(6)
	round := m.Written.Query
	m.Open("rule=4=A", false)
	m.act(state.ToggleMystery)
	if m.Open(round, true); m.Written.Query != round || m.IsMystery() {
		t.Errorf("Back went to %+v", m.Settings)
	}
}

func TestNoAnswerIsTakenWhileARoundIsOffered(t *testing.T) {
	const task = "pupil=1&to=30"
	m := after(task).answer(5)
	m.Open(task, false)
	if m.answer(1).press("Enter"); m.Play.Saying.Answered != 0 || m.kept(task) != 5 {
		t.Errorf("%d are answered, and %d kept", m.Play.Saying.Answered, m.kept(task))
	}
	if m.act(state.DropRound).answer(1); m.kept(task) != 1 {
		t.Errorf("after Start again, %d are kept", m.kept(task))
	}
}

func TestTheLatestTenRoundsAreKept(t *testing.T) {
	m := after("")
	for to := 20; to <= 30; to++ {
		m.Open(fmt.Sprint("pupil=1&to=", to), false)
		m.answer(1)
	}
	if len(m.Rounds) != 10 || m.kept("to=20") != 0 || m.kept("to=21") != 1 || m.kept("to=30") != 1 {
		t.Errorf("kept %q", m.Rounds)
	}
}

func TestTheOneRoundThatEarlierReleasesStoredIsStillKept(t *testing.T) {
	m := after("")
	m.Rounds = state.ReadRounds("pupil=1&rule=4%3DA+b&to=30&view=play&said=3")
	if got := m.kept("rule=4=A+b&to=30"); got != 3 {
		t.Errorf("%d answers are kept", got)
	}
}

func TestAPupilsPageAddsNothingToTheHistory(t *testing.T) {
	m := after("pupil=1&to=5&said=5")
	effects := m.Apply(func(s *state.State) {
		state.RestartRound(s)
		s.MakeStep()
	})
	if effects.NewStep {
		t.Error("starting again is a step")
	}
}
