package mistake

import (
	"cmp"
	"slices"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/transcript"
)

// shortReplay is how many answers it takes to rule out nearly every program.
const shortReplay = 200

// longestSilence is how many numbers in a row may print nothing, past the range, before a replay gives up.
const longestSilence = 100

func isInBounds(n int64) bool { return max(n, -n) < 2*core.Limit }

// replay runs p along l, and reports whether it prints what came.
func (t explainer) replay(p program, l loop) (fit, bool) {
	r := &replayer{explainer: t, program: p, got: l.got, table: make([][]string, 1<<len(t.Game.Rules))}
	r.spelt = map[string]string{}
	count, n := 0, l.from
	for silence := 0; len(r.got) > 0 || r.rest != ""; count, n = count+1, n+t.Numbers.Stride() {
		left := len(r.got)
		if !isInBounds(n) || !r.step(count, n) {
			return fit{}, false
		}
		silence++
		if len(r.got) < left || p.runsTogether {
			silence = 0
		}
		if silence > longestSilence && count > len(t.Want) {
			return fit{}, false
		}
	}
	// Numbers that print nothing cannot be seen at the end.
	for count < len(t.Want) && isInBounds(n) && r.step(count, n) {
		count, n = count+1, n+t.Numbers.Stride()
	}
	if r.slips < p.leastSlips || p.runsTogether && count <= len(l.got) {
		return fit{}, false
	}
	stopsWrongly := count > len(t.Want) || count < len(t.Want) && !l.cutShort
	besides := slices.Concat(
		when(p.dropsNumbers, NumbersMissing), when(l.isWrong || stopsWrongly, Range), when(r.misspelt, Spelling))
	return fit{p.cause, besides, l.from, count}, true
}

// replayer runs a program one number at a time, against the answers that came.
type replayer struct {
	explainer
	program
	got   []transcript.Answer
	table [][]string // what is printed for each set of matches
	slips int        // how many numbers got a wrong answer, up to leastSlips

	word     string            // kept from the last number
	rest     string            // what is left of an answer that holds several
	spelt    map[string]string // a misspelling is the same every time
	misspelt bool
}

// step takes what the program prints for n, its ith number, off the front of
// the answers. It reports whether that was there.
func (r *replayer) step(i int, n int64) bool {
	m := r.match(r.explainer, n)
	if r.table[m] == nil {
		r.table[m] = append([]string{}, r.prints(m)...)
	}
	for _, text := range r.table[m] {
		if r.keep != nil {
			r.word = r.keep(r.word, strings.TrimSuffix(text, numeral))
			text = cmp.Or(r.word, numeral)
		}
		if r.number != nil && text == numeral {
			text = r.number(i)
		}
		if !r.take(text, n, m) {
			return false
		}
		if r.slips < r.leastSlips && strings.ReplaceAll(text, numeral, core.Numeral(n)) != r.Game.Label(n) {
			r.slips++
		}
	}
	return true
}

func (r *replayer) take(text string, n int64, m core.Matches) bool {
	if r.runsTogether {
		return r.takePart(transcript.Squeeze(strings.ReplaceAll(text, numeral, core.Numeral(n))))
	}
	if len(r.got) == 0 {
		return text == "" // an empty answer at the end cannot be seen
	}
	a := r.got[0]
	if !a.CanBeFor(n) || !r.isPrintedAs(text, a.Key, n, m) {
		return false
	}
	r.got = r.got[1:]
	return true
}

// takePart takes text off the front of an answer that may hold several.
func (r *replayer) takePart(text string) (ok bool) {
	if r.rest == "" && len(r.got) > 0 {
		r.rest, r.got = transcript.Squeeze(strings.TrimPrefix(r.got[0].Key, transcript.Unknown)), r.got[1:]
	}
	r.rest, ok = strings.CutPrefix(r.rest, text)
	return ok
}

func (r *replayer) isPrintedAs(text, key string, n int64, m core.Matches) bool {
	switch {
	case text == numeral:
		return key == core.Numeral(n)
	case strings.Contains(text, numeral):
		return key == r.Key(strings.ReplaceAll(text, numeral, core.Numeral(n)))
	case r.keep != nil || transcript.IsNumber(text):
		return key == r.Key(text)
	}
	if earlier, seen := r.spelt[text]; seen {
		return key == earlier
	}
	right := key == r.Key(text)
	if !right && !r.isMisspelling(key, text) && !r.isJoinedFromMisspellings(key, m) {
		return false
	}
	r.spelt[text], r.misspelt = key, r.misspelt || !right
	return true
}

// isJoinedFromMisspellings accepts FissBuss, once Fiss and Buss have been seen.
func (r *replayer) isJoinedFromMisspellings(key string, m core.Matches) bool {
	if !r.misspelt || r.IsLabel(key) {
		return false
	}
	words := r.Game.Words(m)
	for i, word := range words {
		words[i] = strings.TrimPrefix(cmp.Or(r.spelt[word], word), transcript.Unknown)
	}
	return key == r.Key(strings.Join(words, r.Game.Sep))
}

// isMisspelling reports whether key is a letter or two from label, without
// being a number, another label or nothing at all.
func (r *replayer) isMisspelling(key, label string) bool {
	if len(key) > transcript.LongestAnswer || transcript.IsNumber(key) || r.IsLabel(key) || label == "" {
		return false
	}
	if !r.Strict {
		key, label = strings.TrimPrefix(key, transcript.Unknown), transcript.Squeeze(label)
	}
	addsDigits := strings.ContainsAny(key, "0123456789") && !strings.ContainsAny(label, "0123456789")
	return key != "" && !addsDigits && transcript.IsWithin(2, key, label)
}
