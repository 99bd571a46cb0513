package checker

import (
	"fmt"
	"strings"
	"testing"
)

// Each program has one slip, and the words of a hint that would lead a learner to mend it.
func TestAHintLeadsToEachProgramsSlip(t *testing.T) {
	label := func(words string, n int) string { return pick(words != "", words, fmt.Sprint(n)) }
	fizz := func(n int) string { return pick(n%3 == 0, "Fizz", "") }
	buzz := func(n int) string { return pick(n%5 == 0, "Buzz", "") }
	for hint, program := range map[string]func(n int) string{
		"Test for both before either":    func(n int) string { return label(pick(n%3 == 0, "Fizz", buzz(n)), n) },
		"Add to the word":                func(n int) string { return label(pick(n%5 == 0, "Buzz", fizz(n)), n) },
		"only in the last else":          func(n int) string { return fizz(n) + buzz(n) + "\n" + fmt.Sprint(n) },
		"Join them in the order":         func(n int) string { return label(buzz(n)+fizz(n), n) },
		"print the number itself":        func(n int) string { return fizz(n) + buzz(n) },
		"Compare each test":              func(n int) string { return label(fizz(n)+pick(n == 5, "Buzz", ""), n) },
		"needs every test to hold":       func(n int) string { return label(pick(n%3*(n%5) == 0, "FizzBuzz", ""), n) },
		"moves on to the next number":    func(n int) string { return pick(n < 3, fmt.Sprint(n), "Fizz\nFizz") },
		"the same number that you print": func(n int) string { return label(fizz(n+1)+buzz(n+1), n) },
		"Return the answer":              func(n int) string { return label(fizz(n)+buzz(n), n) + "\nundefined" },
		"its branch prints the word":     func(n int) string { return pick(fizz(n)+buzz(n) == "", fmt.Sprint(n), "") },
	} {
		output := ""
		for n := 1; n <= 45; n++ {
			output += program(n) + "\n"
		}
		if report, err := check(t, "to=45", output); !strings.Contains(allThatIsSaid(report), hint) {
			t.Errorf("no %q in %.700s: %v", hint, allThatIsSaid(report), err)
		}
	}
}
