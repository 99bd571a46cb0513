package transcript

import (
	"slices"
	"strings"
)

// This file says what counts as an answer, right or wrong. Whatever does not is prose.

const promptMarks = ":?：？"

var (
	strayValues = []string{"null", "nan", "undefined", "none", "nil", "infinity", "object"}

	shellPrompt = anyOf(`^[$%❯➜]( |$)`, `^(\(\S+\) )?\[?[\w.-]+@[\w.-]+[: ]\S* ?\S*[$#%]( |$)`,
		`^(\(\S+\) )?(PS )?[A-Z]:\\.*>`, `^>+$`, `^[\w.~/:-]+( [\w.-]+)?\$$`, `^[\w.-]+@[\w.-]+ MINGW\d\d `)

	// caption matches text that is made of the task's words and numbers, but is no answer. That is a title or
	// a path that starts with a sign, a line of totals, a title with its range, or a date or time.
	caption = anyOf(`^[^\pL\pN"'\[-]|^-[^\d]`, `^(\pL+[ :=：]\PL*\d\PL*)+$`,
		`^\pL[\pL !:,-]*[(\[]?\d+( ?[-–~〜.]+ ?\d+[)\]]?:?|[)\]]?:)$`, `^\d+([-:/.]+\d+)+$`)
)

// IsStrayValue reports whether a word is what a language prints for no value, such as None.
func IsStrayValue(word string) bool { return slices.Contains(strayValues, fold(word)) }

func isControl(c rune) bool { return c < ' ' && c != '\t' }

// isAnswer reports whether text is a label or a number, a near miss of one, a stray value such
// as NaN, several of those, or an answer that is joined to a shell's prompt.
func (r *reader) isAnswer(text string) bool {
	text = head(r.bare(text))
	name, isHeading := strings.CutSuffix(text, ":")
	switch {
	case text == "" || r.knows(text) || strings.ContainsFunc(text, isControl):
		return true
	case isHeading && r.knows(name):
		return IsNumber(name)
	case r.isMadeOfAnswers(text) && !caption().MatchString(text):
		return true
	}
	return strings.ContainsAny(text, "$%#❯➜>") && r.isJoinedToPrompt(text)
}

// isMadeOfAnswers reports whether text has words or digits, and no word that is nothing like an answer.
func (r *reader) isMadeOfAnswers(text string) bool {
	some := strings.ContainsAny(head(text), digits)
	for word := range strings.FieldsFuncSeq(head(text), isNoLetter) {
		if !IsStrayValue(word) && !r.Resembles(word) {
			return false
		}
		some = true
	}
	return some
}

// isJoinedToPrompt spots "% 3", and "Fizzme@box:~$". A word right before the @ is the user's whole name.
func (r *reader) isJoinedToPrompt(text string) bool {
	for i := range text {
		prompt := shellPrompt().FindString(text[i:])
		before, after := strings.TrimSpace(text[:i]), strings.TrimSpace(text[i+len(prompt):])
		if prompt != "" && (r.knows(before) || before == "" && (IsNumber(after) || r.IsLabel(after))) {
			return true
		}
	}
	return false
}

// afterPrompt returns the answer that an item ends in, after a prompt, or else one with no key.
func (r *reader) afterPrompt(item Answer) Answer {
	trial := reader{Task: r.Task, wording: r.wording} // whose notes are not kept
	for i, c := range head(item.Text) {
		if strings.ContainsRune(promptMarks+">= ", c) {
			rest := Answer{Text: strings.TrimSpace(item.Text[i+len(string(c)):]), Line: item.Line, counts: true}
			trial.readItem(&rest)
			if r.knows(rest.Said) && (c != ' ' || rest.Text == rest.Key) && !item.isError && !isPrompt(item) {
				return rest
			}
		}
	}
	return r.joinedFirstAnswer(item)
}

// joinedFirstAnswer returns the first answer, if an item's text runs straight into it: "Enter a number1".
func (r *reader) joinedFirstAnswer(item Answer) Answer {
	first := r.Want[0]
	text, ends := strings.CutSuffix(tail(item.Text), first)
	if !ends || inANumber().MatchString(text) || item.isError || isPrompt(item) {
		return Answer{}
	}
	return Answer{Text: first, Said: first, Key: first, Line: item.Line, counts: true, unmarked: true}
}
