package settings

import (
	"fizzbuzz/app/internal/say"
)

// This file has the wording that a teacher chooses: the rules' names, and what cells show.

// Face is what cells show, beside their colours and shapes.
type Face uint8

// The faces.
const (
	Words Face = iota // the numeral, and the word below it
	Numbers
	Neither
)

// Names says what the rules are called. The checker is about the words, so it always has them.
func (s Settings) Names() say.Names {
	return say.Names{Game: s.Game, NoWords: s.NoWords && s.View != Check}
}

// Face returns what the grid's cells show.
func (s Settings) Face() Face {
	switch {
	case s.View == Check:
		return Words
	case s.NoNumerals:
		return Neither
	case s.NoWords:
		return Numbers
	}
	return Words
}

// IsSpelt reports whether the answer for n is its name, as with number words a plain number's is.
func (s Settings) IsSpelt(n int64) bool { return s.Spell && s.Game.Match(n) == 0 }

// Answer returns what is said for n.
func (s Settings) Answer(n int64) string {
	switch {
	case s.IsSpelt(n):
		return say.Name(n)
	case s.NoWords:
		return s.Names().Of(s.Game.Match(n))
	}
	return s.Game.Label(n)
}
