package ways

import (
	"fizzbuzz/app/core"
)

// Unfit says why the ways cannot be written for a game, or returns "" if they can.
// Of a mystery it says no more than that, since any other reason would tell something about its rules.
func Unfit(g core.Game) string {
	switch {
	case g.HiddenRules() != 0:
		return "Your rules are a mystery"
	case g.RulesOn().Len() != 2:
		return "These ways need exactly two rules to be on"
	case g.First:
		return "These ways join both words, and your game has First match"
	}
	for _, rule := range g.On() {
		for _, c := range rule.Conditions {
			if c.Not || c.Kind != core.Multiple && c.Kind != core.Has || rule.All && len(rule.Conditions) > 1 {
				return "These ways test only for multiples and digits, joined by “or”"
			}
		}
	}
	return ""
}

// rules is a game of two rules, in the parts that a way is made of.
type rules struct {
	game          core.Game
	first, second comparison
	both          test
	functions     []function

	firstWord, secondWord, bothWords text
}

func rulesOf(g core.Game) rules {
	on := g.RulesOn().Rules()
	first, second := g.Rules[on[0]], g.Rules[on[1]]
	r := rules{
		game:       g,
		first:      comparisonFor(first, 0),
		second:     comparisonFor(second, 1),
		firstWord:  text{literal: first.Word},
		secondWord: text{literal: second.Word},
		bothWords:  text{literal: g.Join(g.RulesOn())},
	}
	for _, c := range []comparison{r.first, r.second} {
		if c.subject == fitsRule {
			r.functions = append(r.functions, c.function)
		}
	}
	r.both = all(r.first, r.second)
	if lowest := g.Period(); r.functions == nil && lowest != 0 {
		r.both = all(comparison{subject: isMultiple, condition: core.Condition{Divisor: lowest}})
	}
	return r
}

// comparisonFor tests a plain multiple on the spot, and gives any other rule a function.
func comparisonFor(rule core.Rule, position int) comparison {
	var comparisons []comparison
	for _, c := range rule.Conditions {
		asks := isMultiple
		if c.Kind == core.Has {
			asks = hasDigits
		}
		comparisons = append(comparisons, comparison{subject: asks, condition: c})
	}
	if rule.Divisor() != 0 {
		return comparisons[0]
	}
	body := &statement{action: giveOutcome, test: test{comparisons: comparisons, either: true}}
	return comparison{subject: fitsRule, function: function{position, body}}
}

// answers returns the entries of a table. The first rule adds 2 to an entry's index, and the second adds 1.
func (r rules) answers() [4]text {
	return [4]text{{source: numeral}, r.secondWord, r.firstWord, r.bothWords}
}
