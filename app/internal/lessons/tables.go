package lessons

import (
	"fmt"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// TwoTables is the lesson that follows the rules in force. Its name in a link comes from its usual tables.
const TwoTables Name = "threes"

// Tables are the numbers of two different times tables.
type Tables [2]int64

// UsualTables are those of the classic game.
var UsualTables = Tables{3, 5}

// TablesOf returns the tables of a game's first two rules. If those are
// not two different plain multiples from 2 to 100, it returns the usual ones and false.
func TablesOf(g core.Game) (Tables, bool) {
	if len(g.Rules) < 2 {
		return UsualTables, false
	}
	a, b := g.Rules[0].Divisor(), g.Rules[1].Divisor()
	if a == b || min(a, b) < 2 || max(a, b) > 100 {
		return UsualTables, false
	}
	return Tables{a, b}, true
}

// tablesSteps are the steps for the rules in force.
func tablesSteps(names say.Names) []Step {
	tables, valid := TablesOf(names.Game)
	steps := tables.steps()
	for i, sentence := range tables.sentences(names) {
		if !valid {
			sentence = say.Text("This lesson needs two different times tables. Set them as the first two rules.")
		}
		steps[i].Sentence = sentence
	}
	return steps
}

// The rules that a step has on.
const (
	first  core.Matches = 0b01
	second core.Matches = 0b10
	both   core.Matches = 0b11
)

func (t Tables) steps() []Step {
	larger, meeting, hundred := max(t[0], t[1]), t.meeting(), t.hundredEnd()
	together := cards(max(counted(larger), meeting))
	nextMeeting := roundUp(hundred+1, meeting)
	prediction := stretch(max(roundUp(nextMeeting, 10), hundred+20), 20, 5)
	task := fmt.Sprintf("to=%d&cols=%d", max(6*larger, meeting), larger)
	return []Step{
		{Rules: first, Link: cards(counted(t[0])) + "&view=present", Leaps: true},
		{Rules: first},
		{Rules: second, Link: cards(counted(t[1])) + "&view=present", Leaps: true},
		{Rules: second},
		{Rules: both, Link: together + "&view=present", Leaps: true},
		{Rules: both, Link: stretch(hundred, 100, 10)},
		{Rules: both, Link: prediction + "&view=present&marker=1", Leaps: true},
		{Rules: both, Link: together + "&view=present&layout=venn"},
		{Rules: both, Link: task + "&view=play", HandsOut: true},
	}
}

// sentences has one for each step. Each is true of any two tables, also where one lies inside the other.
func (t Tables) sentences(names say.Names) []string {
	a, b, hundred := say.Number(t[0]), say.Number(t[1]), say.Number(t.hundredEnd())
	words := append(names.Each(names.Game.AllRules()), "", "") // A game may lack one of its two rules.
	all := []string{
		say.Text("Count round the room. Say {word} for every multiple of {value}.", words[0], a),
		say.Text("Here are the {table} up to 100. What pattern can you see?", tableName(t[0])),
		say.Text("Now the {table}. Say {word} for every multiple of {value}.", tableName(t[1]), words[1], b),
		say.Text("Here are the {table} up to 100. How is this pattern different?", tableName(t[1])),
		say.Text("Now both at once. Will any number need both words?"),
		say.Text("Which numbers get both words? Which comes next, after {n}?", hundred),
		say.Text("Ring the numbers that you think are multiples of both {a} and {b}.", a, b),
		say.Text("Sort the numbers. Where does a common multiple go? Will any part stay empty?"),
		say.Text("Your turn. Scan the code."),
	}
	if names.NoWords {
		all[0] = say.Text("Count round the room. Clap for every multiple of {value}.", a)
		all[2] = say.Text("Now the {table}. Clap for every multiple of {value}.", tableName(t[1]), b)
		all[4] = say.Text("Now both at once. Will any number get both colours?")
		all[5] = say.Text("Which numbers get both colours? Which comes next, after {n}?", hundred)
	}
	return all
}

var tableNames = map[int64]say.Phrase{
	2: "twos", 3: "threes", 4: "fours", 5: "fives", 6: "sixes", 7: "sevens",
	8: "eights", 9: "nines", 10: "tens", 11: "elevens", 12: "twelves",
}

func tableName(table int64) string {
	if name, known := tableNames[table]; known {
		return say.Text(name)
	}
	return say.Text("multiples of {value}", say.Number(table))
}

// meeting returns the first number that is in both tables.
func (t Tables) meeting() int64 { return core.CommonMultiple(t[0], t[1]).Int64() }

// hundredEnd returns the end of the first hundred square that has a number of both tables.
func (t Tables) hundredEnd() int64 { return roundUp(t.meeting(), 100) }

// mostCards keeps a step short, since a clicker turns each card.
const mostCards = 30

// counted returns how far a class counts for a table: to its third multiple, or as far as the cards go.
func counted(table int64) int64 { return max(min(3*table, mostCards), table) }

// cards returns the link for whole rows of cards that reach a number.
func cards(reach int64) string {
	if reach <= 25 {
		return stretch(max(roundUp(reach, 5), 15), 25, 5)
	}
	return stretch(roundUp(reach, 10), mostCards, 10)
}

// stretch returns the link for the numbers up to an end: from 1, or else the last so many.
func stretch(end, most, cols int64) string {
	return fmt.Sprintf("from=%d&to=%d&cols=%d", max(end-most+1, 1), end, cols)
}

func roundUp(n, unit int64) int64 { return (n + unit - 1) / unit * unit }
