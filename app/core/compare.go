package core

import "slices"

// These comparisons see through a mystery: hiding a rule does not make it another rule.

// SameConditions reports whether two rules differ at most in their words and switches.
func (r Rule) SameConditions(other Rule) bool {
	return r.All == other.All && slices.Equal(r.tests(), other.tests())
}

// SharesACondition reports whether two rules test the same thing, either way round.
func (r Rule) SharesACondition(other Rule) bool {
	return slices.ContainsFunc(r.tests(), func(c Condition) bool {
		opposite := c
		opposite.Not = !c.Not
		return slices.Contains(other.tests(), c) || slices.Contains(other.tests(), opposite)
	})
}

// SameRules reports whether two games differ at most in their words, and in how those are joined.
// Every number then has the same [Matches] in both.
func (g Game) SameRules(other Game) bool {
	return g.RulesOn() == other.RulesOn() && slices.EqualFunc(g.Rules, other.Rules, Rule.SameConditions)
}

// SamePuzzle reports whether the rules that are on have the same conditions, in any order.
func (g Game) SamePuzzle(other Game) bool {
	unpaired := other.RulesOn()
	for _, rule := range g.On() {
		left := unpaired.Rules()
		at := slices.IndexFunc(left, func(i int) bool { return rule.SameConditions(other.Rules[i]) })
		if at < 0 {
			return false
		}
		unpaired = unpaired.Without(left[at])
	}
	return unpaired == 0
}
