package state

import (
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// These actions turn the cards while the answers are hidden.

func (s Scene) indexOf(n int64) int64 {
	i, _ := s.Range.Index(n)
	return i
}

// isOnAnotherPage reports whether the grid must turn its page to show index i.
func (s Scene) isOnAnotherPage(i int64) bool {
	return s.Screen() == settings.Grid && s.pageAt(i) != s.Page()
}

// visit turns to the page of the number at index i.
func visit(s *State, i int64) { s.Present.Visited = settings.Some(s.Range.At(i)) }

// RevealNext reveals one more answer. The spotlight shows its number first, and the grid its page.
func RevealNext(s *State) {
	next := s.NextHidden()
	switch asked, answered := s.InSpotlight(); {
	case s.Screen() == settings.Spotlight && answered:
		s.Present.Visited.Clear()
		s.Present.Asking = next < s.Range.Len()
	case s.Screen() == settings.Spotlight:
		revealUpTo(s, asked)
	case next == s.Range.Len():
	case s.isOnAnotherPage(next):
		visit(s, next)
	case next < s.Present.Shown:
		TurnUp(s, s.Range.At(next))
	default:
		revealUpTo(s, next)
	}
}

func revealUpTo(s *State, i int64) {
	p := &s.Present
	p.Shown = i + 1
	p.Asking = false
	p.Visited.Clear()
	p.Tapped = withoutAny(p.Tapped, func(n int64) bool { return s.indexOf(n) <= i })
	p.Covered = without(p.Covered, s.Range.At(i))
}

// TakeBack takes back a tap that has just been made, or else undoes a [RevealNext].
func TakeBack(s *State) {
	p, inSpotlight := &s.Present, s.Screen() == settings.Spotlight
	last := len(p.Tapped) - 1
	justTapped := last >= 0 && p.Visited == settings.Some(p.Tapped[last])
	turnsBack := p.Shown > 0 && s.isOnAnotherPage(p.Shown-1)
	p.Visited.Clear()
	switch {
	case justTapped, p.Shown == 0 && last >= 0:
		p.Tapped = p.Tapped[:last]
	case turnsBack, inSpotlight && p.Asking:
		p.Asking = false
	case p.Shown > 0:
		p.Shown--
		p.Asking = inSpotlight && p.Shown > 0
		p.Tapped = without(p.Tapped, s.Range.At(p.Shown))
		p.Covered = without(p.Covered, s.Range.At(p.Shown))
	}
}

const tooManyCards say.Phrase = "No more cards can be turned out of order. Turn one back, or use Next."

// TurnUp reveals n out of turn.
func TurnUp(s *State, n int64) {
	if !s.InRange(n) { // Text that was typed has just changed the range.
		return
	}
	p := &s.Present
	p.Covered = without(p.Covered, n)
	if !s.Revealed(s.indexOf(n)) {
		p.Tapped = adding(s, p.Tapped, n, tooManyCards)
	}
	visit(s, s.indexOf(n))
}

// turnDown hides n again.
func turnDown(s *State, n int64) {
	if !s.InRange(n) {
		return
	}
	p := &s.Present
	p.Tapped = without(p.Tapped, n)
	if s.Revealed(s.indexOf(n)) {
		p.Covered = adding(s, p.Covered, n, tooManyCards)
	}
	visit(s, s.indexOf(n))
}

// ShowAll reveals every answer, and stays on the same page.
func ShowAll(s *State) {
	i := s.Latest()
	HideAll(s)
	s.Present.Shown = s.Range.Len()
	visit(s, i)
}

// HideAll turns every card face down. The browser's Back undoes it.
func HideAll(s *State) {
	s.Present = s.Present.FromTheStart()
	s.MakeStep()
}

// CalledOut is the field that reveals a number which a pupil has called out. It is left empty for the next.
var CalledOut = &Field{Name: "reveal", Label: "Reveal a number", Find: func(s *State, n int64) bool {
	TurnUp(s, n)
	return false
}}
