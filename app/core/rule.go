package core

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Rule gives its Word to the numbers that meet its conditions.
type Rule struct {
	Conditions []Condition
	All        bool // every condition must hold ("and"), not just one ("or")
	Word       string
	Off        bool // the game skips this rule

	hidden []Condition // see [Rule.Hidden]
}

// ParseRule reads CONDITION=WORD, such as "3=Fizz" or "7 or has 7=Buzz".
func ParseRule(text string) (Rule, error) {
	rule, err := parseRule(text)
	if err != nil {
		return Rule{}, fmt.Errorf("rule %.80q: %w", text, err)
	}
	return rule, nil
}

func parseRule(text string) (Rule, error) {
	conditions, word, ok := strings.Cut(text, "=")
	if !ok {
		return Rule{}, fill("write it as CONDITION=WORD, such as 3=Fizz")
	}
	words := strings.Fields(strings.ToLower(conditions))
	rule := Rule{Word: strings.TrimFunc(word, isBlank), All: slices.Contains(words, "and")}
	if rule.All && slices.Contains(words, "or") {
		return Rule{}, fill(`use "and" or "or" in one rule, not both`)
	}
	start := 0
	for end := range len(words) + 1 {
		if end < len(words) && words[end] != "and" && words[end] != "or" {
			continue
		}
		c, err := parseCondition(words[start:end])
		if err != nil {
			return Rule{}, err
		}
		rule.Conditions = append(rule.Conditions, c)
		start = end + 1
	}
	return rule, rule.Validate()
}

// Validate reports what, if anything, is wrong with the rule.
func (r Rule) Validate() error {
	if n := len(r.tests()); n < 1 || n > MaxConditions {
		return fill("a rule takes 1 to {most} conditions, not {count}", Numeral(MaxConditions), Numeral(int64(n)))
	}
	for _, c := range r.tests() {
		if err := c.validate(); err != nil {
			return err
		}
	}
	err := validateText(r.Word, MaxWord,
		"the word {text} is not UTF-8 text; type it again",
		"the word {text} holds a control character; use printable text",
		"the word {text} is too long; use at most {most} characters")
	if err != nil {
		return err
	}
	if strings.TrimFunc(r.Word, isInvisible) == "" {
		return fill("the word is empty; type one, such as Fizz")
	}
	return nil
}

func validateText(text string, limit int, notText, hasControl, tooLong Phrase) error {
	switch {
	case !utf8.ValidString(text):
		return fill(notText, quoted(text))
	case strings.ContainsFunc(text, IsControl):
		return fill(hasControl, quoted(text))
	case utf8.RuneCountInString(text) > limit:
		return fill(tooLong, quoted(text), Numeral(int64(limit)))
	}
	return nil
}

func isBlank(r rune) bool     { return unicode.Is(unicode.Zs, r) }
func isInvisible(r rune) bool { return unicode.In(r, unicode.Zs, unicode.Cf) }

// IsControl reports whether a word may not hold r: a control character, or
// one that breaks a line or reorders the text around it.
func IsControl(r rune) bool {
	return r == '\ufeff' || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// Holds reports whether n meets the rule, be it on or off.
func (r Rule) Holds(n int64) bool {
	return r.holds(func(c Condition) bool { return c.test(n) })
}

// holds decides the rule from test, which answers each condition's question.
func (r Rule) holds(test func(Condition) bool) bool {
	for _, c := range r.tests() {
		// One true settles "or", and one false settles "and".
		if held := test(c) != c.Not; held != r.All {
			return held
		}
	}
	return r.All
}

// Divisor returns 3 for the plain rule "is a multiple of 3", and 0 for any other kind of rule.
func (r Rule) Divisor() int64 { return r.plain(Multiple).Divisor }

// Dividend returns 36 for the plain rule "is a factor of 36", and 0 for any other kind of rule.
func (r Rule) Dividend() int64 { return r.plain(Factor).Number }

// plain returns the rule's condition, if it has just one, which is of that kind and not negated.
func (r Rule) plain(kind Kind) Condition {
	if len(r.Conditions) == 1 && r.Conditions[0].Kind == kind && !r.Conditions[0].Not {
		return r.Conditions[0]
	}
	return Condition{}
}

// String writes the rule as [ParseRule] reads it. A hidden rule has only its word.
func (r Rule) String() string {
	var parts []string
	for _, c := range r.Conditions {
		parts = append(parts, c.String())
	}
	if r.All {
		return strings.Join(parts, " and ") + "=" + r.Word
	}
	return strings.Join(parts, " or ") + "=" + r.Word
}
