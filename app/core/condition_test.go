package core_test

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/arbitrary"
)

func TestEveryKindIsReadWrittenAndDescribed(t *testing.T) {
	for _, kind := range core.Kinds() {
		rapid.Check(t, func(t *rapid.T) {
			c := arbitrary.Condition(t, []core.Kind{kind})
			parsed, err := core.ParseRule(c.String() + "=A")
			if err != nil || parsed.Conditions[0] != c {
				t.Fatalf("%#v reads back as %#v, %v", c, parsed, err)
			}
			edited, err := core.NewCondition(kind, c.Value())
			edited.Not = c.Not
			if err != nil || edited != c || kind.TakesValue() != (c.Value() != "") {
				t.Fatalf("%#v has the value %q, which gives %#v, %v", c, c.Value(), edited, err)
			}
			described := parsed.Describe()
			phrase := strings.Replace(kind.Phrase(c.Not), "…", core.Numeral(c.Number), 1)
			value := c.Value()[strings.LastIndex(c.Value(), " ")+1:]
			if !strings.HasPrefix(described, phrase) || !strings.HasSuffix(described, value) {
				t.Fatalf("%v is described as %q", c, described)
			}
			n := rapid.Int64Range(-core.Limit, core.Limit).Draw(t, "n")
			if reason := parsed.Reason(n); !strings.HasPrefix(reason, core.Numeral(n)+" ") {
				t.Fatalf("%v of %d: %q", c, n, reason)
			}
		})
	}
}

func TestEveryKindHasItsOwnPhrases(t *testing.T) {
	seen := []string{""}
	for _, kind := range core.Kinds() {
		for _, phrase := range []string{kind.Phrase(false), kind.Phrase(true)} {
			if slices.Contains(seen, phrase) {
				t.Errorf("kind %d has the phrase %q", kind, phrase)
			}
			seen = append(seen, phrase)
		}
	}
}

func TestInvalidConditionsAreSafe(t *testing.T) {
	r := core.Range{From: -10_000, To: 10_000}
	for _, c := range []struct {
		condition core.Condition
		matches   int64
		reason    string
	}{
		{core.Condition{}, 1, "7 is not a multiple of 0"},
		{core.Condition{Not: true}, 20_000, "7 is not a multiple of 0"},
		{core.Condition{Divisor: -5000}, 5, "7 is not a multiple of -5,000"},
		{core.Condition{Divisor: math.MaxInt64}, 1, "7 is not a multiple of 9,223,372,036,854,775,807"},
		{core.Condition{Kind: core.Has}, 20_001, "7 contains "},
		{core.Condition{Kind: core.Ends, Digits: "x"}, 0, "7 does not end in x"},
		{core.Condition{Kind: core.Remainder}, 0, "7 does not leave 0 when divided by 0"},
		{core.Condition{Kind: core.Remainder, Divisor: 6, Number: 7}, 0, "7 does not leave 7 when divided by 6"},
		{core.Condition{Kind: 200}, 0, "7 ?"},
	} {
		rule := core.Rule{Conditions: []core.Condition{c.condition}, Word: "A"}
		g := core.Game{Rules: []core.Rule{rule}}
		if _, err := core.ParseRule(rule.String()); err == nil || rule.Validate() == nil {
			t.Errorf("%#v passed as valid", c.condition)
		}
		if got := g.Count(r); got[1] != c.matches || !maps.Equal(got, plainCount(g, r)) || g.Period() != 0 {
			t.Errorf("%#v: counted %v, with the period %d", c.condition, got, g.Period())
		}
		if got := rule.Reason(7); got != c.reason {
			t.Errorf("%#v: got %q, want %q", c.condition, got, c.reason)
		}
	}
	if zero := (core.Condition{}); !zero.Holds(0) || zero.Holds(7) {
		t.Error("0, and only 0, is a multiple of 0")
	}
}
