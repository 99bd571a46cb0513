package say

import (
	"errors"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/english"
)

// worded is an error that keeps its facts apart from its words, as core's do too.
type worded interface {
	error
	Parts() (phrase string, values []string)
}

type problem struct {
	phrase Phrase
	values []string
}

func (p *problem) Error() string             { return p.phrase.filled("", p.values) }
func (p *problem) Parts() (string, []string) { return string(p.phrase), p.values }

// Problem returns an error in English, which [Error] can translate.
func Problem(p Phrase, values ...string) error { return &problem{p, values} }

// Error translates an error. What wraps it is a link's own text, and stays.
func Error(err error) string {
	cause, ok := errors.AsType[worded](err)
	if !ok {
		return err.Error()
	}
	phrase, values := cause.Parts()
	return strings.Replace(err.Error(), cause.Error(), Text(Phrase(phrase), values...), 1)
}

// Sentence is [Error] as a sentence of its own. No error gives no text.
func Sentence(err error) string {
	if err == nil {
		return ""
	}
	return Text("{message}.", english.Capital(Error(err)))
}

var otherMarks = strings.NewReplacer(".", ",", ",", ".")

// HasDecimalComma reports whether the language in force writes a half as 0,5.
func HasDecimalComma() bool { return !strings.Contains(Number(1_000_000), ",") }

// Read hands typed numbers to a parser as English writes them: where a comma is the decimal
// mark, 1.000 is a thousand. An error quotes the text, its first value, as it was typed.
func Read(typed string, parse func(text string) error) error {
	if !HasDecimalComma() {
		return parse(typed)
	}
	err := parse(otherMarks.Replace(typed))
	if cause, ok := errors.AsType[worded](err); ok {
		phrase, values := cause.Parts()
		return Problem(Phrase(phrase), append([]string{otherMarks.Replace(values[0])}, values[1:]...)...)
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
