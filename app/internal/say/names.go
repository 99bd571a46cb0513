package say

import (
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/english"
)

// Names says what a game's rules are called: by their words or, without words, by their conditions.
type Names struct {
	Game    core.Game
	NoWords bool
}

// shapes names each rule's shape. The third is a box, so that it is never taken for a square number.
var shapes = [core.MaxRules]Phrase{"Circle", "Triangle", "Box", "Diamond", "Cross", "Wedge", "Hourglass", "Bar"}

// Rule names rule i: "Fizz", or without words "Multiples of 3" or "Is prime". A hidden rule is named by its shape.
func (n Names) Rule(i int) string {
	switch rule := n.Game.Rules[i]; {
	case !n.NoWords:
		return rule.Word
	case rule.IsHidden():
		return Text(shapes[i])
	case rule.Divisor() != 0:
		return Text("Multiples of {value}", Number(rule.Divisor()))
	default:
		return english.Capital(Current.Describe(rule))
	}
}

// IsCondition reports whether rule i's name already says its condition.
func (n Names) IsCondition(i int) bool { return n.NoWords && !n.Game.Rules[i].IsHidden() }

// FirstOnly reports whether only the first rule that fits speaks. Without words, no rule speaks.
func (n Names) FirstOnly() bool { return n.Game.First && !n.NoWords }

// Each names every rule in m, even where only the first of them speaks.
func (n Names) Each(m core.Matches) (names []string) {
	for _, i := range m.Rules() {
		names = append(names, n.Rule(i))
	}
	return names
}

// Of names the numbers that fit just the rules in m: "FizzBuzz", or without words "Both".
func (n Names) Of(m core.Matches) string {
	two := n.Game.RulesOn().Len() == 2
	switch {
	case m == 0 && !n.NoWords:
		return Text("Plain numbers")
	case !n.NoWords:
		return n.Game.Join(m)
	case m == 0 && two:
		return Text("Neither")
	case m == 0:
		return Text("No rule")
	case m.Len() == 2 && two:
		return Text("Both")
	}
	return strings.Join(n.Each(m), "; ")
}

// Row is [Names.Of] for a row of the legend or a region of the Venn, where it must be plain that no other rule fits.
func (n Names) Row(m core.Matches) string {
	if m.Len() == 1 && n.Game.RulesOn().Len() > 1 {
		return Text("{word} only", n.Of(m))
	}
	return n.Of(m)
}

// Fact says what the rules make of a number: "15 is FizzBuzz", or without words "15 fits both rules".
func (n Names) Fact(number int64) string {
	m, numeral := n.Game.Match(number), core.Numeral(number)
	switch {
	case m == 0 && !n.NoWords:
		return Text("{n} stays a number", numeral)
	case !n.NoWords:
		return Text("{n} is {answer}", numeral, n.Game.Label(number))
	case m == 0:
		return Text("{n} fits no rule", numeral)
	case m.Len() == 2 && m == n.Game.RulesOn():
		return Text("{n} fits both rules", numeral)
	case m.Len() == 1 && n.IsCondition(m.Rules()[0]):
		return Text("{n} {rule}", numeral, Current.Describe(n.Game.Rules[m.Rules()[0]]))
	}
	return Text("{n} fits: {rules}", numeral, n.Of(m))
}
