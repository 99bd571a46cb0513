package tasks

import (
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// Guessing is how far a pupil has got with a mystery.
type Guessing struct {
	Probed  Set
	Guesses int
	Solved  core.Matches
	About   int       // the rule that the last guess was for
	Last    core.Rule // that guess, if it was wrong
}

// Guess takes a guess at a rule. It is right if it picks the same numbers.
func (g Guessing) Guess(r Round, about int, guess core.Rule) Guessing {
	g.Guesses++
	g.About = about
	g.Last = guess
	if _, wrong := g.Counterexample(r); !wrong {
		g.Solved = g.Solved.With(about)
		g.Last = core.Rule{} // it would spell the rule out in the link
	}
	return g
}

// Counterexample returns the index of the first number that the last guess gets wrong.
func (g Guessing) Counterexample(r Round) (i int, found bool) {
	for i := range r.Len() {
		if g.Last.Holds(r.At(i)) != r.Game.Rules[g.About].Holds(r.At(i)) {
			return i, true
		}
	}
	return 0, false
}

// Verdict answers the last guess. It returns no text if there has been none.
func (g Guessing) Verdict(r Round) (text string, right bool) {
	rule, name := r.Game.Rules[g.About], r.Names().Rule(g.About)
	if g.Solved.Has(g.About) {
		return say.Text("Yes! {word} is for a number that {rule}.", name, say.Current.Describe(rule.Revealed())), true
	}
	i, wrong := g.Counterexample(r)
	if g.Last.Conditions == nil || !wrong {
		return "", false
	}
	n := r.At(i)
	// The label can mislead: an earlier rule may speak first, or have the same word.
	said := slices.Contains(r.Game.Words(r.Game.Match(n)), rule.Word)
	verdict := say.Phrase("{n} is not {word}, but your rule picks it.")
	switch holds := rule.Holds(n); {
	case holds && r.NoWords:
		verdict = "{n} fits the rule for {word}, and your rule misses it."
	case r.NoWords:
		verdict = "{n} does not fit the rule for {word}, but your rule picks it."
	case holds && said:
		verdict = "{n} is {word}, and your rule misses it."
	case holds:
		verdict = "{n} fits the rule for {word} too, and your rule misses it."
	case said:
		verdict = "{n} is {word} by another rule, but your rule picks it."
	}
	return say.Text(verdict, core.Numeral(n), name), false
}
