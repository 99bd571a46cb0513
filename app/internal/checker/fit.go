package checker

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/checker/transcript"
	"fizzbuzz/app/internal/english"
)

// describe writes "Fizz on 3 and Buzz on 5, 1 to 100".
func describe(of core.Exercise) string {
	var parts []string
	for _, rule := range of.Game.On() {
		if divisor := rule.Divisor(); divisor != 0 {
			parts = append(parts, quote(rule.Word)+" on "+core.FormatNumber(divisor))
		} else {
			parts = append(parts, quote(rule.Word)+" on a number that "+rule.Describe())
		}
	}
	return cmp.Or(english.List(parts, "and"), "no rules") + ", " + of.Range.String()
}

// OtherTask returns the task that is offered, or nil.
func (r Report) OtherTask() *core.Exercise {
	if r.Fit == nil && r.Preset != nil {
		return &core.Exercise{Game: r.Preset.Game, Range: r.Preset.Range}
	}
	return r.Fit
}

// Offer asks whether the other task was the one that was set. Without one, it returns "".
func (r Report) Offer() string {
	if r.OtherTask() == nil {
		return ""
	}
	return "Was the task " + describe(*r.OtherTask()) + "?"
}

// mayBeAnotherTask reports whether the only causes are a different range or different tests.
func mayBeAnotherTask(d mistake.Diagnosis) bool {
	isABug := func(c mistake.Cause) bool { return c != mistake.Range && c != mistake.WrongTest }
	return !slices.ContainsFunc(d.Causes, isABug)
}

// likely returns a task if a teacher might have set it: if it has as many rules as this one, or a preset's rules.
func (e *Exam) likely(task *core.Exercise) *core.Exercise {
	sameRule := func(a, b core.Rule) bool { return strings.EqualFold(a.Word, b.Word) && a.SameConditions(b) }
	isItsPreset := func(p core.Preset) bool { return slices.EqualFunc(p.Game.Rules, task.Game.Rules, sameRule) }
	if task == nil || len(task.Game.Rules) != len(e.Game.Rules) && !slices.ContainsFunc(core.Presets(), isItsPreset) {
		return nil
	}
	return task
}

// isRightFor reports whether the answers are the labels of another exercise.
func (e *Exam) isRightFor(g core.Game, r core.Range, strict bool, got []transcript.Answer) bool {
	words := transcript.NewVocabulary(g, strict)
	words.Tick = e.Tick
	for i, a := range got {
		if n := r.At(int64(i)); r.Len() != int64(len(got)) || words.Key(a.Said) != g.Label(n) || !a.CanBeFor(n) {
			return false
		}
	}
	return true
}

// otherPreset tries each preset's rules, on this range and then on its own.
func (e *Exam) otherPreset(got []transcript.Answer) *core.Preset {
	for _, ownRange := range []bool{false, true} {
		for _, p := range core.Presets() {
			if !ownRange {
				p.Range = e.Numbers
			}
			// Our own labels from 1 to 20 have stopped short; they are not the kata.
			ours := reflect.DeepEqual(p.Game, e.Game)
			if (!ours || p.Range != e.Numbers) && e.isRightFor(p.Game, p.Range, e.Strict, got) &&
				(ours || !e.isRightFor(e.Game, p.Range, true, got)) {
				return &p
			}
		}
	}
	return nil
}

// otherTask returns the task that the answers are wholly right for, unless they look like a bug in this one.
func (e *Exam) otherTask(got []transcript.Answer) *core.Exercise {
	numbers, ok := e.numbersOf(got)
	if !ok || e.isLoopBug(numbers) {
		return nil
	}
	if e.isRightFor(e.Game, numbers, e.Strict, got) {
		return &core.Exercise{Game: e.Game, Range: numbers}
	}
	found := e.rulesOf(got, numbers)
	for _, order := range mistake.Orders(len(found)) {
		g := core.Game{First: e.Game.First, Sep: e.Game.Sep}
		for _, i := range order {
			g.Rules = append(g.Rules, found[i])
		}
		if len(found) <= 3 && g.Validate() == nil && !e.isWordBug(g) && e.isRightFor(g, numbers, e.Strict, got) {
			return &core.Exercise{Game: g, Range: numbers}
		}
	}
	return nil
}

// numbersOf returns the range that the first two numerals show, in the task's steps.
func (e *Exam) numbersOf(got []transcript.Answer) (r core.Range, ok bool) {
	at, first := -1, int64(0)
	for i, a := range got {
		n, err := strconv.ParseInt(a.Key, 10, 64)
		if err == nil && at < 0 {
			at, first = i, n
		} else if err == nil {
			stride := int64(cmp.Compare(n, first)) * max(e.Numbers.Step, 1)
			r = core.Range{From: first - int64(at)*stride, Step: e.Numbers.Step}
			r.To = r.From + int64(len(got)-1)*stride
			return r, r.Validate() == nil && r.Len() == int64(len(got)) && r.Len() <= MaxAnswers
		}
	}
	return r, false
}

// isLoopBug reports whether an end is off by one or was used as a count, or a rule matches no number.
func (e *Exam) isLoopBug(r core.Range) bool {
	var matched core.Matches
	for m := range e.Game.Count(r) {
		matched |= m
	}
	first, last, step := e.At(0), e.At(len(e.Want)-1), max(e.Numbers.Step, 1)
	low, high := min(r.From, r.To)-min(first, last), max(r.From, r.To)-max(first, last)
	offByOne := max(low, -low) == step || max(high, -high) == step
	return offByOne || r.Len() == e.Numbers.To && high != 0 || matched != e.Game.AllRules()
}

// rulesOf works out plain rules from the answers. A label's divisor is the highest common factor of its numbers.
// Its word is what remains once the words of smaller divisors are taken out. A new word must come at least twice.
func (e *Exam) rulesOf(got []transcript.Answer, numbers core.Range) (found []core.Rule) {
	divisors, said := map[string]int64{}, map[string]string{}
	for i, a := range got {
		if !transcript.IsNumber(a.Key) {
			divisors[a.Key] = core.CommonFactor(divisors[a.Key], numbers.At(int64(i)))
			said[a.Key] = strings.TrimRight(a.Said, "!.")
		}
	}
	byDivisor := func(a, b string) int { return cmp.Compare(divisors[a], divisors[b]) }
	for _, key := range slices.SortedFunc(maps.Keys(divisors), byDivisor) {
		word, divisor := said[key], divisors[key]
		for _, rule := range found {
			if rule.Holds(divisor) {
				word = strings.Trim(strings.Replace(word, rule.Word, "", 1), " !"+e.Game.Sep)
			}
		}
		rule := core.Rule{Word: word, Conditions: []core.Condition{{Divisor: divisor}}}
		if word == "" || divisor == 0 {
			continue
		}
		twice := (core.Game{Rules: []core.Rule{rule}}).Count(numbers)[1] > 1
		if divisor == 1 || len(found) > 3 || !twice && !e.hasDivisor(rule) {
			return nil
		}
		found = append(found, rule)
	}
	return found
}

func (e *Exam) hasDivisor(rule core.Rule) bool {
	return slices.ContainsFunc(e.Game.Rules, func(own core.Rule) bool { return own.SameConditions(rule) })
}

// isWordBug reports whether a game looks like a mistake in the task's words. They may be swapped, reordered,
// repeated or misspelt. One may come only where all the rules meet, or a stray value may stand for one.
func (e *Exam) isWordBug(g core.Game) bool {
	shuffled, seen := len(g.Rules) == len(e.Game.Rules), map[string]bool{}
	for _, rule := range g.Rules {
		own := slices.ContainsFunc(e.Game.Rules, func(own core.Rule) bool { return own.Word == e.Key(rule.Word) })
		misspelt := e.hasDivisor(rule) && e.Resembles(rule.Word)
		onlyCombined := own && !e.hasDivisor(rule) && rule.Divisor() == e.Game.Period()
		isNoWord := misspelt || e.IsLabel(e.Key(rule.Word)) || transcript.IsStrayValue(rule.Word)
		if seen[e.Key(rule.Word)] || onlyCombined || !own && isNoWord {
			return true
		}
		seen[e.Key(rule.Word)] = true
		shuffled = shuffled && own && e.hasDivisor(rule)
	}
	return shuffled
}
