package settings

import "slices"

// Cards say which numbers are face down on the big screen. In the zero value every number is face up.
type Cards struct {
	Dealt   bool    // the numbers were laid face down, and the other fields say which have been turned since
	Shown   int64   // how many are face up, from the start
	Tapped  []int64 // numbers after those that have been turned up out of turn
	Covered []int64 // numbers among those that have been turned down again
	Asking  bool    // the spotlight has moved on to the next number, and its answer is still hidden
}

// LastShown returns the index of the last card that was turned up in turn, or 0 if there is none.
func (c Cards) LastShown() int64 { return max(c.Shown-1, 0) }

// Pen returns the pen that is on. Only the big screen has pens, and the pattern has no cards to cover.
func (s Settings) Pen() Pen {
	if !s.Big || s.ChosenPen == Cover && s.View == Pattern {
		return NoPen
	}
	return s.ChosenPen
}

// IsRinged reports whether n has a ring round it. Rings show only on the big screen.
func (s Settings) IsRinged(n int64) bool { return s.Big && slices.Contains(s.Rings, n) }

// IsFaceUp reports whether the answer of the number at index i shows.
func (s Settings) IsFaceUp(i int64) bool {
	c, n := s.Cards, s.Range.At(i)
	return !c.Dealt || i < c.Shown && !slices.Contains(c.Covered, n) || slices.Contains(c.Tapped, n)
}

// NextHidden returns the index of the card that Next turns up, or the range's length if there is none.
// In the grid, covered cards wait until all the others are face up. In the Venn they come first, since
// only the next number has a place outside the circles. The spotlight takes every number in turn.
func (s Settings) NextHidden() int64 {
	if !s.Cards.Dealt {
		return s.Range.Len()
	}
	next := s.Cards.Shown
	if s.View == Spotlight {
		return next
	}
	for next < s.Range.Len() && s.IsFaceUp(next) {
		next++
	}
	if next < s.Range.Len() && s.View == Grid {
		return next
	}
	for _, n := range s.Cards.Covered {
		if i := s.IndexOf(n); !s.IsFaceUp(i) {
			next = min(next, i)
		}
	}
	return next
}

// FaceDown returns how many cards are face down.
func (s Settings) FaceDown() int64 {
	c := s.Cards
	if !c.Dealt {
		return 0
	}
	count := s.Range.Len() - c.Shown
	for _, n := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.Tapped, c.Covered)))) {
		switch i := s.IndexOf(n); {
		case i < c.Shown && !s.IsFaceUp(i):
			count++
		case i >= c.Shown && s.IsFaceUp(i):
			count--
		}
	}
	return count
}

// InSpotlight returns the index of the number in the spotlight, and whether its answer shows.
func (s Settings) InSpotlight() (i int64, answered bool) {
	c := s.Cards
	if c.Shown == 0 || c.Asking && c.Shown < s.Range.Len() {
		return c.Shown, false
	}
	return c.Shown - 1, s.IsFaceUp(c.Shown - 1)
}

// Latest returns the index that the picture must include: that of the marked number, or else the top.
func (s Settings) Latest() int64 {
	if s.Marked.OK {
		return s.IndexOf(s.Marked.Value)
	}
	return s.Top
}

// Explained returns the number whose reasons show: the marked one, if it is face up.
func (s Settings) Explained() Maybe[int64] {
	return SomeIf(s.Marked.OK && s.IsFaceUp(s.IndexOf(s.Marked.Value)), s.Marked.Value)
}
