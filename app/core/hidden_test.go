package core_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/internal/arbitrary"
)

func TestAHiddenRuleGivesTheSameAnswersAndNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := arbitrary.Game(t, arbitrary.AllKinds, "A", "B"), arbitrary.Range(t, 300)
		hidden := g.Hiding(g.AllRules())
		if !slices.Equal(hidden.MatchAll(r), g.MatchAll(r)) || !maps.Equal(hidden.Count(r), g.Count(r)) ||
			hidden.Label(r.From) != g.Label(r.From) || hidden.Validate() != nil {
			t.Fatalf("hiding changed the answers of %v", g)
		}
		for _, rule := range hidden.Rules {
			said := rule.Describe() + rule.Reason(r.From) + rule.String()
			if strings.ContainsAny(said, "0123456789") || rule.Divisor()+rule.Dividend() != 0 ||
				rule.Conditions != nil {
				t.Fatalf("a hidden rule says %q", said)
			}
		}
		if !reflect.DeepEqual(hidden.Revealed(), g) || !hidden.SameRules(g) {
			t.Fatalf("%v came back as %v", g, hidden.Revealed())
		}
	})
}
