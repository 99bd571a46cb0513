package state

import (
	"slices"

	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// The board is three choices: the picture, what lies on the numbers, and whether it is on the big screen.
// This file has the picture and the rings. The cards that are face down are in cards.go.

// ChoosePicture shows another picture, with the same cards face up. The spotlight starts with every
// card face down unless some have been turned. The pattern has no cards, so none may be face down.
func ChoosePicture(s *State, picture settings.View) {
	if picture == s.View || picture == settings.Pattern && s.FaceDown() > 0 {
		return
	}
	if picture == settings.Pattern {
		s.Cards = settings.Cards{}
	}
	if !s.Cards.Dealt {
		TurnTo(s, 0)
	}
	s.View = picture
	s.ChosenPen = s.Pen() // The pattern switches Cover off.
	s.Cards.Asking = false
	if picture == settings.Spotlight && !s.Cards.Dealt {
		HideAll(s)
	}
}

// Page is one of several pages of the same size. First is the index of its first number.
type Page struct{ First, Size, Total int64 }

// Page returns the page of the big screen's grid that is in view.
func (s Scene) Page() Page { return s.pageAt(s.Latest()) }

func (s Scene) pageAt(i int64) Page {
	size := layout.RowsInView(s.Stage, layout.Rows(s.Range, s.Cols)) * int64(s.Cols)
	return Page{First: i / size * size, Size: size, Total: s.Range.Len()}
}

// Previous returns the first index of the page before this one, or of this one if it is the first.
func (p Page) Previous() int64 { return max(p.First-p.Size, 0) }

// Next returns the first index of the page after this one, or of this one if it is the last.
func (p Page) Next() int64 { return min(p.First+p.Size, (p.Total-1)/p.Size*p.Size) }

// Change is an action on one number.
type Change = func(s *State, n int64)

// Tap is a tap on a number in any picture. It rings the number, turns its card, or opens its reasons.
func Tap(s *State, n int64) {
	if change := Drag(s.Scene, n); change != nil {
		change(s, n)
	} else {
		Mark(s, n)
	}
}

// Drag returns what a drag does to each number that it crosses, which is what a tap
// would do to the number that it starts on. It returns nil if a drag does nothing.
func Drag(s Scene, start int64) Change {
	switch pen := s.Pen(); {
	case pen == settings.Ring && s.IsRinged(start):
		return unring
	case pen == settings.Ring:
		return ring
	case !s.IsFaceUp(s.IndexOf(start)):
		return TurnUp
	case pen == settings.Cover:
		return turnDown
	}
	return nil
}

// TogglePen switches a pen on in place of the other, or switches it off.
func TogglePen(s *State, pen settings.Pen) {
	if s.ChosenPen == pen {
		pen = settings.NoPen
	}
	s.ChosenPen = pen
}

// ClearRings takes every ring off. The browser's Back brings them back.
func ClearRings(s *State) {
	s.Rings = nil
	s.MakeStep()
}

func ring(s *State, n int64) {
	s.Rings = adding(s, s.Rings, n, "No more numbers can be ringed. Take a ring off first.")
}

func unring(s *State, n int64) { s.Rings = without(s.Rings, n) }

// roomToSpare is how many bytes of the link the lists of numbers leave free, so that the rest of the page still works.
const roomToSpare = 800

// adding returns the list with n in it. If the link has no room for that, it refuses, and returns the list as it was.
func adding(s *State, list []int64, n int64, refusal say.Phrase) []int64 {
	if !s.InRange(n) || slices.Contains(list, n) { // Text that was typed may have just changed the range.
		return list
	}
	if len(list) >= settings.MaxListed || len(s.Query()) >= longestLink-roomToSpare {
		s.Refusal = refusal
		return list
	}
	return append(slices.Clip(list), n)
}

func without(list []int64, n int64) []int64 {
	return withoutAny(list, func(other int64) bool { return other == n })
}

func withoutAny(list []int64, drop func(n int64) bool) []int64 {
	return slices.DeleteFunc(slices.Clone(list), drop)
}
