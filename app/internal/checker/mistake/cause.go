package mistake

import (
	"fizzbuzz/app/internal/ways"
)

// Cause is a mistake in a program. The zero value is none.
type Cause struct {
	Name   string
	Way    ways.ID // shows the same bug, or else the fix
	Clause string  // says it in plain words
	hint   string
}

// Names returns the causes' names.
func Names(causes []Cause) []string {
	names := []string{}
	for _, c := range causes {
		names = append(names, c.Name)
	}
	return names
}

// Explanation is one cause in words, with what to do about it.
type Explanation struct {
	Cause
	Sentence, Hint string
	IsRival        bool // it is one of [Diagnosis.OtherCauses]
}

// Explanations words every cause as a guess, with the likeliest first.
func (d Diagnosis) Explanations() (all []Explanation) {
	opening := "This usually means that "
	for _, c := range d.Causes {
		all = append(all, Explanation{Cause: c, Sentence: opening + c.Clause + ".", Hint: d.hint(c)})
		opening = "It also looks as if "
	}
	for _, c := range d.OtherCauses {
		sentence := "It can also be that " + c.Clause + "."
		all = append(all, Explanation{Cause: c, Sentence: sentence, Hint: d.hint(c), IsRival: true})
	}
	return all
}

// hint says what to do about one of the causes, to suit what was seen.
func (d Diagnosis) hint(c Cause) string {
	switch {
	case c == Range && d.offByOne:
		return "Both ends are included. Check the first number, and the last (< against <=)."
	case c == WrongVariable && d.noValue:
		return "This is what a function gives when a return is missing. Return the number when no rule fits."
	}
	return c.hint
}

// Without leaves out the causes that are ruled out, if any are. With no likeliest cause left, none is named.
func (d Diagnosis) Without(isRuledOut func(Cause) bool) Diagnosis {
	if isRuledOut == nil {
		return d
	}
	keep := func(causes []Cause) (kept []Cause) {
		for _, c := range causes {
			if !isRuledOut(c) {
				kept = append(kept, c)
			}
		}
		return kept
	}
	d.Causes, d.OtherCauses = keep(d.Causes), keep(d.OtherCauses)
	if d.Causes == nil {
		d.OtherCauses = nil
	}
	return d
}

// The causes.
var (
	none  Cause
	Range = Cause{
		"range", ways.BothFirst, "the loop starts or stops in the wrong place",
		"Check where the loop starts and ends, that nothing leaves it early, and that it runs once.",
	}
	CombinedLast = Cause{
		"combined-last", ways.BothLast, "the combined case is tested last, so it is never reached",
		"A number that fits both rules passes the first test and stops there. Test for both before either.",
	}
	Overwritten = Cause{
		"overwritten", ways.Overwrite, "a later test, or its else, replaces the earlier word",
		"Add to the word instead of setting it, and use the number only if the word is still empty.",
	}
	SeparateIfs = Cause{
		"separate-ifs", ways.BothFirst, "several things are printed for one number",
		"Separate ifs can all run. Chain them with else, or work out one label and print it once.",
	}
	NumbersMissing = Cause{
		"numbers-missing", ways.Build, "only the words are printed",
		"When no rule fits, print the number itself.",
	}
	WordsSwapped = Cause{
		"words-swapped", ways.Conditions, "each rule has the other's word",
		"Read the task again, and check which word goes with which test.",
	}
	WordOrder = Cause{
		"word-order", ways.Build, "the words are joined in the wrong order",
		"Join them in the order of the rules.",
	}
	InvertedTest = Cause{
		"inverted-test", ways.Nested, "a remainder is treated as a match",
		"A multiple leaves no remainder: compare the result of % with 0.",
	}
	LookupCollision = Cause{
		"lookup-collision", ways.OneBit, "two rules share one place in a lookup table",
		"Adding 1 for each rule cannot tell them apart. Give each a bit of its own: 2 and 1.",
	}
	Spelling = Cause{
		"spelling", ways.Build, "a word is misspelt, the same way each time",
		"Compare each word in the program with the task, letter by letter.",
	}
	DigitsIgnored = Cause{
		"digits-ignored", ways.Digits, "multiples are tested, but digits are not",
		"Turn the number into text, and look for the digit in it.",
	}
	WrongDigit = Cause{
		"wrong-digit", ways.Digits, "one rule looks for the other rule's digit",
		"If a test was copied, its digit needs changing as well as its divisor.",
	}
	HalfTest = Cause{
		"half-test", ways.Conditions, "the combined test compares only one remainder with 0",
		"Each side of an and is a test of its own. Give each its own % and its own comparison with 0.",
	}
	OrForAnd = Cause{
		"or-for-and", ways.Conditions, "the combined test uses or where it needs and",
		"With or, one match is enough. The combined case needs every test to hold.",
	}
	WrongTest = Cause{
		"wrong-test", ways.Conditions, "a test asks something other than the task does",
		"Compare each test with the task. For a multiple, the number % the divisor is 0.",
	}
	WrongWord = Cause{
		"wrong-word", ways.Conditions, "one branch prints another branch's word",
		"If a branch was copied, its word needs changing as well as its test.",
	}
	NumberToo = Cause{
		"number-too", ways.BothFirst, "the number is printed as well as the word",
		"The word takes the number's place. Print the number only in the last else.",
	}
	WrongVariable = Cause{
		"wrong-variable", ways.BothFirst, "something else is printed in place of the number",
		"Print the variable that holds the current number, with no quotes around its name.",
	}
	NotReset = Cause{
		"not-reset", ways.Build, "the word is kept from the last number",
		"Start each number with an empty word: set it inside the loop, not before it.",
	}
	NoSeparator = Cause{
		"no-separator", ways.BothFirst, "a line break is missing between answers",
		"End every answer with a line break, in every branch.",
	}
	Crashed = Cause{
		"crashed", ways.BothFirst, "the program stopped with an error",
		"Read the error: it often names the line. Mend that, and run the program again.",
	}
	SourceCode = Cause{
		"source-code", ways.BothFirst, "this is the program itself, not what it prints",
		"Run the program, and give what it prints.",
	}
)
