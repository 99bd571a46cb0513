package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Phrase is English with named gaps, such as "Page {page} of {pages}". It is the key to
// its translations. What a user has typed is never one.
type Phrase string

// Fill puts values in the gaps of a translation, or of the phrase itself if the translation is empty.
// It takes a value for each gap, in the order of the English.
func (p Phrase) Fill(translation string, values ...string) string {
	text := cmp.Or(translation, string(p))
	if len(values) == 0 {
		return text
	}
	gaps, pieces := p.gaps(), strings.Split(text, "{")
	for i := 1; i < len(pieces); i++ {
		name, rest, _ := strings.Cut(pieces[i], "}")
		if at := slices.Index(gaps, name); 0 <= at && at < len(values) {
			pieces[i] = values[at] + rest
		} else {
			pieces[i] = "{" + pieces[i]
		}
	}
	return strings.Join(pieces, "")
}

// gaps returns the names of the phrase's gaps, in order.
func (p Phrase) gaps() (names []string) {
	for _, piece := range strings.Split(string(p), "{")[1:] {
		name, _, _ := strings.Cut(piece, "}")
		names = append(names, name)
	}
	return names
}

// Language words rules, reasons, ranges and any other phrase. It is read from a
// file of translations, and a phrase that the file lacks stays English.
type Language struct {
	Name      string // in its own tongue
	Sentences map[Phrase]string
	Plurals   map[Phrase]map[string]string // by the forms that Intl names: one, few, many, other
	Numbers   []string                     // the names of 0 to 100
	And       string                       // joins a list, if schools do not write one as Intl does
	Intl      Intl                         `json:"-"`
}

// Intl is how a language writes numbers and lists. The page gets it from the browser.
type Intl struct {
	Number func(n int64) string // sets the thousands apart
	Form   func(n int64) string // names the form of the plural
	List   func(items []string, conjunction string) string

	HasDecimalComma bool // a half is written 0,5
}

var english = Language{Intl: Intl{Number: FormatNumber}}

// Text translates a phrase, and fills its gaps.
func (l Language) Text(p Phrase, values ...string) string { return p.Fill(l.Sentences[p], values...) }

// Sentence is a reason or an error. It keeps its facts apart from its words, so
// that it can be said in any language.
type Sentence struct {
	Phrase Phrase
	Values []string // one for each gap, in order
}

// Error writes the sentence in English.
func (s *Sentence) Error() string { return english.Text(s.Phrase, s.Values...) }

func fill(p Phrase, values ...string) *Sentence { return &Sentence{p, values} }

func fillNumbers(p Phrase, numbers ...int64) *Sentence {
	filled := fill(p)
	for _, n := range numbers {
		filled.Values = append(filled.Values, Numeral(n))
	}
	return filled
}

func quoted(text string) string { return fmt.Sprintf("%.60q", text) }
