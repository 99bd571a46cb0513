package ways

import "fizzbuzz/app/core"

// Program is a way, written for an exercise.
type Program struct {
	Way
	rules   rules
	numbers core.Range
	body    []*statement // what it does with one number
}

// action is what a statement does. A program has the number n, and may have
// the variables word, index, first, second and table.
type action uint8

const (
	enter        action = iota // takes the number
	branch                     // runs its body if its test holds
	chain                      // runs the first branch of its body whose test holds
	otherwise                  // ends a chain, and runs its body if no branch did
	startWord                  // makes word, with no text
	setWord                    // puts its text in word
	addToWord                  // puts its text on the end of word
	startIndex                 // makes index, with 0
	addToIndex                 // adds its number to index
	keepFirst                  // puts its test's outcome in first
	keepSecond                 // puts its test's outcome in second
	listAnswers                // makes table, with the four answers in a list
	tableAnswers               // makes table, with the four answers by their pairs of outcomes
	give                       // returns its text
	yield                      // hands over its text, in a lazy sequence
	giveOutcome                // returns its test's outcome, in a rule's own function
)

// statement is one instruction. Which of its fields count depends on its action.
type statement struct {
	action action
	test   test
	text   text
	number int
	body   []*statement
}

// entry is the first statement of every program.
var entry = &statement{action: enter}

// source is where a statement gets its text.
type source uint8

const (
	literal      source = iota
	numeral             // n, as text
	theWord             // the variable word
	listedAnswer        // the table's entry at index
	tabledAnswer        // the table's entry for first and second
)

type text struct {
	source  source
	literal string
}

// test is one comparison, or several that are joined.
type test struct {
	comparisons []comparison
	either      bool // they are joined by "or", and not by "and"
}

// subject is what a comparison asks.
type subject uint8

const (
	isMultiple  subject = iota // whether n meets the condition, which is a multiple
	hasDigits                  // whether n meets the condition, which is some digits
	fitsRule                   // what a rule's own function returns
	wordIsEmpty                // whether word has no text
)

type comparison struct {
	subject   subject
	not       bool
	condition core.Condition
	function  function
}

// function is a rule's own function, whose body is one statement.
type function struct {
	position int // 0 for the first rule, and 1 for the second
	body     *statement
}

func (c comparison) denied() comparison {
	c.not = true
	return c
}

func all(comparisons ...comparison) test { return test{comparisons: comparisons} }

func when(t test, body ...*statement) *statement {
	return &statement{action: branch, test: t, body: body}
}

func does(a action, t text) *statement { return &statement{action: a, text: t} }

// firstOf returns the chain that tries the branches in turn, and returns the numeral if none holds.
func firstOf(branches ...*statement) *statement {
	last := &statement{action: otherwise, body: []*statement{does(give, text{source: numeral})}}
	return &statement{action: chain, body: append(branches, last)}
}
