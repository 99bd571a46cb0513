package say

import "fizzbuzz/app/core"

// These functions have core word its facts in the language in force.

// Range writes "1 to 1,000" or "0 to 90 in steps of 5".
func Range(r core.Range) string { return Current.forCore().Range(r) }

// Kind names a kind of condition in a menu.
func Kind(kind core.Kind, not bool) string { return Current.forCore().Kind(kind, not) }

// Rule says a rule's conditions: "is a multiple of 7 or contains a 7".
func Rule(rule core.Rule) string { return Current.forCore().Describe(rule) }

// Reason says why n does or does not meet a rule.
func Reason(rule core.Rule, n int64) string { return Current.forCore().Reason(rule, n) }

// Presets returns the presets as the page's menu offers them. Schools in some countries have their own word for sevens.
func Presets() []core.Preset {
	presets := core.Presets()
	for _, preset := range presets {
		if preset.Name == "sevens" {
			preset.Game.Rules[0].Word = Text("Buzz")
		}
	}
	return presets
}

func (l Language) forCore() core.Language {
	return core.Language{Sentences: l.Sentences, Number: l.Intl.Number}
}
