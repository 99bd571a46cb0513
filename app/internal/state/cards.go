package state

import (
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// These actions turn the cards on the big screen.

// isOnAnotherPage reports whether the grid must turn its page to show index i.
func (s Scene) isOnAnotherPage(i int64) bool {
	return s.View == settings.Grid && s.pageAt(i) != s.Page()
}

// TurnTo turns to the page of the number at index i, and closes the reasons.
func TurnTo(s *State, i int64) {
	s.Marked.Clear()
	s.Top = i
}

// restartCards turns every card face down again, if the cards have been dealt.
func restartCards(s *State) {
	if s.Cards.Dealt {
		deal(s, 0)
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

// RevealToNextMatch turns the grid's cards up in turn, as far as the next number that fits a rule or the page's end.
func RevealToNextMatch(s *State) {
	for {
		next := s.NextHidden()
		RevealNext(s)
		if s.FaceDown() == 0 || !s.IsFaceUp(next) || s.Game.Match(s.Range.At(next)) != 0 {
			return
		}
	}
}

// TakeBackToLastMatch undoes a [RevealToNextMatch].
func TakeBackToLastMatch(s *State) {
	for {
		shown := s.Cards.Shown
		TakeBack(s)
		if s.Cards.Shown == shown || s.Game.Match(s.Range.At(s.Cards.LastShown())) != 0 {
			return
		}
	}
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

// turnDown covers n, on any board.
func turnDown(s *State, n int64) {
	if !s.InRange(n) {
		return
	}
	if !s.Cards.Dealt {
		deal(s, s.Range.Len())
	}
	c := &s.Cards
	c.Tapped = without(c.Tapped, n)
	if s.IsFaceUp(s.IndexOf(n)) {
		c.Covered = adding(s, c.Covered, n, tooManyCards)
	}
	TurnTo(s, s.IndexOf(n))
}

// ShowAll turns every card face up, and stays on the page. The browser's Back undoes it.
func ShowAll(s *State) {
	stayOnPage(s)
	s.MakeStep()
	// The spotlight counts its way through the cards, and with Numerals off only a card shows its number.
	needsCards := s.View == settings.Spotlight || s.NoNumerals
	if s.Cards.Dealt && needsCards {
		s.Cards = settings.Cards{Dealt: true, Shown: s.Range.Len()}
	} else {
		s.Cards = settings.Cards{}
	}
}

// HideAll turns every card face down, and stays on the page. The browser's Back undoes it.
// The pattern has no cards, so it gives way to the grid.
func HideAll(s *State) {
	stayOnPage(s)
	s.MakeStep()
	deal(s, 0)
	if s.View == settings.Pattern {
		s.View = settings.Grid
	}
}

// stayOnPage closes the reasons, and moves the place to the start of the grid's page or of any other picture.
func stayOnPage(s *State) {
	first := int64(0)
	if s.View == settings.Grid {
		first = s.Page().First
	}
	TurnTo(s, first)
}

// deal makes cards of the numbers, with so many face up from the start.
func deal(s *State, shown int64) {
	s.Cards = settings.Cards{Dealt: true, Shown: shown}
	s.Chosen.Clear() // Numbers that are picked out would show which cards match.
}

// CalledOut is the field that reveals a number which a pupil has called out. It is left empty for the next.
var CalledOut = &Field{Name: "reveal", Label: "Reveal a number", Find: func(s *State, n int64) bool {
	TurnUp(s, n)
	return false
}}
