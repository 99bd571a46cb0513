package say

import (
	"errors"
	"slices"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/english"
)

// Problem returns an error in English, which [Error] can translate.
func Problem(p Phrase, values ...string) error { return &core.Sentence{Phrase: p, Values: values} }

// Error translates an error. What wraps it is a link's own text, and stays.
func Error(err error) string {
	cause, ok := errors.AsType[*core.Sentence](err)
	if !ok {
		return err.Error()
	}
	return strings.Replace(err.Error(), cause.Error(), Text(cause.Phrase, cause.Values...), 1)
}

// Sentence is [Error] as a sentence of its own. No error gives no text.
func Sentence(err error) string {
	if err == nil {
		return ""
	}
	return Text("{message}.", english.Capital(Error(err)))
}

var otherMarks = strings.NewReplacer(".", ",", ",", ".")

// Read hands typed numbers to a parser as English writes them: where a comma is the decimal
// mark, 1.000 is a thousand. An error quotes the text, its first value, as it was typed.
func Read(typed string, parse func(text string) error) error {
	if !Current.Intl.HasDecimalComma {
		return parse(typed)
	}
	err := parse(otherMarks.Replace(typed))
	if cause, ok := errors.AsType[*core.Sentence](err); ok {
		values := slices.Clone(cause.Values)
		values[0] = otherMarks.Replace(values[0])
		return Problem(cause.Phrase, values...)
	}
	return err
}

// Parse reads one typed number.
func Parse(typed string) (n int64, err error) {
	err = Read(typed, func(text string) (err error) {
		n, err = core.ParseNumber(text)
		return err
	})
	return n, err
}
