package tasks

import (
	"cmp"
	"slices"

	"fizzbuzz/app/core"
)

// Saying is how far a pupil has got in giving each number's label, or its region of the Venn.
type Saying struct {
	Again    Set // those that the first try missed, while they are being asked again
	Answered int // how many have been answered
	Missed   Set
	Waiting  bool // the last answer was wrong, and its reason is showing
}

// Order returns the indexes in the order that they are asked.
func (s Saying) Order(r Round) []int {
	order := r.order()
	if s.IsPractice() {
		return slices.DeleteFunc(order, func(i int) bool { return !s.Again.Has(i) })
	}
	return order
}

// Questions returns how many numbers are asked.
func (s Saying) Questions(r Round) int { return cmp.Or(s.Again.Len(), r.Len()) }

// Asked returns the index of the number in question, or false at the end.
func (s Saying) Asked(r Round) (i int, ok bool) {
	order, at := s.Order(r), s.Answered
	if s.Waiting {
		at--
	}
	if at == len(order) {
		return 0, false
	}
	return order[at], true
}

// Unanswered returns the numbers whose labels must not show yet.
func (s Saying) Unanswered(r Round) (pending Set) {
	for _, i := range s.Order(r)[s.Answered:] {
		pending = pending.With(i)
	}
	return pending
}

// Answer takes the rules of an answer, or none for the numeral, for the number in question. After a
// wrong answer, only the right one moves on.
func (s Saying) Answer(r Round, given core.Matches) Saying {
	i, ok := s.Asked(r)
	right := r.isRight(r.At(i), given)
	switch {
	case !ok:
	case s.Waiting:
		s.Waiting = !right
	case right:
		s.Answered++
	default:
		s.Answered++
		s.Missed = s.Missed.With(i)
		s.Waiting = true
	}
	return s
}

// IsPractice reports whether the first try is over, and its missed numbers are being asked again.
func (s Saying) IsPractice() bool { return s.Again != Set{} }

func (s Saying) firstMissed() Set {
	if s.IsPractice() {
		return s.Again
	}
	return s.Missed
}

// Practise starts on just the numbers that the first try missed.
func (s Saying) Practise() Saying { return Saying{Again: s.firstMissed()} }
