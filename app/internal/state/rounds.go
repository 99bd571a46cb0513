package state

import (
	"slices"
	"strings"

	"fizzbuzz/app/internal/settings"
)

// maxRounds is how many unfinished rounds are kept.
const maxRounds = 10

// Rounds are the unfinished rounds that the browser keeps: one for each task, the latest first.
type Rounds []settings.Settings

// ReadRounds reads what the browser has stored, which is a link on each line.
func ReadRounds(stored string) (rounds Rounds) {
	for _, query := range strings.Fields(stored) {
		if round, problems := settings.FromQuery(query); problems == nil {
			rounds = append(rounds, round)
		}
	}
	return rounds
}

// String writes the rounds for the browser to store.
func (r Rounds) String() string {
	var queries []string
	for _, round := range r {
		queries = append(queries, round.Query())
	}
	return strings.Join(queries, "\n")
}

// Find returns the round that is kept for the task in force.
func (r Rounds) Find(s settings.Settings) (kept settings.Settings, found bool) {
	for _, round := range r {
		if sameTask(round, s) {
			return round, true
		}
	}
	return kept, false
}

func sameTask(a, b settings.Settings) bool {
	sameCircles := a.Task() != settings.Sort || a.Circled() == b.Circled()
	return a.Task() == b.Task() && sameCircles && a.Revealed().Equal(b.Revealed())
}

// KeepRound keeps the round in force, in the place of any other of its task.
func KeepRound(s *State) {
	DropRound(s)
	s.Rounds = append(Rounds{s.Settings}, s.Rounds...)
	s.Rounds = s.Rounds[:min(len(s.Rounds), maxRounds)]
}

// DropRound forgets the round that is kept for the task in force.
func DropRound(s *State) {
	isOfThisTask := func(round settings.Settings) bool { return sameTask(round, s.Settings) }
	s.Rounds = slices.DeleteFunc(slices.Clone(s.Rounds), isOfThisTask)
	s.Effects.StoreRounds = true
}
