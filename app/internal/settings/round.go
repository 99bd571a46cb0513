package settings

import "fizzbuzz/app/internal/tasks"

// ForPupils returns the task from its start, with nothing around it. Rules that are to be found are all hidden.
func (s Settings) ForPupils() Settings {
	pupils := Default()
	pupils.Assignment = s.Assignment
	pupils.View = Play
	pupils.Pupil = true
	pupils.SetMystery(s.Task() == Guess)
	return pupils
}

// Round returns the part of the exercise that pupils play. Sort it has only the rules that have a circle.
func (s Settings) Round() tasks.Round {
	round := tasks.NewRound(s.Game, s.Range)
	round.NoWords = s.NoWords
	round.Shuffle = s.Shuffle
	if s.Task() == Sort {
		return round.ToSort(s.Circled())
	}
	return round
}

// TaskAnswers returns the answers to the task in force, and none to the other tasks.
func (s Settings) TaskAnswers() Answers { return Answers{}.With(s.Play, s.Task()) }

// With returns the answers with those to one task replaced.
func (a Answers) With(other Answers, task Task) Answers {
	switch task {
	case Colour:
		a.Colouring = other.Colouring
		a.Page = other.Page
	case Guess:
		a.Guessing = other.Guessing
		a.Page = other.Page
	default:
		a.Saying = other.Saying
	}
	return a
}
