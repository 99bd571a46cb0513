package tasks

import "fizzbuzz/app/core"

// FirstTry is how a pupil did before any practice. A number is right or wrong as a whole.
type FirstTry struct {
	All        Score                // of every number in the round
	Rules      [core.MaxRules]Score // of the numbers that fit each rule
	Plain      Score                // of the numbers that fit no rule
	ToPractise Set
}

// Score says how many of some numbers were right.
type Score struct{ Right, Of int }

func (s *Score) count(right bool) {
	s.Of++
	if right {
		s.Right++
	}
}

func firstTry(r Round, wrong Set) FirstTry {
	f := FirstTry{ToPractise: wrong}
	for i, m := range r.Game.MatchAll(r.Numbers) {
		right := !wrong.Has(i)
		f.All.count(right)
		for _, rule := range m.Rules() {
			f.Rules[rule].count(right)
		}
		if m == 0 {
			f.Plain.count(right)
		}
	}
	return f
}

// FirstTry counts a number as right if its first answer was.
func (s Saying) FirstTry(r Round) FirstTry { return firstTry(r, s.firstMissed()) }

// FirstTry counts a number as right if the first check of every rule had it right.
// It has no scores until every rule has been tried.
func (c Colouring) FirstTry(r Round) FirstTry {
	var wrong Set
	for i := range r.Game.On() {
		if !c.Tried.Has(i) {
			return FirstTry{}
		}
		wrong = wrong.Union(c.FirstSlips[i])
	}
	return firstTry(r, wrong)
}
