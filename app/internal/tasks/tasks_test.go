package tasks

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/arbitrary"
)

func round(to int64, rules ...string) Round {
	g, _ := core.NewGame(rules...)
	return NewRound(g, core.Range{From: 1, To: to, Step: 1})
}

// scored writes the score of all the numbers, of two rules and of the plain numbers, and the indexes to practise.
func scored(f FirstTry) string {
	return fmt.Sprint(f.All, f.Rules[:2], f.Plain, f.ToPractise.Indexes())
}

func TestAStrayTapAfterARightCheckIsNoSlip(t *testing.T) {
	r := round(150, "4=A")
	fours := r.picks(r.Game.Rules[0])
	c := Colouring{Marked: fours}.Check(r, 0).Mark(0, true).Check(r, 0)
	c.Checked = false // The pupil turns the page, and comes back.
	c, _ = c.Check(r, 0).Mark(0, false).Check(r, 0).Next(r)
	if first := c.FirstTry(r); first.All != (Score{150, 150}) {
		t.Error(scored(first))
	}
}

func TestSayingWithTwoMistakes(t *testing.T) {
	r, s := round(30, "4=Tick", "6=Tock"), Saying{}
	for n := range r.Numbers.All() {
		if n == 12 || n == 21 {
			s = s.Answer(r, 0b10).Answer(r, 0b01)
			if i, _ := s.Asked(r); r.At(i) != n {
				t.Fatalf("a wrong answer for %d moved on to %d", n, r.At(i))
			}
		}
		s = s.Answer(r, r.Game.Match(n))
	}
	first := s.FirstTry(r)
	_, more := s.Asked(r)
	if more || scored(first) != "{28 30} [{6 7} {4 5}] {19 20} [11 20]" {
		t.Error(scored(first))
	}
	for range 2 { // The first practice gets 12 right, and the second still asks for it.
		if s = s.Practise(); !slices.Equal(s.Order(r), []int{11, 20}) {
			t.Errorf("practice asks %v", s.Order(r))
		}
		if s = s.Answer(r, 0b11).Answer(r, 0b01).Answer(r, 0); !reflect.DeepEqual(s.FirstTry(r), first) {
			t.Errorf("practice changed the first try to %v", scored(s.FirstTry(r)))
		}
	}
}

func TestWithoutWordsAnAnswerIsTheRulesThemselves(t *testing.T) {
	r := round(30, "3=Pop", "5=Pop")
	r.Game.First = true
	wordless := r
	wordless.NoWords = true
	for _, r := range []Round{wordless, r.ToSort(0b11)} {
		if got := fmt.Sprint(r.Choices()); got != "{[1 2 3] 0}" || r.isRight(15, 0b01) || r.isRight(5, 0b01) {
			t.Errorf("%+v offers %s", r, got)
		}
	}
	sorted := round(30, "2=A", "3=B", "5=C", "7=D").ToSort(0b1101)
	if got := fmt.Sprint(sorted.Choices()); got != "{[1 4 5 8 9 12 13] 0}" || !sorted.isRight(3, 0) {
		t.Errorf("three circles offer %s", got)
	}
}

func TestColouringKeepsEachRulesFirstCheck(t *testing.T) {
	r := round(16, "4=A", "8=B")
	fours, eights := r.picks(r.Game.Rules[0]), r.picks(r.Game.Rules[1])
	c := Colouring{Marked: fours.Without(7).With(13)}.Check(r, 0)
	c = c.Mark(7, true)
	if missed, extra := c.FirstCheck(r, 0); c.Checked || missed != 1 || extra != 1 {
		t.Errorf("the first check shows where, or counts %d missed and %d extra", missed, extra)
	}
	if c = c.Check(r, 0); !c.Checked {
		t.Error("the second check does not show where")
	}
	c, _ = c.Mark(13, false).Next(r)
	c.Marked = eights
	c, _ = c.Check(r, 0).Next(r)
	const want = "{14 16} [{3 4} {1 2}] {11 12} [7 13]"
	for range 2 {
		if first := c.FirstTry(r); scored(first) != want {
			t.Error(scored(first))
		}
		if c = c.Practise(r); c.Marked != fours.Without(7) {
			t.Errorf("practice starts with %v coloured", c.Marked.Indexes())
		}
		c, _ = c.Mark(0, true).Check(r, 0).Mark(0, false).Mark(7, true).Next(r)
		c, _ = c.Mark(7, true).Next(r)
	}
}

func TestAShuffleNeverChanges(t *testing.T) {
	r := round(8)
	r.Shuffle = 15
	if got, want := (Saying{}).Order(r), []int{6, 7, 0, 3, 4, 1, 2, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestChoices(t *testing.T) {
	for want, r := range map[string]Round{
		"{[1 2 3] 0}": round(7, "4=Fizz", "8=Buzz"),
		"{[1 2 4] 0}": round(14, "3=Fizz", "5=Buzz", "7=Whizz"),
		"{[] 7}":      round(105, "3=Fizz", "5=Buzz", "7=Whizz", "200=Pop"),
		"{[1 3] 0}":   round(100, "3=Pop", "5=Pop"),
	} {
		if got := fmt.Sprint(r.Choices()); got != want {
			t.Errorf("%v: got %s, want %s", r.Game, got, want)
		}
	}
}

func TestAnyRoundCanBeWonWithItsButtons(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := NewRound(arbitrary.Game(t, arbitrary.AllKinds, arbitrary.AwkwardWords...), arbitrary.Range(t, 40))
		r.NoWords = rapid.Bool().Draw(t, "no words")
		r.Shuffle = rapid.Int64Range(0, 9).Draw(t, "seed")
		s, choices := Saying{}, r.Choices()
		answers := append([]core.Matches{0}, choices.Whole...)
		for m := range choices.Parts {
			answers = append(answers, (m+1)&choices.Parts)
		}
		for i, ok := s.Asked(r); ok; i, ok = s.Asked(r) {
			right := slices.IndexFunc(answers, func(m core.Matches) bool { return r.isRight(r.At(i), m) })
			if right < 0 || !s.Unanswered(r).Has(i) {
				t.Fatalf("%d cannot be answered with %b, or is shown already", r.At(i), answers)
			}
			s = s.Answer(r, answers[right])
		}
		if s.Answered != r.Len() || s.Missed.Len() != 0 {
			t.Fatalf("%d missed of %d", s.Missed.Len(), s.Answered)
		}
	})
}

func TestColouring(t *testing.T) {
	r := round(150, "3=Fizz", "5=Buzz")
	c := Colouring{Marked: round(100).picks(r.Game.Rules[0])}
	slipped := c.Mark(2, false).Mark(3, true)
	if missed, extra := slipped.Slips(r, 0); missed != 1 || extra != 1 || slipped.Slip(r, 2) != Missed {
		t.Errorf("%d missed and %d extra", missed, extra)
	}
	if next, page := c.Next(r); next != c || page != 1 {
		t.Errorf("with a page left: %+v on page %d", next, page)
	}
	c, _ = Colouring{Marked: r.picks(r.Game.Rules[0])}.Next(r)
	colours := []core.Matches{c.Colours(r, 14), c.Mark(14, true).Colours(r, 14), c.Colours(r, 4)}
	if c != (Colouring{Done: 1, Tried: 1}) || !slices.Equal(colours, []core.Matches{1, 3, 0}) {
		t.Errorf("on the second rule: %+v", c)
	}
}

func TestGuesses(t *testing.T) {
	r := round(20, "2=Fizz", "7=Buzz")
	for _, c := range []struct {
		about       int
		guess, want string
	}{
		{0, "even", "Yes! Fizz is for a number that is a multiple of 2."},
		{1, "ends 7", "14 is Buzz, and your rule misses it."},
		{1, "7 or 9", "9 is not Buzz, but your rule picks it."},
	} {
		rule, _ := core.ParseRule(c.guess + "=x")
		g := Guessing{}.Guess(r, c.about, rule)
		if got, right := g.Verdict(r); got != c.want || right != g.Solved.Has(c.about) || g.Guesses != 1 {
			t.Errorf("%s: %q, %+v", c.guess, got, g)
		}
	}
}

func TestNewMysteriesAreFair(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, level := rapid.Int64Range(-500, 1e9).Draw(t, "from"), rapid.SampledFrom(Levels).Draw(t, "level")
		to := from + rapid.Int64Range(19, 2000).Draw(t, "more")
		r := NewRound(core.Classic().Game, core.Range{From: from, To: to})
		g, err := NewMystery(r, level, rapid.Int64().Draw(t, "seed"))
		if err != nil || g.Validate() != nil || (len(g.Rules) == 2) != (level == Medium) {
			t.Fatalf("%v: %v", g, err)
		}
		for _, rule := range g.Rules {
			if picked := r.picks(rule).Len(); picked < 3 || r.Len()-picked < 3 {
				t.Fatalf("%s picks %d of %s", rule, picked, r.Numbers)
			}
		}
	})
	if _, err := NewMystery(round(19), Easy, 1); err == nil || !strings.Contains(err.Error(), "at least 20 numbers") {
		t.Errorf("for 19 numbers: %v", err)
	}
}

func TestSetsSurviveALink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var set Set
		members := rapid.SliceOfDistinct(rapid.IntRange(0, MaxNumbers-2), rapid.ID).Draw(t, "members")
		for _, i := range members {
			set = set.With(i)
		}
		slices.Sort(members)
		read, err := round(MaxNumbers).ParseSet(set.With(MaxNumbers - 1).Without(MaxNumbers - 1).String())
		if err != nil || read != set || !slices.Equal(read.Indexes(), members) {
			t.Fatalf("%v came back as %v: %v", members, read.Indexes(), err)
		}
	})
}

func TestACounterexampleAgreesWithItsCell(t *testing.T) {
	r := round(20, "3=Fizz", "5=Buzz")
	r.Game.First = true
	guess, _ := core.ParseRule("5 and not 3=x")
	if got, _ := (Guessing{}).Guess(r, 1, guess).Verdict(r); !strings.HasPrefix(got, "15 fits the rule for Buzz") {
		t.Errorf("got %q", got)
	}
}

func TestOnlyTheHardestLevelHasRemainders(t *testing.T) {
	for _, level := range Levels {
		found := false
		for seed := range int64(50) {
			g, _ := NewMystery(round(100), level, seed)
			found = found || g.Rules[0].Conditions[0].Kind == core.Remainder
		}
		if found != (level == Hard) {
			t.Errorf("%s: found is %v", level, found)
		}
	}
}
