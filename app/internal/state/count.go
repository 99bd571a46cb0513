package state

import (
	"maps"
	"time"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

const (
	// atOnce is how many numbers are counted before the page is drawn. They give
	// the legend its rows while a job counts the rest.
	atOnce = 1000
	// fewConditions is how many can be counted by arithmetic with no wait. Each further divisor doubles the work.
	fewConditions = 8
	// askPast is the longest range that is scanned without asking.
	askPast = 10_000_000
)

// Count is the tally of the current rules and range, as far as it has got.
type Count struct {
	Of          core.Exercise
	Tally       core.Tally // covers the first Tally.Total() numbers
	Status      Status
	Scan        bool    // it goes number by number, so its tally grows as it runs
	Share       float64 // of the work that is done; 0 until the job first reports
	SecondsLeft float64 // that the rest of a scan would take at its speed so far; 0 until it has run
}

// TakesAWhile reports whether the count is unfinished, and more than a moment from its end.
func (c Count) TakesAWhile() bool {
	return c.Status == Paused || c.Status == Running && (c.Scan || c.Share > 0)
}

// Status is how far a count has got.
type Status uint8

// The statuses.
const (
	Done Status = iota
	Running
	Paused // waiting to be asked, or cancelled
)

const counting JobName = "count"

// isFor reports whether the count holds for an exercise. Its words make no difference.
func (c Count) isFor(e core.Exercise) bool {
	return c.Of.Range == e.Range && c.Of.Game.SameRules(e.Game)
}

// restoreCount brings back an earlier count, unless that was still running.
func restoreCount(s *State, earlier Count) {
	if earlier.Status == Done || earlier.Status == Paused {
		s.Count = earlier
		s.Stop(counting)
	}
}

// updateCount starts afresh if the count is for other rules or another range.
func updateCount(s *State) {
	if !s.Count.isFor(s.Exercise) {
		method := s.Game.Method(s.Range)
		s.Count = Count{Of: s.Exercise, Tally: s.firstTally(method), Status: Paused, Scan: method == core.ByScan}
		s.Stop(counting)
		waitsToBeAsked := s.Count.Scan && s.Range.Len() > askPast
		if !waitsToBeAsked && s.Count.Tally.Total() < s.Range.Len() {
			ToggleCounting(s)
		}
	}
	if s.Count.Tally.Total() == s.Range.Len() {
		s.Count.Status = Done
		if s.Chosen.OK && s.Count.Tally[s.Chosen.Value] == 0 { // The legend has lost that row.
			s.Chosen.Clear()
		}
	}
}

// firstTally counts as much as can be counted without a wait.
func (s State) firstTally(method core.Method) core.Tally {
	conditions := 0
	for _, rule := range s.Game.Revealed().On() {
		conditions += len(rule.Conditions)
	}
	if method == core.ByArithmetic && conditions <= fewConditions {
		return s.Game.Count(s.Range)
	}
	tally := core.Tally{}
	for _, m := range s.Game.MatchAll(s.Range.Slice(0, atOnce)) {
		tally[m]++
	}
	return tally
}

// ToggleCounting cancels a running count, or carries on with a paused one.
func ToggleCounting(s *State) {
	switch s.Count.Status {
	case Running:
		s.Count.Status = Paused
		s.Stop(counting)
	case Paused:
		s.Count.Status = Running
		s.Count.Share = min(s.Count.Share, 0.001) // The meter starts again, but a slow count keeps it in view.
		s.Start(counting, s.Count.countTheRest)
	}
}

func (c Count) countTheRest(job Job) Action {
	rest := c.Of.Range.Slice(c.Tally.Total(), c.Of.Range.Len())
	started := time.Now()
	tally := c.Of.Game.CountWhile(rest, func(share float64, soFar core.Tally) bool {
		job.Report(func(s *State) {
			s.Count.Share = share
			s.Count.SecondsLeft = say.SecondsLeft(time.Since(started), soFar.Total(), rest.Len())
			c.add(s, soFar)
		})
		return job.CarryOn()
	})
	return With(c.add, tally)
}

// add sets the state's tally to that of c, which the job started from, plus what the job has counted.
func (c Count) add(s *State, more core.Tally) {
	s.Count.Tally = maps.Clone(c.Tally)
	for m, count := range more {
		s.Count.Tally[m] += count
	}
}
