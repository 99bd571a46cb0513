package state

import (
	"slices"
	"strings"

	"fizzbuzz/app/internal/settings"
)

// maxRounds is how many tasks have their round kept.
const maxRounds = 10

// Round is a pupil's round of a task, finished or not. Both of its links are pupils' links.
type Round struct {
	Task string // the link at its start
	Link string // the same with the answers so far
}

// RoundOf returns the round that some settings hold.
func RoundOf(s settings.Settings) Round {
	pupils := s.ForPupils()
	task := pupils.Query()
	pupils.Play = s.TaskAnswers()
	return Round{Task: task, Link: pupils.Query()}
}

// IsBegun reports whether the round has any answer.
func (r Round) IsBegun() bool { return r.Link != r.Task }

// Rounds are those that the browser keeps: one for each task, the latest first.
type Rounds []Round

// ReadRounds reads what the browser has stored, which is a link on each line.
func ReadRounds(stored string) (rounds Rounds) {
	for _, query := range strings.Fields(stored) {
		if s, problems := settings.FromQuery(query); problems == nil {
			rounds = append(rounds, RoundOf(s))
		}
	}
	return rounds
}

// String writes the rounds for the browser to store.
func (r Rounds) String() string {
	var links []string
	for _, round := range r {
		links = append(links, round.Link)
	}
	return strings.Join(links, "\n")
}

// Find returns the round that is kept for a task.
func (r Rounds) Find(task string) (kept Round, found bool) {
	at := slices.IndexFunc(r, func(round Round) bool { return round.Task == task })
	if at < 0 {
		return Round{}, false
	}
	return r[at], true
}

// KeepsAnotherRound reports whether the task in force has a kept round that differs from the page's.
func (s Scene) KeepsAnotherRound() bool {
	if len(s.Rounds) == 0 {
		return false
	}
	onPage := RoundOf(s.Settings)
	kept, found := s.Rounds.Find(onPage.Task)
	return found && kept != onPage
}

// KeepRound keeps the page's round in place of any other of its task. A round with no answer needs no keeping.
func KeepRound(s *State) {
	onPage := RoundOf(s.Settings)
	rounds := slices.DeleteFunc(slices.Clone(s.Rounds), func(round Round) bool { return round.Task == onPage.Task })
	if onPage.IsBegun() {
		rounds = slices.Insert(rounds, 0, onPage)
	}
	s.Rounds = rounds[:min(len(rounds), maxRounds)]
	s.Effects.StoreRounds = true
}

// ResumeRound puts the kept round on the page, and leaves the other tasks as they are.
func ResumeRound(s *State) {
	if kept, found := s.Rounds.Find(RoundOf(s.Settings).Task); found {
		link, _ := settings.FromQuery(kept.Link)
		s.Play = s.Play.With(link.Play, s.Task())
	}
}
