package core_test

import (
	"slices"
	"strings"
	"testing"

	"fizzbuzz/app/core"
)

func gameOf(t *testing.T, condition string) core.Game {
	t.Helper()
	g, err := core.NewGame(condition + "=A")
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestKnownRemainders(t *testing.T) {
	hundred, around := core.Range{From: 1, To: 100}, core.Range{From: -50, To: 50}
	if got := gameOf(t, "4 mod 6").Count(hundred)[1]; got != 17 {
		t.Errorf("1 to 100 has %d numbers that are 4 mod 6", got)
	}
	if !slices.Equal(gameOf(t, "0 mod 3").MatchAll(around), gameOf(t, "3").MatchAll(around)) {
		t.Error("0 mod 3 differs from 3")
	}
	for _, c := range []struct {
		condition string
		n         int64
		holds     bool
		reason    string
	}{
		{"4 mod 6", 10, true, "10 ÷ 6 leaves 4"},
		{"4 mod 6", 12, false, "12 = 6 × 2"},
		{"1 mod 4", -3, true, "-3 = 4 × (-1) + 1"},
		{"not 1 mod 4", 7, true, "7 ÷ 4 leaves 3"},
		{"1 mod 10^18", 1 - core.Limit, true, "-999999999999999999 = 1000000000000000000 × (-1) + 1"},
	} {
		g := gameOf(t, c.condition)
		marked := g.MatchAll(core.Range{From: c.n, To: c.n})[0] != 0
		if rule := g.Rules[0]; rule.Holds(c.n) != c.holds || marked != c.holds || rule.Reason(c.n) != c.reason {
			t.Errorf("%s of %d: %v, %v, %q", c.condition, c.n, rule.Holds(c.n), marked, rule.Reason(c.n))
		}
	}
}

func TestRemaindersAsPeopleWriteThem(t *testing.T) {
	for typed, want := range map[string]string{
		"4 mod 6":               "leaves 4 when divided by 6",
		"4MOD6":                 "leaves 4 when divided by 6",
		"not 1 mod 4":           "does not leave 1 when divided by 4",
		"1 000 mod 10^6":        "leaves 1,000 when divided by 1,000,000",
		"1 mod 4 and not prime": "leaves 1 when divided by 4 and is not prime",
	} {
		if got := gameOf(t, typed).Rules[0].Describe(); got != want {
			t.Errorf("%s: %q", typed, got)
		}
	}
	for typed, want := range map[string]string{
		"6 mod 6":  "6 cannot be left over when dividing by 6; use a number from 0 to 5",
		"-1 mod 6": "-1 cannot be left over when dividing by 6; use a number from 0 to 5",
		"0 mod 0":  "0 cannot be a divisor; use a number from 1 to 10^18",
		"4 mod":    `"" is not a whole number; try 100, 2500 or 10^6`,
		"mod 6":    "factor 36 or 4 mod 6",
	} {
		if _, err := core.ParseRule(typed + "=A"); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s: %v", typed, err)
		}
	}
}

func TestRemaindersAreCountedToTheLimit(t *testing.T) {
	for condition, want := range map[string]int64{
		"4 mod 6": 166666666666666667, "0 mod 3": 333333333333333333, "4 mod 6 and 5 and over 10": 33333333333333333,
		"1 mod 4 and 3 mod 4": 0, "1 mod 2 and ends 5": 100000000000000000,
	} {
		if got := gameOf(t, condition).Count(core.Range{From: 1, To: core.Limit})[1]; got != want {
			t.Errorf("%s: got %d, want %d", condition, got, want)
		}
	}
}
