package settings

import "slices"

// PresentSettings say which cards are face up while the answers are hidden.
type PresentSettings struct {
	Layout  View         // one of the [Layouts]
	Shown   int64        // how many answers are revealed, from the start
	Tapped  []int64      // numbers revealed out of turn
	Covered []int64      // numbers that are face down, though Shown includes them
	Asking  bool         // the spotlight has moved on to the next, hidden answer
	Visited Maybe[int64] // a number that the teacher has gone to out of turn
}

// FromTheStart returns the same layout, with every answer hidden.
func (p PresentSettings) FromTheStart() PresentSettings { return PresentSettings{Layout: p.Layout} }

// HidesAnswers reports whether the numbers are cards that start face down.
func (s Settings) HidesAnswers() bool { return s.View == Present }

// Screen returns what is drawn: the view, or while answers are hidden the layout.
func (s Settings) Screen() View {
	if s.HidesAnswers() {
		return s.Present.Layout
	}
	return s.View
}

// ShowsPicture reports whether the screen is one of the four pictures of the numbers.
func (s Settings) ShowsPicture() bool {
	return s.Screen() == Pattern || slices.Contains(Layouts, s.Screen())
}

// IsMarking reports whether a tap rings a number.
func (s Settings) IsMarking() bool { return s.Marker && s.IsBig() }

// IsRinged reports whether n has a ring round it. Rings show only on the big screen.
func (s Settings) IsRinged(n int64) bool { return s.IsBig() && slices.Contains(s.Rings, n) }

// Revealed reports whether the card at index i has been turned face up.
func (s Settings) Revealed(i int64) bool {
	n := s.Range.At(i)
	return i < s.Present.Shown && !slices.Contains(s.Present.Covered, n) || slices.Contains(s.Present.Tapped, n)
}

// NextHidden returns the index of the answer that is revealed next, or the range's length.
// In the grid, covered cards wait until all the others are face up. In the Venn they come first, since
// only the next number has a place outside the circles. The spotlight takes every number in turn.
func (s Settings) NextHidden() int64 {
	next := s.Present.Shown
	if s.Present.Layout == Spotlight {
		return next
	}
	for next < s.Range.Len() && s.Revealed(next) {
		next++
	}
	if next < s.Range.Len() && s.Present.Layout == Grid {
		return next
	}
	for _, n := range s.Present.Covered {
		if i, _ := s.Range.Index(n); !s.Revealed(i) {
			next = min(next, i)
		}
	}
	return next
}

// FaceDown returns how many cards are face down.
func (s Settings) FaceDown() int64 {
	if !s.HidesAnswers() {
		return 0
	}
	count := s.Range.Len() - s.Present.Shown
	for _, n := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.Present.Tapped, s.Present.Covered)))) {
		switch i, _ := s.Range.Index(n); {
		case i < s.Present.Shown && !s.Revealed(i):
			count++
		case i >= s.Present.Shown && s.Revealed(i):
			count--
		}
	}
	return count
}

// InSpotlight returns the index of the number in the spotlight, and whether its answer shows.
func (s Settings) InSpotlight() (i int64, answered bool) {
	p := s.Present
	if p.Shown == 0 || p.Asking && p.Shown < s.Range.Len() {
		return p.Shown, false
	}
	return p.Shown - 1, s.Revealed(p.Shown - 1)
}

// Latest returns the index that the picture must include. While answers are hidden, that is the number
// visited out of turn, or else the one revealed last. Otherwise it is the marked number, or else the top.
func (s Settings) Latest() int64 {
	switch marked, _ := s.Range.Index(s.Marked().Value); {
	case s.Marked().OK:
		return marked
	case s.HidesAnswers():
		return max(s.Present.Shown-1, 0)
	}
	return s.Top
}
