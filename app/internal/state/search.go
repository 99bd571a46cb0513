package state

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
)

const searching JobName = "search"

// ChooseLegendRow picks out the numbers that match m, or stops doing so. If none
// of them is in sight, it looks for the first.
func ChooseLegendRow(s *State, m core.Matches, inSight bool) {
	EndSearch(s)
	if s.Legend.Chosen == settings.Some(m) {
		s.Legend.Chosen.Clear()
		return
	}
	s.Legend.Chosen = settings.Some(m)
	if !inSight {
		search(s, 0)
	}
}

// SearchNext looks for the chosen row's next number: after the explained one,
// or else from the top of the view.
func SearchNext(s *State) {
	from := s.Top
	if s.Legend.Explained.OK {
		i, _ := s.Range.Index(s.Legend.Explained.Value)
		from = i + 1
	}
	search(s, from)
}

func search(s *State, from int64) {
	game, numbers, chosen := s.Game, s.Range, s.Legend.Chosen.Value
	s.Searching = settings.Some[int64](0)
	s.Start(searching, func(job Job) Action {
		n, found := Seek(game, numbers, chosen, from, func(seen int64) bool {
			job.Report(func(s *State) { s.Searching = settings.Some(seen) })
			return job.CarryOn()
		})
		return func(s *State) {
			EndSearch(s)
			if found {
				GoTo(s, n)
			}
		}
	})
}

// EndSearch stops looking.
func EndSearch(s *State) {
	if s.Searching.OK {
		s.Searching.Clear()
		s.Stop(searching)
	}
}
