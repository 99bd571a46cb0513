package tasks

import (
	"fmt"
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// Level is how hard a new mystery is.
type Level string

// The levels.
const (
	Easy   Level = "easy"   // one multiple
	Medium Level = "medium" // two multiples
	Hard   Level = "hard"   // a digit, a remainder, or two conditions
)

// Levels lists them, easiest first.
var Levels = []Level{Easy, Medium, Hard}

const (
	minNumbers  = 20
	minEachSide = 3 // numbers that a rule must match, and must miss
)

// NewMystery makes random rules for the round's numbers. Where it can, it
// avoids the rules that the round has now.
func NewMystery(r Round, level Level, seed int64) (core.Game, error) {
	if r.Len() < minNumbers {
		return core.Game{}, say.Problem("a mystery needs at least {least} numbers, and {range} has {count}",
			say.Number(minNumbers), say.Current.Range(r.Numbers), say.Number(r.Len()))
	}
	words := []string{"Fizz"}
	if level == Medium {
		words = append(words, "Buzz")
	}
	// The first page alone must be enough to go on.
	page := Round{Numbers: r.Numbers.Slice(0, PageSize)}
	var current []Set
	for _, rule := range r.Game.Rules {
		current = append(current, page.picks(rule))
	}
	for _, avoided := range [][]Set{current, nil} {
		if rules := page.fairRules(candidates(level), words, avoided, seed); rules != nil {
			return core.Game{Rules: rules}, nil
		}
	}
	return core.Game{}, say.Problem("no rule of this level suits these numbers; try another level, or a step of 1")
}

// fairRules draws a rule for each word, or returns nil if too few will do. No
// two pick the same numbers.
func (r Round) fairRules(conditions, words []string, avoided []Set, seed int64) (rules []core.Rule) {
	for _, i := range shuffled(len(conditions), seed) {
		rule, _ := core.ParseRule(conditions[i] + "=" + words[len(rules)]) // they are all valid
		picked := r.picks(rule)
		if picked.Len() < minEachSide || r.Len()-picked.Len() < minEachSide || slices.Contains(avoided, picked) {
			continue
		}
		rules = append(rules, rule)
		avoided = append(avoided, picked)
		if len(rules) == len(words) {
			return rules
		}
	}
	return nil
}

func candidates(level Level) (conditions []string) {
	if level != Hard {
		return []string{"2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"}
	}
	for digit := 3; digit <= 9; digit++ {
		for _, form := range []string{"has %d", "ends %d", "%d or has %[1]d", "%d or ends 1", "2 mod %d"} {
			conditions = append(conditions, fmt.Sprintf(form, digit))
		}
	}
	return append(conditions, "has 1", "has 2", "1 mod 3", "1 mod 4", "4 mod 6",
		"3 and odd", "5 and odd", "7 and odd", "3 or 5", "4 or 7", "2 and not 3")
}
