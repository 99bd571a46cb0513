package core

import "slices"

// A hidden rule gives its word to the same numbers as before, but its Conditions are empty.
// So whatever describes, explains or inspects it finds nothing to give away.

// Hidden returns the rule with its conditions out of sight, for a mystery.
func (r Rule) Hidden() Rule {
	r.hidden = r.tests()
	r.Conditions = nil
	return r
}

// Revealed undoes [Rule.Hidden].
func (r Rule) Revealed() Rule {
	r.Conditions = r.tests()
	r.hidden = nil
	return r
}

// IsHidden reports whether the rule's conditions are out of sight.
func (r Rule) IsHidden() bool { return r.hidden != nil }

// tests returns the conditions that decide the rule, hidden or not.
func (r Rule) tests() []Condition {
	if r.IsHidden() {
		return r.hidden
	}
	return r.Conditions
}

// HiddenRules returns the set of the rules that are hidden.
func (g Game) HiddenRules() (hidden Matches) {
	for i, rule := range g.Rules {
		if rule.IsHidden() {
			hidden = hidden.With(i)
		}
	}
	return hidden
}

// Hiding returns the game with just these rules hidden.
func (g Game) Hiding(hidden Matches) Game {
	g.Rules = slices.Clone(g.Rules)
	for i, rule := range g.Rules {
		g.Rules[i] = rule.Revealed()
		if hidden.Has(i) {
			g.Rules[i] = rule.Hidden()
		}
	}
	return g
}

// Revealed returns the game with no rule hidden.
func (g Game) Revealed() Game { return g.Hiding(0) }
