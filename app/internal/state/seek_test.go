package state

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/arbitrary"
)

func always(int64) bool { return true }

func TestSeekAgreesWithThePlainLoop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := arbitrary.Game(t, arbitrary.AllKinds, "A"), arbitrary.Range(t, 12_000)
		m := core.Matches(rapid.Uint8().Draw(t, "matches")) & g.RulesOn()
		from := rapid.Int64Range(0, r.Len()).Draw(t, "from")
		all := slices.Collect(r.All())
		all = slices.Concat(all[from:], all[:from])
		want := slices.IndexFunc(all, func(n int64) bool { return g.Match(n) == m })
		got, found := Seek(g, r, m, from, always)
		if found != (want >= 0) || found && got != all[want] {
			t.Fatalf("got %d, %v; want the number %d places on", got, found, want)
		}
	})
}

func TestAFarNumberIsFoundByHalving(t *testing.T) {
	g, _ := core.NewGame("999983=A", "1000003=B")
	const both = 999983 * 1000003
	for from, want := range map[int64]int64{0: both, both: 2 * both, core.Limit - 5: both} {
		if got, _ := Seek(g, core.Range{From: 1, To: core.Limit}, 0b11, from, always); got != want {
			t.Errorf("from %d: got %d, want %d", from, got, want)
		}
	}
}

func TestAnEndlessScanCanBeStopped(t *testing.T) {
	g, _ := core.NewGame("prime=A", "4=B")
	calls := 0
	thrice := func(int64) bool {
		calls++
		return calls <= 3
	}
	if n, found := Seek(g, core.Range{From: 1, To: core.Limit}, 0b11, 0, thrice); found {
		t.Errorf("found %d", n)
	}
}
