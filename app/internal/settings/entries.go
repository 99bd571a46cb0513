package settings

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/lessons"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/internal/ways"
)

// Name is what a setting is called in a link, and as a flag. Released links
// use these names, so none may change its meaning.
type Name string

// Role says whether a change of a setting is a step in the browser's history.
type Role uint8

// The roles.
const (
	Step   Role = iota // Back undoes the change
	NoStep             // the change takes the place of the history's current entry
)

// Entry is one name in a link.
type Entry struct {
	Name Name
	Role Role
	// bind ties the name to its field. It is nil for the names of the rules and the
	// mystery, which depend on one another: readRules and writeRules handle those.
	bind func(*link) value
}

// Entries lists every name that a link can have. They are written and read
// in this order, so the limits of each may depend on those before it.
var Entries = []Entry{
	{"pupil", Step, (*link).pupil},
	{"preset", Step, nil},
	{"rule", Step, nil},
	{"mystery", Step, nil},
	{"known", Step, nil},
	{"off", Step, nil},
	{"match", Step, func(l *link) value { return either(&l.Game.First, "all", "first") }},
	{"sep", Step, (*link).sep},
	{"from", Step, func(l *link) value { return numeral(&l.Range.From, l.usualRange().From) }},
	{"to", Step, func(l *link) value { return numeral(&l.Range.To, l.usualRange().To) }},
	{"step", Step, func(l *link) value { return between(&l.Range.Step, 1, core.Limit, 1) }},
	{"question", Step, (*link).question},
	{"cols", Step, func(l *link) value { return between(&l.Cols, 1, MaxCols, usualCols) }},
	{"width", Step, func(l *link) value { return between(&l.Width, 1, MaxWidth, 0) }},
	{"view", Step, (*link).view},
	{"task", Step, nil},
	{"words", Step, func(l *link) value { return either(&l.NoWords, "1", "0") }},
	{"numerals", Step, func(l *link) value { return either(&l.NoNumerals, "1", "0") }},
	{"big", Step, (*link).big},
	{"theme", NoStep, func(l *link) value { return oneOf(&l.Theme, Themes) }},
	{"lang", NoStep, (*link).lang},
	{"spell", Step, func(l *link) value { return either(&l.Spell, "0", "1") }},
	{"lesson", Step, func(l *link) value { return oneOf(&l.Lesson.Name, lessons.Names()) }},
	{"stage", Step, (*link).stage},
	{"circle", Step, func(l *link) value { return l.ruleSet(&l.Circles) }},
	{"layout", Step, (*link).layout},
	{"key", Step, func(l *link) value { return either(&l.NoKey, "1", "0") }},
	{"strict", Step, func(l *link) value { return either(&l.Strict, "0", "1") }},
	{"way", Step, (*link).way},
	{"syntax", NoStep, func(l *link) value { return oneOf(&l.Syntax, ways.Syntaxes) }},
	{"level", Step, func(l *link) value { return oneOf(&l.Level, tasks.Levels) }},
	{"shuffle", Step, func(l *link) value { return count(&l.Shuffle, core.Limit) }},

	// A pupil's answers.
	{"again", NoStep, func(l *link) value { return l.set(&l.Play.Saying.Again) }},
	{"said", NoStep, (*link).said},
	{"missed", NoStep, func(l *link) value { return l.set(&l.Play.Saying.Missed) }},
	{"wait", NoStep, (*link).wait},
	{"page", NoStep, func(l *link) value { return ordinal(&l.Play.Page, l.Round().Pages()) }},
	{"coloured", NoStep, func(l *link) value { return count(&l.Play.Colouring.Done, l.Game.RulesOn().Len()) }},
	{"marks", NoStep, func(l *link) value { return l.set(&l.Play.Colouring.Marked) }},
	{"checked", NoStep, func(l *link) value { return either(&l.Play.Colouring.Checked, "0", "1") }},
	{"slips", NoStep, func(l *link) value { return l.set(&l.Play.Colouring.Slipped) }},
	{"passed", NoStep, func(l *link) value { return count(&l.Play.Colouring.Passed, 1<<l.Round().Pages()-1) }},
	{"first", NoStep, (*link).firstTry},
	{"recolour", NoStep, func(l *link) value { return either(&l.Play.Colouring.Again, "0", "1") }},
	{"probed", NoStep, func(l *link) value { return l.set(&l.Play.Guessing.Probed) }},
	{"guesses", NoStep, func(l *link) value { return count(&l.Play.Guessing.Guesses, 1e9) }},
	{"solved", NoStep, func(l *link) value { return l.ruleSet(&l.Play.Guessing.Solved) }},
	{"about", NoStep, func(l *link) value { return ordinal(&l.Play.Guessing.About, len(l.Game.Rules)) }},
	{"guess", NoStep, (*link).guess},

	// The place, and what lies on the numbers.
	{"shown", NoStep, (*link).shown},
	{"at", NoStep, (*link).top},
	{"n", NoStep, func(l *link) value { return optional(&l.Marked, l.inRange(&l.Marked.Value)) }},
	{"only", NoStep, (*link).chosen},
	{"tap", NoStep, func(l *link) value { return l.numbers(&l.Cards.Tapped) }},
	{"cover", NoStep, func(l *link) value { return l.numbers(&l.Cards.Covered) }},
	{"ring", NoStep, func(l *link) value { return l.numbers(&l.Rings) }},
	{"marker", NoStep, func(l *link) value { return oneOf(&l.ChosenPen, pens) }},
	{"ask", NoStep, func(l *link) value { return either(&l.Cards.Asking, "0", "1") }},
	{"try", NoStep, func(l *link) value { return optional(&l.Try, numeral(&l.Try.Value, 0).read) }},
}
