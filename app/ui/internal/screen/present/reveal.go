package present

import (
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// latest returns the index that the page must include: the number visited out
// of turn, or else the one revealed last.
func latest(s settings.Settings) int64 {
	if s.Present.Visited.OK {
		return indexOf(s, s.Present.Visited.Value)
	}
	return max(s.Present.Shown-1, 0)
}

func indexOf(s settings.Settings, n int64) int64 {
	i, _ := s.Range.Index(n)
	return i
}

// inSpotlight returns the number in the spotlight, and whether its answer shows.
func inSpotlight(s settings.Settings) (n int64, answered bool) {
	p := s.Present
	if p.Shown == 0 || p.Asking && p.Shown < s.Range.Len() {
		return s.Range.At(p.Shown), false
	}
	return s.Range.At(p.Shown - 1), true
}

// pages returns the page of the grid that holds index i.
func pages(s state.Scene, i int64) widget.Pages {
	size := layout.RowsInView(s.Stage, layout.Rows(s.Range, s.Cols)) * int64(s.Cols)
	return widget.Pages{First: i / size * size, Size: size, Total: s.Range.Len()}
}

// isElsewhere reports whether the grid must turn its page to show index i.
func isElsewhere(s state.Scene, i int64) bool {
	return !s.Present.Spotlight && pages(s, i) != pages(s, latest(s.Settings))
}

// next reveals one more answer. The spotlight shows its number first, and the grid its page.
func next(s *state.State) {
	p, hidden := &s.Present, s.NextHidden()
	if hidden < s.Range.Len() && isElsewhere(s.Scene, hidden) {
		visit(s, hidden)
		return
	}
	p.Visited.Clear()
	if _, answered := inSpotlight(s.Settings); p.Spotlight && answered {
		p.Asking = p.Shown < s.Range.Len()
		return
	}
	p.Shown = min(hidden+1, s.Range.Len())
	p.Asking = false
	untap(s, func(n int64) bool { return indexOf(s.Settings, n) < p.Shown })
}

// back takes back a tap that has just been made, or else undoes a next.
func back(s *state.State) {
	p := &s.Present
	last := len(p.Tapped) - 1
	justTapped := last >= 0 && p.Visited == settings.Some(p.Tapped[last])
	turnsBack := p.Shown > 0 && isElsewhere(s.Scene, p.Shown-1)
	p.Visited.Clear()
	switch {
	case justTapped, p.Shown == 0 && last >= 0:
		p.Tapped = p.Tapped[:last]
	case turnsBack, p.Spotlight && p.Asking:
		p.Asking = false
	case p.Shown > 0:
		p.Shown--
		p.Asking = p.Spotlight && p.Shown > 0
		untap(s, func(n int64) bool { return n == s.Range.At(p.Shown) })
	}
}

// visit turns to the page of the number at index i.
func visit(s *state.State, i int64) { s.Present.Visited = settings.Some(s.Range.At(i)) }

// tap reveals n out of turn, or hides it again.
func tap(s *state.State, n int64) {
	if !s.InRange(n) { // Text that was typed has just changed the range.
		return
	}
	if s.Revealed(indexOf(s.Settings, n)) {
		untap(s, func(tapped int64) bool { return tapped == n })
	} else {
		reveal(s, n)
	}
	visit(s, indexOf(s.Settings, n))
}

// reveal shows the answer for n out of turn, unless the link has no room for another.
func reveal(s *state.State, n int64) {
	const room = 3600 // bytes; GitHub Pages refuses an address near 8 KB
	most := min(settings.MaxTapped, room/len("&tap="+core.Numeral(n)))
	switch {
	case s.Revealed(indexOf(s.Settings, n)):
	case len(s.Present.Tapped) >= most:
		s.Refusal = "No more cards can be turned out of order. Turn one back, or use Next."
	default:
		s.Present.Tapped = append(slices.Clip(s.Present.Tapped), n)
	}
}

func untap(s *state.State, drop func(n int64) bool) {
	s.Present.Tapped = slices.DeleteFunc(slices.Clone(s.Present.Tapped), drop)
}

// showAll reveals every answer, and stays on the same page.
func showAll(s *state.State) {
	i := latest(s.Settings)
	hideAll(s)
	s.Present.Shown = s.Range.Len()
	visit(s, i)
}

func hideAll(s *state.State) {
	s.Present = s.Present.FromTheStart()
	s.MakeStep()
}
