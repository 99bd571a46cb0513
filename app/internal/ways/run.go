package ways

import (
	"fmt"
	"strings"

	"fizzbuzz/app/core"
)

// Trace is what a program does with one number.
type Trace struct {
	Steps  []Step
	Answer string
	Tests  int // how many it makes
}

// Step is one statement that ran.
type Step struct {
	Working string // such as "18 % 4 is 2", or a variable's new value
	Outcome Outcome
	Answers bool // it hands over the answer
	of      *statement
}

// Outcome is what a test came to.
type Outcome uint8

// The outcomes.
const (
	NoTest Outcome = iota
	Failed
	Held
)

// Follow runs the program for n. The language decides only how the working reads.
func (p Program) Follow(n int64, syntax Syntax) Trace {
	r := runner{language: languages[syntax], answers: p.rules.answers(), n: n}
	r.record(entry, fmt.Sprintf("n is %d", n))
	r.runAll(p.body)
	return r.Trace
}

// runner has a program's variables.
type runner struct {
	Trace
	language *language
	answers  [4]text
	finished bool

	n             int64
	word          string
	index         int
	first, second bool
}

func (r *runner) runAll(body []*statement) {
	for _, s := range body {
		if !r.finished {
			r.run(s)
		}
	}
}

func (r *runner) run(s *statement) {
	switch s.action {
	case branch:
		r.takes(s)
	case chain:
		for _, option := range s.body {
			if r.takes(option) {
				break
			}
		}
	case startWord, setWord:
		r.word = r.read(s.text)
		r.record(s, r.describeWord())
	case addToWord:
		r.word += r.read(s.text)
		r.record(s, r.describeWord())
	case startIndex, addToIndex:
		r.index += s.number
		r.record(s, fmt.Sprintf("index is %d", r.index))
	case keepFirst:
		r.first = r.holds(s)
	case keepSecond:
		r.second = r.holds(s)
	case listAnswers, tableAnswers:
		r.record(s, "this is "+r.language.quote(core.Numeral(r.n)))
	case give, yield:
		r.Answer = r.read(s.text)
		r.finished = true
		r.Steps = append(r.Steps, Step{of: s, Answers: true})
	}
}

// takes runs a branch's body if it should, and reports whether it did.
func (r *runner) takes(s *statement) bool {
	taken := s.action == otherwise || r.holds(s)
	if taken {
		r.runAll(s.body)
	}
	return taken
}

func (r *runner) record(s *statement, working string) {
	r.Steps = append(r.Steps, Step{of: s, Working: working})
}

func (r *runner) describeWord() string { return "word is " + r.language.quote(r.word) }

func (r *runner) read(t text) string {
	switch t.source {
	case numeral:
		return core.Numeral(r.n)
	case theWord:
		return r.word
	case listedAnswer:
		return r.read(r.answers[r.index])
	case tabledAnswer:
		return r.read(r.answers[indexOfPair(r.first, r.second)])
	}
	return t.literal
}

// holds makes a statement's test. As in all three languages, it stops at the comparison that decides it.
func (r *runner) holds(s *statement) (holds bool) {
	var workings []string
	for _, c := range s.test.comparisons {
		met, working := r.compare(c)
		workings = append(workings, working)
		holds = met != c.not
		if holds == s.test.either {
			break
		}
	}
	step := Step{of: s, Working: strings.Join(workings, ", "), Outcome: Failed}
	if holds {
		step.Outcome = Held
	}
	r.Steps = append(r.Steps, step)
	r.Tests++
	return holds
}

// compare answers what a comparison asks, leaving its "not" aside.
func (r *runner) compare(c comparison) (met bool, working string) {
	switch c.subject {
	case isMultiple:
		divisor := c.condition.Divisor
		return c.condition.Holds(r.n), fmt.Sprintf("%d %% %d is %d", r.n, divisor, r.language.remainder(r.n, divisor))
	case hasDigits:
		if c.condition.Holds(r.n) {
			return true, fmt.Sprintf("%d has %s", r.n, c.condition.Digits)
		}
		return false, fmt.Sprintf("%d has no %s", r.n, c.condition.Digits)
	case fitsRule:
		met = r.holds(c.function.body)
		return met, fmt.Sprintf("%s(%d) is %s", r.language.functions[c.function.position], r.n, r.language.truth(met))
	}
	return r.word == "", r.describeWord()
}
