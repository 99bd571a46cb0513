package settings

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"fizzbuzz/app/internal/say"
)

// This file has the wording that a teacher chooses: the rules' names, what cells show, and the question.

// Face is what cells show, beside their colours and shapes.
type Face uint8

// The faces.
const (
	Words Face = iota // and numbers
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

// MaxQuestion is how many characters a question may have.
const MaxQuestion = 200

// readQuestion keeps a question on one line, by putting a space for each line break or other control character.
func (r *reader) readQuestion(text string) error {
	r.Question = strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), unicode.IsControl), " ")
	r.Question = strings.TrimSpace(r.Question)
	if count := utf8.RuneCountInString(r.Question); count > MaxQuestion {
		return say.Problem("it has {count} characters; use at most {most}", say.Number(count), say.Number(MaxQuestion))
	}
	return nil
}
