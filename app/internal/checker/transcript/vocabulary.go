package transcript

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"fizzbuzz/app/core"
)

// Vocabulary knows every label that a game's words can make, and the looser
// ways to write them.
type Vocabulary struct {
	Strict bool
	// Tick is called for every word or number that is looked up. So a caller can
	// pace a long check, and the logic need know nothing of that.
	Tick    func()
	labels  map[string]bool
	loose   map[string]string // lower case → label, or "" if two labels share it
	longest int               // in bytes: no longer text is a label, however loosely written
	pieces  []string          // the letters of each word, in lower case
}

// Unknown starts the key of text that is no label and no number, so that it
// can never equal one.
const Unknown = "\x00"

// LongestAnswer is more than the longest label takes, with every character escaped.
const LongestAnswer = 4096

const digits = "0123456789"

// NewVocabulary lists the labels of a game whose rules are all on.
func NewVocabulary(g core.Game, strict bool) Vocabulary {
	v := Vocabulary{Strict: strict, Tick: func() {}, labels: map[string]bool{}, loose: map[string]string{}}
	add := func(spelling, label string) {
		for _, form := range unicodeForms(fold(spelling)) {
			if other, taken := v.loose[form]; taken && other != label {
				label = ""
			}
			v.loose[form] = label
		}
	}
	g.First = false
	for i := range g.AllRules() {
		label := g.Join(i + 1)
		v.labels[label] = true
		add(label, label)
		for _, between := range []string{" ", "! ", "!"} {
			add(strings.Join(g.Words(i+1), cmp.Or(g.Sep, between)), label)
		}
	}
	all := strings.Join(g.Words(g.AllRules()), " "+g.Sep+" ")
	v.longest = 3*len(all) + 32
	v.learn(all)
	return v
}

// learn adds the words in some text to those that a near miss may resemble.
func (v *Vocabulary) learn(text string) {
	for _, form := range unicodeForms(fold(text)) {
		v.pieces = slices.Concat(v.pieces, strings.FieldsFunc(form, isNoLetter))
	}
	slices.Sort(v.pieces)
	v.pieces = slices.Compact(v.pieces)
}

// unicodeForms returns text with its accents composed, and decomposed.
func unicodeForms(text string) []string {
	return []string{norm.NFC.String(text), norm.NFD.String(text)}
}

func isNoLetter(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsMark(c) }

// Key returns the label or number that text stands for. Other text gets a key
// that ignores case and spaces, so that a replayed mistake can still match it.
func (v *Vocabulary) Key(text string) string {
	if key, ok := v.looseKey(text); ok || v.Strict {
		return key
	}
	if calm := strings.TrimRight(text, "!."); !IsNumber(calm) && strings.Count(text, " ") <= core.MaxRules {
		text = Squeeze(calm[:min(len(calm), 2<<20)]) // room for all the answers run together
	}
	return Unknown + text
}

// IsLabel reports whether a key is one of the game's labels.
func (v *Vocabulary) IsLabel(key string) bool { return v.labels[key] }

// IsNoWord reports whether an answer is a number, or is too long to be the game's words however they are spelt.
func (v *Vocabulary) IsNoWord(a Answer) bool { return IsNumber(a.Key) || len(a.Key) > v.longest }

// knows reports whether text is a label or a number, in quotes or not.
func (v *Vocabulary) knows(text string) bool {
	_, ok := v.looseKey(v.bare(text))
	return ok
}

// bare takes off quotes, unless they are part of a label.
func (v *Vocabulary) bare(text string) string {
	if v.labels[text] {
		return text
	}
	return strings.TrimSpace(unquote(text))
}

func (v *Vocabulary) looseKey(text string) (key string, ok bool) {
	v.Tick()
	if ok = IsNumber(text) || v.labels[text]; ok || v.Strict || len(text) > v.longest {
		return text, ok
	}
	if label, found := v.loose[fold(text)]; found {
		return label, label != ""
	}
	if calm := strings.TrimRight(text, "!."); calm != text && (!IsNumber(calm) || !strings.Contains(text, "..")) {
		return v.looseKey(calm)
	}
	return "", false
}

// Resembles reports whether some letters are made of the game's words, in any order and number.
// A near miss of one word, or of two together, counts too.
func (v *Vocabulary) Resembles(letters string) bool {
	letters = fold(letters)
	rest := letters
	for _, piece := range v.pieces {
		rest = strings.ReplaceAll(rest, piece, "")
	}
	for _, piece := range v.pieces {
		if rest == "" || isNearMiss(rest, piece) || isNearMiss(letters, piece) {
			return true
		}
		for _, second := range v.pieces {
			if isNearMiss(letters, piece+second) {
				return true
			}
		}
	}
	return false
}

// isNearMiss allows two slips, but fewer in a short word, or else "Bye" would be
// a near miss of "Bar", and "Fin" of "Fizz".
func isNearMiss(text, word string) bool {
	shorter := min(utf8.RuneCountInString(text), utf8.RuneCountInString(word))
	return IsWithin(min(max(shorter-2, 0), 2), text, word)
}

// IsWithin reports whether so many changes of one letter turn text into word.
func IsWithin(slips int, text, word string) bool {
	if text == word || slips == 0 {
		return text == word
	}
	for {
		a, inText := utf8.DecodeRuneInString(text)
		b, inWord := utf8.DecodeRuneInString(word)
		if a != b || inText == 0 || inWord == 0 {
			return IsWithin(slips-1, text[inText:], word[inWord:]) ||
				IsWithin(slips-1, text[inText:], word) || IsWithin(slips-1, text, word[inWord:])
		}
		text, word = text[inText:], word[inWord:]
	}
}

// fold evens out letter case and spaces. Going through upper case unites
// letters with two lower-case forms, such as σ and ς.
func fold(text string) string {
	if strings.Contains(text, "  ") {
		text = strings.Join(strings.Fields(text), " ")
	}
	return strings.ToLower(strings.ToUpper(text))
}

// Squeeze folds letter case and drops every space.
func Squeeze(text string) string { return strings.Join(strings.Fields(fold(text)), "") }

// IsNumber reports whether text is a whole number in plain digits.
func IsNumber(text string) bool {
	unsigned := strings.TrimPrefix(text, "-")
	return unsigned != "" && !strings.ContainsFunc(unsigned, func(c rune) bool { return c < '0' || c > '9' })
}
