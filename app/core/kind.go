package core

import (
	"fizzbuzz/app/core/internal/arithmetic"
	"fizzbuzz/app/core/internal/digits"
	"fizzbuzz/app/core/internal/prime"
)

// Kind is the question that a [Condition] asks of a number.
type Kind uint8

// The kinds of condition.
const (
	Multiple  Kind = iota // is it a multiple of Divisor? Zero always is.
	Has                   // does it contain Digits, sign aside?
	Ends                  // does it end with Digits?
	Prime                 // is it prime? A negative number never is.
	Square                // is it a square? 0 and 1 are.
	Odd                   // is it odd?
	Even                  // is it even?
	Over                  // is it greater than Number?
	Under                 // is it less than Number?
	Factor                // is it positive, and does it divide Number?
	Remainder             // does it leave Number when divided by Divisor? -3 leaves 1 when divided by 4.
)

// definition is all that there is to know about a kind of condition.
type definition struct {
	keyword        string     // names the condition in a rule
	lead, value    *valueType // what comes before the keyword, and after it; nil if nothing does
	example        string     // a condition to suggest
	phrase, denial Phrase     // each follows "a number that"
	test           func(c Condition, n int64) bool

	// The rest is optional. Without it, a reason just states the phrase, and
	// a count asks test about each number.
	say     func(Language, Condition) []string   // the values, where a sentence words them differently
	reason  func(c Condition, n int64) *Sentence // the working; nil if n has none to show
	class   func(c Condition) arithmetic.Class   // test only depends on whether n is in this remainder class
	pattern func(c Condition) digits.Pattern     // test only looks for these digits
	cut     func(c Condition) int64              // test only depends on whether n is above this
	sieve   func(arithmetic.Progression) []bool  // test for many numbers at once, if it takes no value

	// mark sets the marks of the numbers that pass test, or reports false to leave them to test.
	mark func(c Condition, numbers arithmetic.Progression, marks []bool) bool
}

// definitions is the one list of conditions. The parser, the phrases, the
// reasons and the choice of a way to count all follow from it.
var definitions = [...]definition{
	Multiple: {
		value:   &divisorValue,
		example: "3",
		phrase:  "is a multiple of {value}",
		denial:  "is not a multiple of {value}",
		test:    isMultiple,
		say:     groupedDivisor,
		reason:  multipleReason,
		class:   func(c Condition) arithmetic.Class { return arithmetic.Class{Divisor: c.Divisor} },
		mark:    markMultiples,
	},
	Has: {
		keyword: "has",
		value:   &digitsValue,
		example: "has 3",
		phrase:  "contains {value}",
		denial:  "does not contain {value}",
		test:    func(c Condition, n int64) bool { return anywhere(c).In(n) },
		say:     digitsWithArticle,
		pattern: anywhere,
		mark:    markHas,
	},
	Ends: {
		keyword: "ends",
		value:   &digitsValue,
		example: "ends 5",
		phrase:  "ends in {value}",
		denial:  "does not end in {value}",
		test:    func(c Condition, n int64) bool { return atEnd(c).In(n) },
		pattern: atEnd,
		mark:    markEnds,
	},
	Prime: {
		keyword: "prime",
		phrase:  "is prime",
		denial:  "is not prime",
		test:    func(_ Condition, n int64) bool { return prime.Is(n) },
		reason:  primeReason,
		sieve:   prime.Sieve,
	},
	Square: {
		keyword: "square",
		phrase:  "is a square",
		denial:  "is not a square",
		test:    func(_ Condition, n int64) bool { return arithmetic.IsSquare(n) },
		reason:  squareReason,
		mark:    markSquares,
	},
	Odd: {
		keyword: "odd",
		phrase:  "is odd",
		denial:  "is not odd",
		test:    func(_ Condition, n int64) bool { return n%2 != 0 },
		class:   evenNumbers,
		mark:    markOdd,
	},
	Even: {
		keyword: "even",
		phrase:  "is even",
		denial:  "is not even",
		test:    func(_ Condition, n int64) bool { return n%2 == 0 },
		class:   evenNumbers,
		mark:    markEven,
	},
	Over: {
		keyword: "over",
		value:   &boundValue,
		example: "over 2",
		phrase:  "is greater than {value}",
		denial:  "is not greater than {value}",
		test:    func(c Condition, n int64) bool { return n > c.Number },
		say:     groupedNumber,
		cut:     func(c Condition) int64 { return c.Number },
		mark:    markOver,
	},
	Under: {
		keyword: "under",
		value:   &boundValue,
		example: "under 50",
		phrase:  "is less than {value}",
		denial:  "is not less than {value}",
		test:    func(c Condition, n int64) bool { return n < c.Number },
		say:     groupedNumber,
		cut:     func(c Condition) int64 { return c.Number - 1 },
		mark:    markUnder,
	},
	Factor: {
		keyword: "factor",
		value:   &productValue,
		example: "factor 36",
		phrase:  "is a factor of {value}",
		denial:  "is not a factor of {value}",
		test:    func(c Condition, n int64) bool { return n > 0 && c.Number%n == 0 },
		say:     groupedNumber,
		reason:  factorReason,
	},
	Remainder: {
		lead:    &remainderValue,
		keyword: "mod",
		value:   &divisorValue,
		example: "4 mod 6",
		phrase:  "leaves {remainder} when divided by {value}",
		denial:  "does not leave {remainder} when divided by {value}",
		test:    func(c Condition, n int64) bool { return c.Divisor > 0 && arithmetic.Mod(n, c.Divisor) == c.Number },
		say:     remainderAndDivisor,
		reason:  multipleReason,
		class:   remainderClass,
		mark:    markRemainders,
	},
}

// undefined stands in for a Kind that is not in the list.
var undefined = definition{
	keyword: "unknown",
	phrase:  "?",
	denial:  "?",
	test:    func(Condition, int64) bool { return false },
}

func isMultiple(c Condition, n int64) bool {
	if c.Divisor == 0 {
		return n == 0
	}
	return n%c.Divisor == 0
}

func remainderClass(c Condition) arithmetic.Class {
	return arithmetic.Class{Remainder: c.Number, Divisor: c.Divisor}
}

func evenNumbers(Condition) arithmetic.Class { return arithmetic.Class{Divisor: 2} }

func anywhere(c Condition) digits.Pattern { return digits.Pattern{Digits: c.Digits} }
func atEnd(c Condition) digits.Pattern    { return digits.Pattern{Digits: c.Digits, AtEnd: true} }

// Kinds returns every kind of condition, in the order of a menu.
func Kinds() []Kind {
	kinds := make([]Kind, len(definitions))
	for i := range kinds {
		kinds[i] = Kind(i)
	}
	return kinds
}

// TakesValue reports whether a condition of this kind needs a number or digits.
func (k Kind) TakesValue() bool { return k.definition().value != nil }

func (d *definition) wording(not bool) Phrase {
	if not {
		return d.denial
	}
	return d.phrase
}

func (k Kind) isDefined() bool { return int(k) < len(definitions) }

func (k Kind) definition() *definition {
	if k.isDefined() {
		return &definitions[k]
	}
	return &undefined
}
