package core_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/arbitrary"
)

func plainCount(g core.Game, r core.Range) core.Tally {
	tally := core.Tally{}
	for n := range r.All() {
		tally[g.Match(n)]++
	}
	return tally
}

func game(t *testing.T, rules ...string) core.Game {
	t.Helper()
	g, err := core.NewGame(rules...)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestKnownCounts(t *testing.T) {
	for _, c := range []struct {
		preset                      string
		from, to                    int64
		plain, fizz, buzz, fizzBuzz int64
	}{
		{"classic", 1, 100, 53, 27, 14, 6},
		{"classic", 90, 100, 5, 3, 2, 1},
		{"classic", 1, 1e18, 533333333333333333, 266666666666666667, 133333333333333334, 66666666666666666},
		{"dojo", 1, 100, 38, 34, 17, 11},
		{"digits", 1, 100, 38, 17, 34, 11},
		{"digits", 1, 1e6, 152917, 201378, 319475, 326230},
		{"digits", 1, 1e18, 10508399130531157, 89554691067468258, 122909054466801395, 777027855335199190},
		{"digits", -1, -1e18, 10508399130531157, 89554691067468258, 122909054466801395, 777027855335199190},
	} {
		got := preset(c.preset).Game.Count(core.Range{From: c.from, To: c.to})
		if want := (core.Tally{0: c.plain, 1: c.fizz, 2: c.buzz, 3: c.fizzBuzz}); !maps.Equal(got, want) {
			t.Errorf("%s, %d to %d: got %v, want %v", c.preset, c.from, c.to, got, want)
		}
	}
	if got := game(t, "prime=P").Count(core.Range{From: 1, To: 1e7})[1]; got != 664579 {
		t.Errorf("%d primes up to 10^7", got)
	}
}

func TestArithmeticAgreesWithThePlainLoop(t *testing.T) {
	large := rapid.SampledFrom([]int64{1e18, 1e18 - 1, 999999999999999989, 5e17, 1e9 + 7, 1e9 + 9, 1 << 40})
	rapid.Check(t, func(t *rapid.T) {
		g, r := arbitrary.Game(t, arbitrary.Remainders, "A", "B"), arbitrary.Range(t, 2000)
		if rapid.Bool().Draw(t, "overflowing") {
			for _, rule := range g.Rules {
				divisor := large.Draw(t, "divisor")
				remainder := rapid.SampledFrom([]int64{0, 1, divisor - 1}).Draw(t, "remainder")
				rule.Conditions[0] = core.Condition{Kind: core.Remainder, Number: remainder, Divisor: divisor}
			}
		}
		if rapid.Bool().Draw(t, "long strides") {
			r = core.Range{From: -1e18, To: 1e18, Step: max(large.Draw(t, "step"), 1e15)}
		}
		if got, want := g.Count(r), plainCount(g, r); g.Method(r) != core.ByArithmetic || !maps.Equal(got, want) {
			t.Fatalf("%v over %v: got %v, want %v", g, r, got, want)
		}
	})
}

func TestDigitTableAgreesWithThePlainLoop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := arbitrary.Game(t, arbitrary.Digits, "A", "B"), arbitrary.Range(t, 5000)
		got, ok := core.CountByDigits(g, r)
		if !ok {
			t.Skip("a large table")
		}
		if want := plainCount(g, r); !maps.Equal(got, want) {
			t.Fatalf("%v over %v: got %v, want %v", g, r, got, want)
		}
	})
}

func TestEveryPartialTallyIsExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := arbitrary.Game(t, arbitrary.AllKinds, "A", "B"), arbitrary.Range(t, 20000)
		var covered int64
		isExact := func(_ float64, got core.Tally) bool {
			covered = got.Total()
			if got != nil && !maps.Equal(got, plainCount(g, r.Slice(0, covered))) {
				t.Fatalf("%v over %v: got %v", g, r, got)
			}
			return true
		}
		isExact(1, g.CountWhile(r, isExact))
		if covered != r.Len() {
			t.Fatalf("covered %d of %d", covered, r.Len())
		}
	})
}

func TestEachConditionIsCountedTheFastestWay(t *testing.T) {
	for conditions, want := range map[string]core.Method{
		"3 or odd or even":         core.ByArithmetic,
		"has 3 or 3":               core.ByDigits,
		"ends 5":                   core.ByDigits,
		"has 3 or 10^18":           core.ByScan,
		"3 and over 2":             core.ByArithmetic,
		"has 3 or under 9":         core.ByDigits,
		"0 mod 3":                  core.ByArithmetic,
		"4 mod 6 and 5 and over 9": core.ByArithmetic,
		"4 mod 6 or has 3":         core.ByDigits,
		"factor 36":                core.ByScan,
		"prime":                    core.ByScan,
		"square":                   core.ByScan,
	} {
		if got := game(t, conditions+"=A").Method(core.Range{To: core.Limit}); got != want {
			t.Errorf("%s: got method %d, want %d", conditions, got, want)
		}
	}
}

func TestPromisedGamesNeedNoScan(t *testing.T) {
	everything := core.Range{From: -1e18, To: 1e18}
	for _, g := range []core.Game{
		preset("sevens").Game,
		game(t, "3 or 5 or 7 or 11=A", "13 or 17 or 19 or 23=B", "29 and 31 and 37 and 10^18=C", "odd=D"),
		game(t, "7 or 8 or 9 or 10=A", "11 and has 1 and has 2 and has 3=B", "has 4 and has 5 and has 6 and has 7=C"),
	} {
		if g.Method(everything) == core.ByScan || g.Count(everything).Total() != everything.Len() {
			t.Errorf("%v was not counted", g)
		}
	}
}

func TestATableReportsItsProgressAndCanBeStopped(t *testing.T) {
	g, r := game(t, "9973 or has 7=A", "over 5=B"), core.Range{From: -core.Limit, To: core.Limit}
	var shares []float64
	tally := g.CountWhile(r, func(share float64, _ core.Tally) bool {
		shares = append(shares, share)
		return true
	})
	if tally.Total() != r.Len() || len(shares) < 50 || !slices.IsSorted(shares) || slices.Max(shares) > 1 {
		t.Fatalf("got %v after the shares %v", tally, shares)
	}
	for _, last := range []int{1, len(shares) / 2, len(shares)} {
		calls := 0
		tally = g.CountWhile(r, func(float64, core.Tally) bool {
			calls++
			return calls < last
		})
		if tally != nil || calls != last {
			t.Errorf("stopped at call %d: got %v after %d calls", last, tally, calls)
		}
	}
}

func TestAShortRangeIsScannedRatherThanFillALargeTable(t *testing.T) {
	g, r := preset("sevens").Game, core.Range{From: 1, To: 1e10, Step: 99991}
	calls := 0
	got := g.CountWhile(r, func(float64, core.Tally) bool {
		calls++
		return true
	})
	// A scan reports 13 times, and the table hundreds of times.
	if want := plainCount(g, r); !maps.Equal(got, want) || calls > 20 || g.Method(r) != core.ByDigits {
		t.Errorf("got %v after %d calls, want %v", got, calls, want)
	}
}
