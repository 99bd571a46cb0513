// Package arbitrary draws random games and ranges for property tests.
package arbitrary

import (
	"pgregory.net/rapid"

	"fizzbuzz/app/core"
)

// Kinds of condition to draw from, by the slowest way of counting that they need. The commoner stand twice.
var (
	Remainders = []core.Kind{core.Multiple, core.Multiple, core.Odd, core.Even, core.Remainder}
	Digits     = append([]core.Kind{core.Has, core.Has, core.Ends, core.Ends, core.Over, core.Under}, Remainders...)
	AllKinds   = append(core.Kinds(), Digits...)
)

// AwkwardWords are valid words that mean something in HTML, links, CSV, JSON,
// a shell or a list of answers.
var AwkwardWords = []string{
	"Fizz", "Buzz", "fizz", "Fizz!", `"><b>`, "𝄞&amp;", "a b", "a,b", "=1+1", "'=x", "-x", "@",
	"it's", `\`, "100%", "a+b;c", "None", "7", "[x]", "$ x", "泡", "طن",
}

// Condition draws a valid condition of one of the given kinds.
func Condition(t *rapid.T, kinds []core.Kind) core.Condition {
	kind := rapid.SampledFrom(kinds).Draw(t, "kind")
	values := rapid.Map(rapid.Int64Range(1, 12), core.Numeral)
	switch kind {
	case core.Has, core.Ends:
		values = rapid.StringMatching(`[0139]{1,3}`)
	case core.Over, core.Under:
		values = rapid.Map(rapid.Int64Range(-99, 99), core.Numeral)
	}
	c, err := core.NewCondition(kind, values.Draw(t, "value"))
	if err != nil {
		t.Fatal(err)
	}
	if kind == core.Remainder {
		c.Number = rapid.Int64Range(0, c.Divisor-1).Draw(t, "remainder")
	}
	c.Not = rapid.IntRange(0, 4).Draw(t, "not") == 4
	return c
}

// Game draws up to four rules of the given kinds and words.
func Game(t *rapid.T, kinds []core.Kind, words ...string) core.Game {
	condition := rapid.Custom(func(t *rapid.T) core.Condition { return Condition(t, kinds) })
	rule := rapid.Custom(func(t *rapid.T) core.Rule {
		conditions := rapid.SliceOfN(condition, 1, 3).Draw(t, "conditions")
		return core.Rule{
			Conditions: conditions,
			All:        len(conditions) > 1 && rapid.Bool().Draw(t, "all"),
			Word:       rapid.SampledFrom(words).Draw(t, "word"),
			Off:        rapid.IntRange(0, 5).Draw(t, "off") == 5,
		}
	})
	return core.Game{
		Rules: rapid.SliceOfN(rule, 1, 4).Draw(t, "rules"),
		First: rapid.Bool().Draw(t, "first"),
		Sep:   rapid.SampledFrom([]string{"", "", " ", ", "}).Draw(t, "sep"),
	}
}

// Range draws about most numbers at the most, in either direction, near zero,
// a power of ten or a limit. The end need not be on the step.
func Range(t *rapid.T, most int64) core.Range {
	clamp := func(n int64) int64 { return min(max(n, -core.Limit), core.Limit) }
	near := rapid.SampledFrom([]int64{0, 0, 1e5, -1e5, 1e9, 139031193013, core.Limit, -core.Limit}).Draw(t, "near")
	step := rapid.SampledFrom([]int64{1, 1, 1, 2, 3, 7, 10, 15, 100}).Draw(t, "step")
	reach := rapid.Int64Range(-most*step/2, most*step/2)
	return core.Range{From: clamp(near + reach.Draw(t, "from")), To: clamp(near + reach.Draw(t, "to")), Step: step}
}
