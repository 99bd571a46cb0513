// Package ways solves the exercise in several ways. Each is written once, in bodies.go, as a list of
// statements. The runner follows a number through those, and a printer for each language writes their listing.
package ways

import (
	"slices"
	"strings"

	"fizzbuzz/app/core"
)

// ID names a way in a link.
type ID string

// The ways.
const (
	Conditions ID = "conditions"
	Nested     ID = "nested"
	BothFirst  ID = "fifteen"
	Build      ID = "build"
	Table      ID = "table"
	Bits       ID = "bits"
	Sequence   ID = "sequence"
	Digits     ID = "digits"
	BothLast   ID = "last"
	Overwrite  ID = "overwrite"
	OneBit     ID = "bug"
)

// Way is one solution, with what there is to say about it.
// In its sentences, {first}, {second} and {both} stand for the game's words.
type Way struct {
	ID    ID
	Title string
	note  string // what it gains and costs
	fault string // what is wrong with it, if it has a bug
	write func(rules) []*statement
}

const spotTheBug = "It runs without an error, and gives wrong answers. Which line is to blame?"

// All lists the ways in teaching order. Those with a bug come last.
var All = []Way{
	{
		ID: Conditions, Title: "Four conditions", write: fourConditions,
		note: "Each case stands alone, so order does not matter. But each rule is tested in four places.",
	},
	{
		ID: Nested, Title: "Nested ifs", write: nestedIfs,
		note: "Every number is asked just two questions. " +
			"The second test is written twice, and each new rule doubles the branches.",
	},
	{
		ID: BothFirst, Title: "Both first", write: bothFirst,
		note: "Short, and it reads like the task. The test for both must come first.",
	},
	{
		ID: Build, Title: "Build up the word", write: buildUp,
		note: "Each rule is written once, and a new rule is one more branch. " +
			"It works only because {both} is {first} joined to {second}.",
	},
	{
		ID: Table, Title: "Table of booleans", write: byBooleans,
		note: "The truth table is the program, with no branch to get wrong. " +
			"Building it for every number is slow, and each new rule doubles its rows.",
	},
	{
		ID: Bits, Title: "Table by bits", write: byBits,
		note: "Each test sets one bit of the index, so a plain list will do. " +
			"The reader must work out why the words are in that order.",
	},
	{
		ID: Sequence, Title: "Lazy sequence", write: lazily,
		note: "Answers are made only as they are asked for, so a loop can print or count them with nothing stored. " +
			"It takes one more idea: yield.",
	},
	{
		ID: Digits, Title: "The digit game", write: bothFirst,
		note: "This way has its own rules: Fizz is for 5 and Buzz for 3, as a factor or as a digit. " +
			"A function for each keeps a harder rule readable.",
	},
	{
		ID: BothLast, Title: "Bug 1", write: bothLast, note: spotTheBug,
		fault: "The test for both comes last. A number that fits both rules passes the first test, " +
			"and returns {first} there. Test for both before either.",
	},
	{
		ID: Overwrite, Title: "Bug 2", write: overwriting, note: spotTheBug,
		fault: "The second if replaces the word, so a number that fits both rules gets only {second}. " +
			"It must add to the word.",
	},
	{
		ID: OneBit, Title: "Bug 3", write: byOneBit, note: spotTheBug,
		fault: "Both tests add 1, so either rule alone leads to entry 1, and both together reach only entry 2. " +
			"Each test needs a bit of its own: the first must add 2.",
	},
}

// IDs lists the names of [All].
func IDs() (ids []ID) {
	for _, way := range All {
		ids = append(ids, way.ID)
	}
	return ids
}

// Find returns the way with that name, which must be one of [IDs].
func Find(id ID) Way { return All[slices.Index(IDs(), id)] }

// HasBug reports whether the way is one to find a bug in.
func (w Way) HasBug() bool { return w.fault != "" }

// For writes the way for an exercise. A game that is [Unfit] gives way to the classic one.
func (w Way) For(e core.Exercise) Program {
	game := e.Game
	if w.ID == Digits {
		digits, _ := core.FindPreset("digits")
		game = digits.Game
	} else if Unfit(game) != "" {
		game = core.Classic().Game
	}
	r := rulesOf(game)
	return Program{Way: w, rules: r, numbers: e.Range, body: w.write(r)}
}

// Game returns the rules that the program sets out to follow.
func (p Program) Game() core.Game { return p.rules.game }

// Note says what the way gains and costs.
func (p Program) Note() string { return p.withWords(p.note) }

// Fault says what the bug is.
func (p Program) Fault() string { return p.withWords(p.fault) }

func (p Program) withWords(sentence string) string {
	return strings.NewReplacer(
		"{first}", p.rules.firstWord.literal,
		"{second}", p.rules.secondWord.literal,
		"{both}", p.rules.bothWords.literal,
	).Replace(sentence)
}

// IsLazy reports whether the program yields its answers, and does not return them.
func (p Program) IsLazy() bool { return p.body[len(p.body)-1].action == yield }

// IsWrongFor reports whether the program's answer for n differs from the game's.
func (p Program) IsWrongFor(n int64) bool { return p.Follow(n, Go).Answer != p.Game().Label(n) }

// Searched returns the numbers that [Program.FirstWrong] looks at: the first 10,000 of the range.
func (p Program) Searched() core.Range { return p.numbers.Slice(0, 10_000) }

// FirstWrong returns the first number that the program gets wrong, if there is one.
func (p Program) FirstWrong() (n int64, found bool) {
	tried := map[core.Matches]bool{} // Numbers that fit the same rules take the same path.
	for i, m := range p.Game().MatchAll(p.Searched()) {
		if n := p.numbers.At(int64(i)); !tried[m] && p.IsWrongFor(n) {
			return n, true
		}
		tried[m] = true
	}
	return 0, false
}
