package settings

import (
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/lessons"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/internal/ways"
)

// Name is what a setting is called in a link, and as a flag. Released links
// use these names, so none may change its meaning.
type Name string

// Role says what a change of a setting is to the browser's history.
type Role uint8

// The roles.
const (
	Option Role = iota // changes the screen, and is a step
	Place              // records where the user has got to, and is no step
)

// Entry is one name in a link.
type Entry struct {
	Name Name
	Role Role
	value
}

// Entries lists every name that a link can have.
func Entries() []Entry { return (&reader{Settings: Default()}).entries() }

// entries ties each name to its field. They are in the order of reading: the
// limits of each may depend on those before it.
func (r *reader) entries() []Entry {
	return slices.Concat(r.exerciseEntries(), r.screenEntries(), r.playEntries(), r.placeEntries())
}

func (r *reader) exerciseEntries() []Entry {
	preset, isPreset := r.Preset()
	known := r.Game.AllRules() &^ r.Game.HiddenRules()
	return []Entry{
		{"pupil", Option, value{r.readPupil, unless(!r.Play.Pupil, "1")}},
		{"preset", Option, value{r.readPreset, unless(preset.Name == core.Classic().Name, preset.Name)}},
		{"rule", Option, value{r.addRule, unless(isPreset || r.IsMystery(), ruleTexts(r.Game)...)}},
		{"mystery", Option, value{r.readMystery, unless(!r.IsMystery(), scramble(ruleTexts(r.Game)))}},
		{"known", Option, value{r.readKnown, unless(r.Task() != Guess, positions(known)...)}},
		{"off", Option, value{r.switchOff, positions(r.Game.AllRules() &^ r.Game.RulesOn())}},
		{"match", Option, either(&r.Game.First, "all", "first")},
		{"sep", Option, value{r.readSep, unless(r.Game.Sep == "", r.Game.Sep)}},
		{"from", Option, numeral(&r.Range.From, preset.Range.From)},
		{"to", Option, numeral(&r.Range.To, preset.Range.To)},
		{"step", Option, between(&r.Range.Step, 1, core.Limit, preset.Range.Step)},
	}
}

func (r *reader) screenEntries() []Entry {
	return []Entry{
		{"question", Option, value{r.readQuestion, unless(r.Question == "", r.Question)}},
		{"cols", Option, between(&r.Cols, 1, MaxCols, usualCols)},
		{"width", Option, between(&r.Width, 1, MaxWidth, 0)},
		{"view", Option, oneOf(&r.View, Views)},
		{"task", Option, value{r.readTask, unless(r.IsMystery() || r.Task() == Say, string(r.Task()))}},
		{"words", Option, either(&r.NoWords, "1", "0")},
		{"numerals", Option, either(&r.NoNumerals, "1", "0")},
		{"big", Option, either(&r.Big, "0", "1")},
		{"theme", Place, oneOf(&r.Theme, Themes)},
		{"lang", Place, value{r.readLang, unless(r.Lang == "", r.Lang)}},
		{"spell", Option, either(&r.Spell, "0", "1")},
		{"lesson", Option, oneOf(&r.Lesson.Name, lessons.Names())},
		{"stage", Option, r.stage()},
		{"circle", Option, r.ruleSet(&r.Circles)},
		{"layout", Option, oneOf(&r.Present.Layout, Layouts)},
		{"key", Option, either(&r.NoKey, "1", "0")},
		{"strict", Option, either(&r.Strict, "0", "1")},
		{"way", Option, oneOf(&r.Code.Way, ways.IDs())},
		{"syntax", Place, oneOf(&r.Code.Syntax, ways.Syntaxes)},
	}
}

func (r *reader) playEntries() []Entry {
	round, saying, colouring, guessing := r.Round(), &r.Play.Saying, &r.Play.Colouring, &r.Play.Guessing
	return []Entry{
		{"level", Option, oneOf(&r.Play.Level, tasks.Levels)},
		{"shuffle", Option, count(&saying.Shuffle, core.Limit)},
		{"again", Place, set(&saying.Again, round)},
		{"said", Place, count(&saying.Answered, saying.Questions(round))},
		{"missed", Place, set(&saying.Missed, round)},
		{"wait", Place, value{r.readWait, unless(!saying.Waiting, "1")}},
		{"page", Place, ordinal(&r.Play.Page, round.Pages())},
		{"coloured", Place, count(&colouring.Done, r.Game.RulesOn().Len())},
		{"marks", Place, set(&colouring.Marked, round)},
		{"checked", Place, either(&colouring.Checked, "0", "1")},
		{"slips", Place, set(&colouring.Slipped, round)},
		{"first", Place, value{r.readFirstTry, firstTryTexts(*colouring)}},
		{"recolour", Place, either(&colouring.Again, "0", "1")},
		{"probed", Place, set(&guessing.Probed, round)},
		{"guesses", Place, count(&guessing.Guesses, 1e9)},
		{"solved", Place, r.ruleSet(&guessing.Solved)},
		{"about", Place, ordinal(&guessing.About, len(r.Game.Rules))},
		{"guess", Place, value{r.readGuess, unless(guessing.Last.Conditions == nil, guessing.Last.String())}},
	}
}

func (r *reader) placeEntries() []Entry {
	marked, chosen, try := r.marked(), &r.Legend.Chosen, &r.Code.Try
	return []Entry{
		{"at", Place, value{r.readTop, unless(r.Top == 0, core.Numeral(r.Range.At(r.Top)))}},
		{"n", Place, optional(marked, r.inRange(&marked.Value))},
		{"only", Place, optional(chosen, count(&chosen.Value, r.Game.AllRules()).read)},
		{"shown", Place, count(&r.Present.Shown, r.Range.Len())},
		{"tap", Place, r.numbers(&r.Present.Tapped)},
		{"cover", Place, r.numbers(&r.Present.Covered)},
		{"ring", Place, r.numbers(&r.Rings)},
		{"marker", Place, either(&r.Marker, "0", "1")},
		{"ask", Place, either(&r.Present.Asking, "0", "1")},
		{"try", Place, optional(try, numeral(&try.Value, 0).read)},
	}
}
