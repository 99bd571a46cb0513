package tasks

import (
	"slices"

	"fizzbuzz/app/core"
)

// Colouring is how far a pupil has got in marking each rule's numbers.
type Colouring struct {
	Done    int // how many of the rules that are on are finished
	Marked  Set
	Slipped Set  // the numbers that were wrong for this rule when their page was first checked
	Passed  int  // a bit for each page whose first check for this rule found no slip
	Checked bool // the slips of the page in view show, or it was found to have none

	Tried      core.Matches       // the rules that have been finished once
	FirstSlips [core.MaxRules]Set // what Slipped was then, for each of them
	Again      bool               // the first try is over, and this is practice
}

// Slip is what is wrong with a cell.
type Slip string

// The slips.
const (
	NoSlip Slip = ""
	Missed Slip = "missed" // it meets the rule, and is not marked
	Extra  Slip = "extra"  // it is marked, and does not meet the rule
)

// Rule returns the index of the rule being coloured, or false at the end.
func (c Colouring) Rule(r Round) (rule int, ok bool) {
	on := r.Game.RulesOn().Rules()
	if c.Done == len(on) {
		return 0, false
	}
	return on[c.Done], true
}

// Mark marks a number, or takes its mark off.
func (c Colouring) Mark(i int, on bool) Colouring {
	c.Marked = c.Marked.Without(i)
	if on {
		c.Marked = c.Marked.With(i)
	}
	return c
}

// Colours returns the colours of a cell: those of the finished rules that it
// meets, and the pupil's own mark.
func (c Colouring) Colours(r Round, i int) core.Matches {
	m := r.Game.Match(r.At(i))
	rule, ok := c.Rule(r)
	switch {
	case !ok:
		return m
	case c.Marked.Has(i):
		return m.Before(rule).With(rule)
	}
	return m.Before(rule)
}

// Slip judges a cell.
func (c Colouring) Slip(r Round, i int) Slip {
	rule, ok := c.Rule(r)
	switch {
	case !ok || r.Game.Rules[rule].Holds(r.At(i)) == c.Marked.Has(i):
		return NoSlip
	case c.Marked.Has(i):
		return Extra
	}
	return Missed
}

// Slips counts a page's slips.
func (c Colouring) Slips(r Round, page int) (missed, extra int) {
	first, end := r.Page(page)
	for i := first; i < end; i++ {
		switch c.Slip(r, i) {
		case Missed:
			missed++
		case Extra:
			extra++
		}
	}
	return missed, extra
}

// IsUntried reports whether a page has numbers to colour, and not one mark.
func (c Colouring) IsUntried(r Round, page int) bool {
	missed, _ := c.Slips(r, page)
	return missed > 0 && !slices.ContainsFunc(c.Marked.Indexes(), func(i int) bool { return i/PageSize == page })
}

// Check judges a page. The first time, it notes the slips and does not show where they are.
func (c Colouring) Check(r Round, page int) Colouring {
	if missed, extra := c.FirstCheck(r, page); missed+extra > 0 || c.Checked || c.Passed>>page&1 == 1 {
		c.Checked = true
		return c
	}
	before := c.Slipped
	for i, end := r.Page(page); i < end; i++ {
		if c.Slip(r, i) != NoSlip {
			c.Slipped = c.Slipped.With(i)
		}
	}
	if c.Slipped == before {
		c.Checked = true
		c.Passed |= 1 << page
	}
	return c
}

// FirstCheck counts the slips that the first check of a page found.
func (c Colouring) FirstCheck(r Round, page int) (missed, extra int) {
	rule, ok := c.Rule(r)
	for _, i := range c.Slipped.Indexes() {
		switch {
		case !ok || i/PageSize != page:
		case r.Game.Rules[rule].Holds(r.At(i)):
			missed++
		default:
			extra++
		}
	}
	return missed, extra
}

// Practise goes through the rules again. All is coloured already, but for the numbers that the first try got wrong.
func (c Colouring) Practise(r Round) Colouring {
	c.Again = true
	return c.startOn(r, 0)
}

// startOn begins the rule that follows so many finished ones.
func (c Colouring) startOn(r Round, done int) Colouring {
	next := Colouring{Done: done, Tried: c.Tried, FirstSlips: c.FirstSlips, Again: c.Again}
	if rule, ok := next.Rule(r); ok && c.Again {
		next.Marked = r.picks(r.Game.Rules[rule]).Minus(c.FirstTry(r).ToPractise)
	}
	return next
}

// Next goes to the first page that is not right yet, or else to the next rule.
func (c Colouring) Next(r Round) (next Colouring, page int) {
	for page := range r.Pages() {
		if missed, extra := c.Slips(r, page); missed+extra > 0 {
			c.Checked = false
			return c, page
		}
	}
	if rule, ok := c.Rule(r); ok && !c.Again {
		c.Tried = c.Tried.With(rule)
		c.FirstSlips[rule] = c.Slipped
	}
	return c.startOn(r, min(c.Done+1, r.Game.RulesOn().Len())), 0
}
