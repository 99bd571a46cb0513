package checker

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/checker/transcript"
	"fizzbuzz/app/internal/english"
)

// observeLabels says how the words differ from the task, in an output that has
// one answer for each number, counting on from the number from.
func (e *Exam) observeLabels(got []transcript.Answer, from int64) (said []string) {
	for i := range e.Game.Rules {
		said = append(said, e.observeDivisor(got, from, i)...)
	}
	if said != nil {
		return said
	}
	// For each set of rules, given has the wrong answer that all of its numbers get.
	given, times := map[core.Matches]string{}, map[core.Matches]int{}
	for i, a := range got {
		n := from + int64(i)*e.Numbers.Stride()
		m := e.Match(n)
		if times[m]++; times[m] == 1 {
			given[m] = e.describeWrongAnswer(a, n, m)
		} else if given[m] != "" && given[m] != e.describeWrongAnswer(a, n, m) {
			given[m] = ""
		}
	}
	for _, m := range slices.Sorted(maps.Keys(given)) {
		often := strings.Replace("all "+english.Counted(times[m], "time"), "all 2 ", "both ", 1)
		if given[m] != "" && times[m] > 1 {
			said = append(said, fmt.Sprintf("%s get %s, %s.", e.describe(m), given[m], often))
		}
	}
	return said
}

// describeWrongAnswer says what is wrong with the answer for n, if anything.
func (e *Exam) describeWrongAnswer(a transcript.Answer, n int64, m core.Matches) string {
	number, label := core.Numeral(n), cmp.Or(e.Game.Join(m), core.Numeral(n))
	switch {
	case a.Key == label:
		return ""
	case label == number:
		return quote(a.Said) + ", not the number"
	case a.Key == number:
		return "the number, not " + quote(label)
	case strings.Contains(a.Key, number) && (a.Key == e.Key(number+label) || a.Key == e.Key(label+number)):
		return "the number as well as " + quote(label)
	}
	return quote(a.Said) + ", not " + quote(label)
}

// observeDivisor spots a word that comes at the multiples of another divisor, and only there.
// It says nothing of a word that is never printed alone.
func (e *Exam) observeDivisor(got []transcript.Answer, from int64, i int) []string {
	rule := e.Game.Rules[i]
	word := transcript.Squeeze(rule.Word)
	hasWord := func(key string) bool {
		return !transcript.IsNumber(key) && strings.Contains(transcript.Squeeze(key), word)
	}
	due := rule.Divisor()
	allWords := core.Game{Rules: e.Game.Rules}.Join(e.Game.AllRules())
	if due == 0 || strings.Count(transcript.Squeeze(allWords), word) > 1 {
		return nil // the word cannot be told from another
	}
	divisor := mistake.CommonDivisor(&e.Task, got, hasWord)
	isAlone := func(a transcript.Answer) bool { return a.Key == rule.Word }
	if divisor < 2 || divisor == due || !slices.ContainsFunc(got, isAlone) {
		return nil
	}
	times, differences := 0, 0
	for j, a := range got {
		n, printed := from+int64(j)*e.Numbers.Stride(), hasWord(a.Key)
		if misspelt := !printed && !e.IsLabel(a.Key) && !transcript.IsNumber(a.Key); misspelt && n%due == 0 ||
			printed != (n%divisor == 0) {
			return nil
		}
		if printed {
			times++
		}
		if printed != (n%due == 0) {
			differences++
		}
	}
	if times < 2 || differences < 2 {
		return nil
	}
	return []string{fmt.Sprintf("%s is printed for multiples of %d; the task says %d.", quote(rule.Word), divisor, due)}
}

// describe names the numbers that match the rules in m, and no others.
func (e *Exam) describe(m core.Matches) string {
	if m == 0 {
		return "Numbers that fit no rule"
	}
	var in, out []string
	for i, rule := range e.Game.Rules {
		switch divisor := rule.Divisor(); {
		case divisor == 0:
			return "Numbers that fit just the rules for " + quote(core.Game{Rules: e.Game.Rules}.Join(m))
		case m.Has(i):
			in = append(in, core.Numeral(divisor))
		default:
			out = append(out, core.Numeral(divisor))
		}
	}
	name := "Multiples of " + english.List(in, "and")
	if len(in) == 2 {
		name = "Multiples of both " + english.List(in, "and")
	}
	if out != nil {
		name += " but not " + strings.Join(out, " or ")
	}
	return name
}
