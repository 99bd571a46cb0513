package ways

import (
	"slices"
	"strings"

	"fizzbuzz/app/core"
)

// Syntax names a programming language in a link.
type Syntax string

// The languages.
const (
	Go         Syntax = "go"
	Python     Syntax = "python"
	JavaScript Syntax = "javascript"
)

// Syntaxes lists the languages in which every way is written. A link that names none has the first.
var Syntaxes = []Syntax{Go, Python, JavaScript}

var languages = map[Syntax]*language{Go: &golang, Python: &python, JavaScript: &javaScript}

// language is how one of them spells each thing. Many of its texts are formats, with a gap for a part.
type language struct {
	name, keywords string
	indent         string
	yes, no        string
	functions      [2]string // the names of the rules' own functions

	and, or, not     string
	equal, unequal   string
	modulo, contains string

	texts      map[source]string
	statements map[action]string // the first line of each
	end        string            // the line that ends a branch or a chain, if any

	firstOption, nextOption string // of a chain

	quote     func(text string) string
	remainder func(n, divisor int64) int64
	table     func(*printer, *statement)
	program   func(*printer)
}

func (l *language) truth(holds bool) string {
	if holds {
		return l.yes
	}
	return l.no
}

// Name returns what people call the language.
func (s Syntax) Name() string { return languages[s].name }

// Says returns the language's word for an outcome.
func (s Syntax) Says(outcome Outcome) string { return languages[s].truth(outcome == Held) }

// HasKeyword reports whether a word is one of the language's own.
func (s Syntax) HasKeyword(word string) bool {
	return slices.Contains(strings.Fields(languages[s].keywords), word)
}

// LargestInJavaScript is the last number before JavaScript begins to round.
const LargestInJavaScript = 1<<53 - 1

// Holds reports whether the language's ordinary numbers are exact for the ends and the step of a range.
func (s Syntax) Holds(r core.Range) bool {
	return s != JavaScript || max(r.From, -r.From, r.To, -r.To, r.Step) <= LargestInJavaScript
}

// truncatedRemainder has the sign of n, as in Go and JavaScript.
func truncatedRemainder(n, divisor int64) int64 { return n % divisor }

// pairs lists the outcomes of the two rules, in the order of a table's entries.
var pairs = [][2]bool{{false, false}, {false, true}, {true, false}, {true, true}}

func indexOfPair(first, second bool) int { return slices.Index(pairs, [2]bool{first, second}) }
