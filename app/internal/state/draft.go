package state

import (
	"cmp"
	"slices"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// Draft is a rule as it was typed, in the editor or as a guess.
type Draft struct {
	Index   int // of the rule
	Word    string
	All     bool
	Tests   []Test
	Problem error
}

// Test is one condition of a draft.
type Test struct {
	Kind   core.Kind
	Not    bool
	Values [2]string // by their [Part]
}

// Part names one of a test's values.
type Part int

// The parts.
const (
	Value     Part = iota // the number or the digits; for a remainder, the divisor
	Remainder             // only for that kind
)

// Condition parses the test.
func (t Test) Condition() (c core.Condition, err error) {
	typed := t.Values[Value]
	if t.Kind == core.Remainder {
		typed = t.Values[Remainder] + " mod " + typed
	}
	err = say.Read(typed, func(text string) (err error) {
		c, err = core.NewCondition(t.Kind, text)
		return err
	})
	c.Not = t.Not
	return c, err
}

// DraftOf starts a draft from rule i.
func DraftOf(i int, rule core.Rule) Draft {
	draft := Draft{Index: i, Word: rule.Word, All: rule.All}
	for _, c := range rule.Conditions {
		test := Test{Kind: c.Kind, Not: c.Not, Values: [2]string{Value: c.Value()}}
		if remainder, divisor, both := strings.Cut(c.Value(), " mod "); both {
			test.Values = [2]string{Value: divisor, Remainder: remainder}
		}
		draft.Tests = append(draft.Tests, test)
	}
	return draft
}

// Revision is a change to a draft.
type Revision struct {
	Change     func(*Draft)
	Unfinished bool // the user is still typing
}

// Revise makes the change, and leaves earlier copies of the draft as they were.
func (d *Draft) Revise(r Revision) {
	d.Tests = slices.Clone(d.Tests)
	r.Change(d)
}

// Rule parses the draft.
func (d Draft) Rule() (core.Rule, error) {
	rule := core.Rule{Word: strings.TrimSpace(d.Word), All: d.All && len(d.Tests) > 1}
	for _, test := range d.Tests {
		c, err := test.Condition()
		if err != nil {
			return rule, err
		}
		rule.Conditions = append(rule.Conditions, c)
	}
	return rule, rule.Validate()
}

// AddTest gives the draft another condition: that the number contains the
// first one's value, or else some digit that is not yet asked for.
func (d *Draft) AddTest() {
	if len(d.Tests) == core.MaxConditions {
		return
	}
	for _, value := range []string{d.Tests[0].Values[Value], "1", "2", "3", "4"} {
		test := Test{Kind: core.Has, Values: [2]string{Value: value}}
		_, err := test.Condition()
		if err == nil && !slices.Contains(d.Tests, test) {
			d.Tests = append(d.Tests, test)
			return
		}
	}
}

// SetTest replaces the draft's condition i, if it is still there.
func (d *Draft) SetTest(i int, test Test) {
	if i < len(d.Tests) {
		d.Tests[i] = test
	}
}

// FirstValue returns the index of the first condition that has a number, or -1.
func (d Draft) FirstValue() int {
	return slices.IndexFunc(d.Tests, func(test Test) bool { return test.Kind.TakesValue() })
}

// StepValue is [Test.Stepped] for the draft's condition i.
func (d *Draft) StepValue(i int, part Part, by int64) {
	if i < len(d.Tests) {
		d.Tests[i] = d.Tests[i].Stepped(part, by)
	}
}

// Stepped adds to one of the test's numbers, unless that would make a valid test invalid. An empty field counts as 0.
// If the remainder would reach the divisor, the divisor goes up by one too.
func (t Test) Stepped(part Part, by int64) Test {
	n, err := say.Parse(cmp.Or(strings.TrimSpace(t.Values[part]), "0"))
	if err != nil {
		return t
	}
	stepped := t
	stepped.Values[part] = core.Numeral(n + by)
	if divisor, err := say.Parse(t.Values[Value]); err == nil && part == Remainder && by > 0 && n+by == divisor {
		stepped.Values[Value] = core.Numeral(divisor + 1)
	}
	_, oldFault := t.Condition()
	if _, fault := stepped.Condition(); fault != nil && (oldFault == nil || n+by < 0) {
		return t
	}
	return stepped
}

// RemoveTest removes the draft's condition i, unless it is the only one.
func (d *Draft) RemoveTest(i int) {
	if i < len(d.Tests) && len(d.Tests) > 1 {
		d.Tests = slices.Delete(d.Tests, i, i+1)
	}
}
