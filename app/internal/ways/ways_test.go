package ways

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
)

func game(rules ...string) core.Game {
	g, err := core.NewGame(rules...)
	if err != nil {
		panic(err)
	}
	return g
}

func upTo(last int64, g core.Game) core.Exercise {
	return core.Exercise{Game: g, Range: core.Range{From: 1, To: last, Step: 1}}
}

var classic = upTo(100, core.Classic().Game)

func TestWaysAgreeWithCoreAndEachBugIsWrongOnlyWhereItsFaultSays(t *testing.T) {
	condition := rapid.SampledFrom([]string{"1", "2", "4", "6", "8", "has 1", "7 or has 7", "2 or 3", "10^18"})
	rapid.Check(t, func(t *rapid.T) {
		g := game(condition.Draw(t, "first")+"=Tick", condition.Draw(t, "second")+"=Tock")
		g.Sep = rapid.SampledFrom([]string{"", " "}).Draw(t, "separator")
		n := rapid.Int64Range(-core.Limit, core.Limit).Draw(t, "n")
		for _, way := range All {
			program := way.For(upTo(100, g))
			m := program.Game().Match(n)
			wrong := way.HasBug() && m == 3 || way.ID == OneBit && m == 1
			if got := program.Follow(n, Go).Answer; (got != program.Game().Label(n)) != wrong {
				t.Fatalf("%s gives %s for %d", way.ID, got, n)
			}
		}
	})
}

// steps words each step of a trace with its line.
func steps(id ID, e core.Exercise, syntax Syntax, n int64) string {
	program := Find(id).For(e)
	listing, trace := program.Listing(syntax), program.Follow(n, syntax)
	var all []string
	for _, step := range trace.Steps {
		said := step.Working
		if step.Outcome != NoTest {
			said += " → " + syntax.Says(step.Outcome)
		}
		if step.Answers {
			said = trace.Answer
		}
		line := 1 + slices.IndexFunc(listing, func(l Line) bool { return l.Shows(step) })
		all = append(all, fmt.Sprint(line, ": ", said))
	}
	return strings.Join(all, "; ")
}

func TestStepsShowTheirWorkingInEachLanguage(t *testing.T) {
	tickTock := upTo(100, game("4=Tick", "6=Tock"))
	for _, c := range [][2]string{
		{
			steps(BothFirst, tickTock, Python, 18),
			"1: n is 18; 2: 18 % 12 is 6 → False; 4: 18 % 4 is 2 → False; 6: 18 % 6 is 0 → True; 7: Tock",
		},
		{steps(Nested, classic, Python, -7), "1: n is -7; 2: -7 % 3 is 2 → False; 6: -7 % 5 is 3 → False; 8: -7"},
		{
			steps(Nested, classic, JavaScript, -7),
			"1: n is -7; 2: -7 % 3 is -1 → false; 8: -7 % 5 is -2 → false; 11: -7",
		},
		{
			steps(Overwrite, classic, Python, 15),
			`1: n is 15; 2: word is ""; 3: 15 % 3 is 0 → True; 4: word is "Fizz"; 5: 15 % 5 is 0 → True; ` +
				`6: word is "Buzz"; 7: word is "Buzz" → False; 9: Buzz`,
		},
		{
			steps(Digits, classic, Python, 53),
			"9: n is 53; 2: 53 % 5 is 3, 53 has 5 → True; 6: 53 % 3 is 2, 53 has 3 → True; " +
				"10: fits_first(53) is True, fits_second(53) is True → True; 11: FizzBuzz",
		},
	} {
		if c[0] != c[1] {
			t.Errorf("\n got %s\nwant %s", c[0], c[1])
		}
	}
}

func TestAnyOtherGameGetsTheClassicOne(t *testing.T) {
	firstOnly := game("4=A", "6=B")
	firstOnly.First = true
	for reason, games := range map[string][]core.Game{
		"exactly two": {game("4=A"), game("4=A", "6=B", "7=C"), game("4=A", "6=B").WithOnly(1)},
		"First match": {firstOnly},
		"mystery":     {game("4=A", "6=B").Hiding(2), game("prime=A").Hiding(1)},
		"multiples":   {game("4=A", "prime=B"), game("not 4=A", "6=B"), game("4 and has 4=A", "6=B")},
	} {
		for _, g := range games {
			listing := Find(Build).For(upTo(100, g)).Listing(Go).String()
			if !strings.Contains(Unfit(g), reason) || listing != Find(Build).For(classic).Listing(Go).String() {
				t.Errorf("%v: %q\n%s", g, Unfit(g), listing)
			}
		}
	}
}

func TestFirstWrong(t *testing.T) {
	for _, c := range []struct {
		id   ID
		of   core.Exercise
		want string
	}{
		{BothLast, classic, "15 true"},
		{OneBit, classic, "3 true"},
		{Overwrite, upTo(100, game("4=A", "6=B")), "12 true"},
		{Overwrite, upTo(100, game("11=A", "13=B")), "0 false"},
		{Build, upTo(core.Limit, classic.Game), "0 false"},
	} {
		if got := fmt.Sprint(Find(c.id).For(c.of).FirstWrong()); got != c.want {
			t.Errorf("%s on %v: %s", c.id, c.of, got)
		}
	}
}

func TestNotesUseTheWordsInForce(t *testing.T) {
	g := game("4={second}", "6=Tock")
	g.Sep = "-"
	got := Find(Build).For(upTo(9, g)).Note()
	if !strings.HasSuffix(got, " {second}-Tock is {second} joined to Tock.") {
		t.Error(got)
	}
}
