// Package lessons holds what the page offers to try. Adding a lesson is one entry in [All].
package lessons

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// Start is a link for a newcomer. A class may read its title and caption, so
// neither names a number to be predicted or a rule to be found.
type Start struct {
	Title, Caption say.Phrase
	Link           string
}

const missingNumbers = "off=1&off=2&to=50&view=present&numerals=0&shown=50" +
	"&cover=8&cover=14&cover=23&cover=27&cover=35&cover=49"

// Starts lists the patterns and the games.
var Starts = []Start{
	{"Stripes", "FizzBuzz in wider rows", "to=90&cols=15"},
	{"A carpet", "Woven from a million numbers", "preset=digits&to=1000000&width=1000&view=pattern"},
	{"Name the pattern", "Only colours and shapes", "rule=9%3DFizz&rule=11%3DBuzz&task=guess&numerals=0"},
	{"Count round the circle", "One press for each child", "view=present"},
	{"Play FizzBuzz", "Can you get to the end?", "to=30&view=play"},
	{"Missing numbers", "Which are under the cards?", missingNumbers},
	{"Sort the numbers", "Where does each one go?", "to=30&view=present&layout=venn"},
	{"Count in words", "For a language lesson", "off=1&off=2&view=present&layout=spotlight&spell=1"},
	{"Solve a mystery", "Find the two hidden rules", "mystery=kf-PlXdRWRjs2efTPE5UNhKYpQ&view=play"},
	{"Follow a number", "Step by step through Python", "view=code&way=fifteen&syntax=python&try=9"},
}

// Name is what a lesson is called in a link. Released links hold it, and the number of a step.
type Name string

// Lesson is a row of steps. They are worked out for the rules and the language in force.
type Lesson struct {
	Name           Name
	Title, Caption say.Phrase
	Pictured       int // the index of the step that its picture shows
	Steps          func(inForce say.Names) []Step
}

// Step is a sentence for the class, which never gives away what it asks, and the screen
// that goes with it. A clicker reveals every hidden answer, so keep those ranges short.
type Step struct {
	Sentence string
	Link     string
	Rules    core.Matches // if any, the step keeps the rules in force, and has just these on
	Leaps    bool         // in the grid, Next turns the cards up as far as the next multiple
	HandsOut bool         // it shows the code for the pupils' task, in place of the task
}

func step(sentence say.Phrase, link string) Step {
	return Step{Sentence: say.Text(sentence), Link: link}
}

const (
	fourAndSix = "rule=4=Fizz&rule=6=Buzz"
	sixAndNine = "rule=6=Fizz&rule=9=Buzz"
	firstOnly  = "words=1&match=first&to=15&cols=5"
	sieve      = "words=0&rule=2+and+over+2=Fizz&rule=3+and+over+3=Buzz&rule=5+and+over+5=Whizz&rule=7+and+over+7=Bang"
)

// All lists the lessons.
var All = []Lesson{
	{TwoTables, "Two times tables", "", 1, tablesSteps},
	{"multiples", "Common multiples", "For age 11", 0, multiplesSteps},
	{"order", "The order of rules", "For age 13", 3, orderSteps},
	{"sieve", "The sieve", "Primes up to 100", 4, sieveSteps},
}

func multiplesSteps(inForce say.Names) []Step {
	whichFirst := say.Phrase("New rules. Which number will be the first with both words?")
	if inForce.NoWords {
		whichFirst = "New rules. Which number will be the first with both colours?"
	}
	return []Step{
		step("What patterns can you see?", ""),
		step("The diagonals have become stripes. Why?", "to=105&cols=15"),
		step(whichFirst, fourAndSix+"&to=24&cols=8&view=present"),
		step("Four sixes are 24. Why do the rules meet sooner?", fourAndSix+"&to=60&view=venn"),
		step("Your turn. Where will these two rules first meet?", sixAndNine+"&to=20&cols=5&view=present"),
		step("They meet before six nines. Why do 3 and 5 not meet before 15?", sixAndNine+"&to=60&view=venn"),
	}
}

// orderSteps are about the rules' words, so each step switches those on.
func orderSteps(say.Names) []Step {
	return []Step{
		step("Give each answer, and your reason.", "words=1&from=12&to=15&view=present&layout=spotlight"),
		step("Now only the first rule that fits may speak. Which answers change?", firstOnly+"&view=present"),
		step("The rules have swapped places. Which answers change?", firstOnly+"&rule=5=Buzz&rule=3=Fizz&view=present"),
		step("The third rule fits 15, but never speaks. Where must it go?",
			firstOnly+"&rule=3=Fizz&rule=5=Buzz&rule=15=FizzBuzz"),
		step("The special case goes first, as in a program.", firstOnly+"&rule=15=FizzBuzz&rule=3=Fizz&rule=5=Buzz"),
	}
}

func sieveSteps(say.Names) []Step {
	return []Step{
		step("A prime has exactly two factors. How many are there up to 100?", sieve+"&off=1&off=2&off=3&off=4"),
		step("Keep 2, and colour its other multiples. What pattern do they make?", sieve+"&off=2&off=3&off=4"),
		step("Keep 3, and colour its other multiples. Why does 4 need no rule?", sieve+"&off=3&off=4"),
		step("Keep 5 as well. Which plain numbers will 7 colour?", sieve+"&off=4"),
		step("We can stop at 7. Why? And which plain number is not a prime?", sieve),
		step("1 has only one factor, so it is not a prime. These 25 are the primes.", sieve+"&rule=under+2=Pop&only=0"),
	}
}

// Find returns the lesson of that name, or one with no steps.
func Find(name Name) Lesson {
	for _, lesson := range All {
		if lesson.Name == name {
			return lesson
		}
	}
	return Lesson{Steps: func(say.Names) []Step { return nil }}
}

// Names lists what a link can name, after the default of no lesson.
func Names() []Name {
	names := []Name{""}
	for _, lesson := range All {
		names = append(names, lesson.Name)
	}
	return names
}
