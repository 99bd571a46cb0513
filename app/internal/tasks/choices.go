package tasks

import (
	"slices"
	"strings"

	"fizzbuzz/app/core"
)

// maxOneTap is the most answers that get a button each.
const maxOneTap = 4

// Choices is what a pupil answers with, beside the answer that no rule fits.
type Choices struct {
	Whole []core.Matches // each is a whole answer, where there are few enough
	Parts core.Matches   // otherwise, the rules that an answer is put together from
}

// asksForWords reports whether an answer is words. Otherwise it is the rules themselves.
func (r Round) asksForWords() bool { return !r.NoWords && !r.Sorting }

// Choices covers the whole round, so it says nothing of any one number. Answers with the same words share a choice.
func (r Round) Choices() (c Choices) {
	var labels, words []string
	for _, m := range r.combinations() {
		for _, i := range m.Rules() {
			if word := r.Game.Rules[i].Word; !r.asksForWords() || !slices.Contains(words, word) {
				words = append(words, word)
				c.Parts = c.Parts.With(i)
			}
		}
		if label := r.Game.Join(m); !r.asksForWords() || !slices.Contains(labels, label) {
			labels = append(labels, label)
			c.Whole = append(c.Whole, m)
		}
	}
	if len(c.Whole) > maxOneTap && !r.Sorting {
		return Choices{Parts: c.Parts}
	}
	return Choices{Whole: slices.DeleteFunc(c.Whole, func(m core.Matches) bool { return m == 0 })}
}

// combinations lists the sets of rules that need an answer, in order. With up to two rules, and in the
// Venn, that is every set, so that the buttons do not tell which occur. Otherwise it is those that do occur.
func (r Round) combinations() (all []core.Matches) {
	on := r.Game.RulesOn()
	if on.Len() > 2 && !r.Sorting {
		return slices.Compact(slices.Sorted(slices.Values(r.Game.MatchAll(r.Numbers))))
	}
	for bits := range int(on) + 1 {
		if m := core.Matches(bits); m&^on == 0 {
			all = append(all, m)
		}
	}
	return all
}

// isRight takes words in any order, since two rules may have the same one.
// Where words are picked, each can be given only once.
func (r Round) isRight(n int64, given core.Matches) bool {
	if !r.asksForWords() {
		return given == r.Game.Match(n)
	}
	words, wanted := r.Game.Words(given), slices.Sorted(slices.Values(r.Game.Words(r.Game.Match(n))))
	if r.Choices().Parts != 0 {
		words, wanted = r.Names().Each(given), slices.Compact(wanted)
	}
	if given == 0 {
		words = []string{core.Numeral(n)}
	}
	sameWords := slices.Equal(wanted, slices.Sorted(slices.Values(words)))
	return sameWords || strings.Join(words, r.Game.Sep) == r.Game.Label(n)
}
