package state

import (
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// These actions turn the cards once they have been dealt.

// isOnAnotherPage reports whether the grid must turn its page to show index i.
func (s Scene) isOnAnotherPage(i int64) bool {
	return s.View == settings.Grid && s.pageAt(i) != s.Page()
}

// TurnTo turns to the page of the number at index i, and closes the reasons.
func TurnTo(s *State, i int64) {
	Unmark(s)
	s.Top = i
}

// restartCards turns every card face down again, if the cards have been dealt.
func restartCards(s *State) {
	if s.Cards.Dealt {
		s.Cards = settings.Cards{Dealt: true}
		TurnTo(s, 0)
	}
}

// RevealNext reveals one more answer. One press earlier, the spotlight shows the number, and the grid turns its page.
func RevealNext(s *State) {
	next := s.NextHidden()
	switch asked, answered := s.InSpotlight(); {
	case s.View == settings.Spotlight && answered:
		s.Cards.Asking = next < s.Range.Len()
	case s.View == settings.Spotlight:
		revealUpTo(s, asked)
	case next == s.Range.Len():
	case s.isOnAnotherPage(next):
		TurnTo(s, next)
	case next < s.Cards.Shown:
		TurnUp(s, s.Range.At(next))
	default:
		revealUpTo(s, next)
	}
}

func revealUpTo(s *State, i int64) {
	c := &s.Cards
	c.Shown = i + 1
	c.Asking = false
	TurnTo(s, i)
	c.Tapped = withoutAny(c.Tapped, func(n int64) bool { return s.IndexOf(n) <= i })
	c.Covered = without(c.Covered, s.Range.At(i))
}

// TakeBack takes back a tap that has just been made, or else undoes a [RevealNext].
func TakeBack(s *State) {
	c, inSpotlight := &s.Cards, s.View == settings.Spotlight
	last := len(c.Tapped) - 1
	justTapped := last >= 0 && s.Latest() == s.IndexOf(c.Tapped[last])
	turnsPageBack := c.Shown > 0 && s.isOnAnotherPage(c.Shown-1)
	switch {
	case justTapped, c.Shown == 0 && last >= 0:
		c.Tapped = c.Tapped[:last]
	case turnsPageBack, inSpotlight && c.Asking:
		c.Asking = false
	case c.Shown > 0:
		c.Shown--
		c.Asking = inSpotlight && c.Shown > 0
		c.Tapped = without(c.Tapped, s.Range.At(c.Shown))
		c.Covered = without(c.Covered, s.Range.At(c.Shown))
	}
	TurnTo(s, c.LastShown())
}

const tooManyCards say.Phrase = "No more cards can be turned out of order. Turn one back, or use Next."

// TurnUp reveals n out of turn.
func TurnUp(s *State, n int64) {
	if !s.InRange(n) { // Text that was typed has just changed the range.
		return
	}
	c := &s.Cards
	c.Covered = without(c.Covered, n)
	if !s.IsFaceUp(s.IndexOf(n)) {
		c.Tapped = adding(s, c.Tapped, n, tooManyCards)
	}
	TurnTo(s, s.IndexOf(n))
}

// turnDown hides n again.
func turnDown(s *State, n int64) {
	if !s.InRange(n) {
		return
	}
	c := &s.Cards
	c.Tapped = without(c.Tapped, n)
	if s.IsFaceUp(s.IndexOf(n)) {
		c.Covered = adding(s, c.Covered, n, tooManyCards)
	}
	TurnTo(s, s.IndexOf(n))
}

// ShowAll reveals every answer, and stays on the same page.
func ShowAll(s *State) {
	i := s.Latest()
	HideAll(s)
	s.Cards.Shown = s.Range.Len()
	TurnTo(s, i)
}

// HideAll turns every card face down. The browser's Back undoes it.
func HideAll(s *State) {
	restartCards(s)
	s.MakeStep()
}

// CalledOut is the field that reveals a number which a pupil has called out. It is left empty for the next.
var CalledOut = &Field{Name: "reveal", Label: "Reveal a number", Find: func(s *State, n int64) bool {
	TurnUp(s, n)
	return false
}}
