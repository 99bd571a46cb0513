package state

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
)

const searching JobName = "search"

// Search is a search for the next number of the legend's chosen row.
type Search struct {
	Seen int64 // how many numbers it has looked through
	of   settings.Settings
}

// isFor reports whether the user is still asking what the search set out to answer.
func (search Search) isFor(s settings.Settings) bool {
	of := search.of
	sameNumbers := of.Range == s.Range && of.Game.SameRules(s.Game)
	return sameNumbers && of.View == s.View && of.Chosen == s.Chosen && of.Marked == s.Marked
}

func updateSearch(s *State) {
	if s.Search.OK && !s.Search.Value.isFor(s.Settings) {
		CancelSearch(s)
	}
}

// CancelSearch stops looking.
func CancelSearch(s *State) {
	s.Search.Clear()
	s.Stop(searching)
}

// ChooseLegendRow picks out the numbers that match m, or stops doing so. If none
// of them is in sight, it looks for the first.
func ChooseLegendRow(s *State, m core.Matches, inSight bool) {
	if s.Chosen == settings.Some(m) {
		s.Chosen.Clear()
		return
	}
	s.Chosen = settings.Some(m)
	if !inSight {
		search(s, 0)
	}
}

// SearchNext looks for the chosen row's next number: after the marked one, or else from the top of the view.
func SearchNext(s *State) {
	from := s.Top
	if s.Marked.OK {
		from = s.IndexOf(s.Marked.Value) + 1
	}
	search(s, from)
}

func search(s *State, from int64) {
	of := s.Settings
	s.Search = settings.Some(Search{of: of})
	s.Start(searching, func(job Job) Action {
		n, found := Seek(of.Game, of.Range, of.Chosen.Value, from, func(seen int64) bool {
			job.Report(func(s *State) { s.Search.Value.Seen = seen })
			return job.CarryOn()
		})
		return func(s *State) {
			s.Search.Clear()
			if found {
				GoTo(s, n)
			}
		}
	})
}
