package core

import "strings"

// Describe says the rule's conditions in English, to follow "a number
// that": "is a multiple of 7 or contains a 7".
func (r Rule) Describe() string { return english.Describe(r) }

// Reason says in English why n does or does not meet the rule, by the conditions that
// decide it: "51 = 3 × 17", "51 contains a 5" or "7 ÷ 3 leaves 1".
func (r Rule) Reason(n int64) string { return english.Reason(r, n) }

// String describes the range in English: "1 to 1,000" or "0 to 90 in steps of 5".
func (r Range) String() string { return english.Range(r) }

// Phrase names the kind or its denial in English: "ends in", "is not prime", "leaves … when divided by".
func (k Kind) Phrase(not bool) string { return english.Kind(k, not) }

// Describe is [Rule.Describe] in this language.
func (l Language) Describe(r Rule) string {
	if r.IsHidden() {
		return l.Text("follows a mystery rule")
	}
	var parts []string
	for _, c := range r.Conditions {
		part := l.predicate(c, c.Not)
		if len(r.Conditions) > 1 { // A language may bracket it, so that its "not" cannot be read as denying the others.
			part = l.Text("{part}", part)
		}
		parts = append(parts, part)
	}
	if r.All {
		return l.join("{first} and {rest}", parts)
	}
	return l.join("{first} or {rest}", parts)
}

// Reason is [Rule.Reason] in this language.
func (l Language) Reason(r Rule, n int64) string {
	held := r.Holds(n)
	switch {
	case r.IsHidden() && held:
		return l.Text("fits the mystery rule")
	case r.IsHidden():
		return l.Text("does not fit the mystery rule")
	}
	var facts []string
	for _, c := range r.Conditions {
		if c.Holds(n) == held {
			facts = append(facts, l.fact(c, n))
		}
	}
	return l.join("{first}, and {rest}", facts)
}

// Range is [Range.String] in this language.
func (l Language) Range(r Range) string {
	from, to := l.Intl.Number(r.From), l.Intl.Number(r.To)
	if r.Step > 1 {
		return l.Text("{from} to {to} in steps of {step}", from, to, l.Intl.Number(r.Step))
	}
	return l.Text("{from} to {to}", from, to)
}

// Kind is [Kind.Phrase] in this language.
func (l Language) Kind(k Kind, not bool) string {
	return strings.TrimSuffix(l.Text(k.definition().wording(not), "…", "…"), " …")
}

// predicate puts the condition's question as a statement, or as its denial.
func (l Language) predicate(c Condition, not bool) string {
	d := c.Kind.definition()
	if d.say == nil {
		return l.Text(d.wording(not), c.Value())
	}
	return l.Text(d.wording(not), d.say(l, c)...)
}

// fact answers the condition's question about n, with the working if it has any.
func (l Language) fact(c Condition, n int64) string {
	if reason := c.Kind.definition().reason; reason != nil && c.validate() == nil {
		if working := reason(c, n); working != nil {
			return l.Text(working.Phrase, working.Values...)
		}
	}
	return l.Text("{n} {rule}", Numeral(n), l.predicate(c, !c.test(n)))
}

// join puts the parts together, two at a time.
func (l Language) join(pair Phrase, parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return l.Text(pair, parts[0], l.join(pair, parts[1:]))
}

// digitsWithArticle gives a single digit its article in English: "a 5", "an 8", but "13".
func digitsWithArticle(l Language, c Condition) []string {
	switch {
	case len(l.Sentences) > 0 || len(c.Digits) != 1:
		return []string{c.Digits}
	case c.Digits == "8":
		return []string{"an 8"}
	}
	return []string{"a " + c.Digits}
}

func groupedNumber(l Language, c Condition) []string { return []string{l.Intl.Number(c.Number)} }

func groupedDivisor(l Language, c Condition) []string { return []string{l.Intl.Number(c.Divisor)} }

func remainderAndDivisor(l Language, c Condition) []string {
	return []string{l.Intl.Number(c.Number), l.Intl.Number(c.Divisor)}
}
