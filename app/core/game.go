package core

import (
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"
	"strings"

	"fizzbuzz/app/core/internal/arithmetic"
)

// Game is a list of rules and the way their words are joined.
type Game struct {
	Rules []Rule
	First bool   // only the first matching rule speaks
	Sep   string // goes between joined words
}

// NewGame builds a game from rules that are written as [ParseRule] reads them.
func NewGame(rules ...string) (Game, error) {
	var g Game
	for _, text := range rules {
		rule, err := ParseRule(text)
		if err != nil {
			return Game{}, err
		}
		g.Rules = append(g.Rules, rule)
	}
	return g, g.Validate()
}

// Validate reports what, if anything, is wrong with the game.
func (g Game) Validate() error {
	if len(g.Rules) > MaxRules {
		return fmt.Errorf("%d rules are too many; use at most %d", len(g.Rules), MaxRules)
	}
	for _, rule := range g.Rules {
		if err := rule.Validate(); err != nil {
			return err
		}
	}
	return validateText(g.Sep, MaxSep,
		"the separator {text} is not UTF-8 text; type it again",
		"the separator {text} holds a control character; use printable text",
		"the separator {text} is too long; use at most {most} characters")
}

// Label returns the words of the rules that n matches, or else n itself.
func (g Game) Label(n int64) string {
	if m := g.Match(n); m != 0 {
		return g.Join(m)
	}
	return Numeral(n)
}

// Match returns the rules that are on and hold for n. First does not narrow
// the set: it only decides which of them speak.
func (g Game) Match(n int64) Matches {
	return g.match(func(c Condition) bool { return c.test(n) })
}

func (g Game) match(test func(Condition) bool) Matches {
	var m Matches
	for i, rule := range g.On() {
		if rule.holds(test) {
			m = m.With(i)
		}
	}
	return m
}

// Words returns the words that the rules in m say, in rule order.
func (g Game) Words(m Matches) []string {
	var words []string
	for i, rule := range g.Rules {
		if m.Has(i) && (!g.First || words == nil) {
			words = append(words, rule.Word)
		}
	}
	return words
}

// Join returns the label that the rules in m make: "" if there are none.
func (g Game) Join(m Matches) string { return strings.Join(g.Words(m), g.Sep) }

// On yields the rules that are on, each with its index in Rules.
func (g Game) On() iter.Seq2[int, Rule] {
	return func(yield func(int, Rule) bool) {
		for i, rule := range g.Rules {
			if rule.Off {
				continue
			}
			more := yield(i, rule)
			if !more {
				return
			}
		}
	}
}

// AllRules returns the set of the game's rules, be they on or off.
func (g Game) AllRules() Matches { return Matches(math.MaxUint8).Before(len(g.Rules)) }

// RulesOn returns the set of the rules that are on.
func (g Game) RulesOn() Matches {
	var m Matches
	for i := range g.On() {
		m = m.With(i)
	}
	return m
}

// CommonMultiple returns the lowest common multiple of the numbers, signs
// aside. It is exact, even past [Limit]. It is 1 for no numbers, and 0 if one
// of them is 0.
func CommonMultiple(numbers ...int64) *big.Int { return arithmetic.LCM(numbers...) }

// CommonFactor returns the highest common factor of the numbers, signs aside. That of 0 and n is n.
func CommonFactor(numbers ...int64) (highest int64) {
	for _, n := range numbers {
		highest, _ = arithmetic.GCD(highest, arithmetic.Abs(n))
	}
	return highest
}

// Period returns the lowest common multiple of the rules' divisors: numbers
// that far apart match the same rules. It returns 0 if a rule needs more than
// a remainder, or if the multiple is past [Limit].
func (g Game) Period() int64 {
	needs := g.needs()
	if !needs.onlyRemainders() {
		return 0
	}
	period := CommonMultiple(needs.divisors()...)
	if !period.IsInt64() || period.Int64() > Limit {
		return 0
	}
	return period.Int64()
}

// WithOnly returns the game with just these rules on.
func (g Game) WithOnly(on Matches) Game {
	g.Rules = slices.Clone(g.Rules)
	for i := range g.Rules {
		g.Rules[i].Off = !on.Has(i)
	}
	return g
}
