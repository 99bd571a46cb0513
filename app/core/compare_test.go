package core_test

import (
	"strings"
	"testing"

	"fizzbuzz/app/core"
)

func gameFrom(t *testing.T, rules string) core.Game {
	g, err := core.NewGame(strings.Split(rules, ",")...)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestOnlyAPlainRuleHasADivisorOrADividend(t *testing.T) {
	for text, want := range map[string][2]int64{
		"3=A": {3, 0}, "factor 36=A": {0, 36}, "not 3=A": {}, "3 or 5=A": {}, "over 3=A": {}, "not factor 6=A": {},
	} {
		rule := gameFrom(t, text).Rules[0]
		if got := [2]int64{rule.Divisor(), rule.Dividend()}; got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestGamesAreComparedByTheirConditions(t *testing.T) {
	for _, c := range []struct {
		a, b         string
		game, puzzle bool
	}{
		{"3=A,5=B", "3=C,5=D", true, true},
		{"3=A,5=B", "5=B,3=A", false, true},
		{"3=A,3=B", "3=A,5=B", false, false},
		{"3=A", "3=A,3=B", false, false},
		{"3 or 5=A", "3 and 5=A", false, false},
	} {
		a, b := gameFrom(t, c.a), gameFrom(t, c.b)
		if a.SameRules(b) != c.game || a.SamePuzzle(b) != c.puzzle || b.SamePuzzle(a) != c.puzzle {
			t.Errorf("%s and %s: same game %v, same puzzle %v", c.a, c.b, a.SameRules(b), a.SamePuzzle(b))
		}
	}
}
