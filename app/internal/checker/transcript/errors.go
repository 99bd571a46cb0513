package transcript

import (
	"slices"
	"strings"
)

const tracebacks = `Traceback \(|^Traceback|^File ".*", line \d|Exception in |^at .*:\d+\)?$|^panic\b|panicked at`

var (
	traceback = anyOf(tracebacks)
	errorLine = anyOf(tracebacks,
		`^(Uncaught )?[\w.$]*(Error|Exception|Interrupt)\b|\w(Error|Exception)[:)]`,
		`(?i:\berror( ?\[?[a-z]+\d+\]?)?:|(unhandled|uncaught|pointer) exception|(runtime|fatal|with) error)`,
		`(?i:segmentation fault|core dumped)|^(\S+: )*(?i:killed|abort(ed)?|terminated)(:|$| trap| +\S+[./])`,
		`(?i:(exit(ed)?( with)?( code| status)?|returned|return (code|value))[ =:(]+(-|0x0*)?[1-9])|^BUILD FAILED`,
		// These find the name of a file with the number of a line.
		`[\w./-]*\w\.\pL\w{0,3}"?(,? (on )?line |: line |: ?|\()\d+[:.,)]`, `\w\.\pL\w{0,3} (on )?line \d`,
	)

	printing = anyOf(`(?i)\b(print|console\.|puts\b|cout\b|echo\b|write|return\b|disp|fmt\.)`)
	deciding = anyOf(`(?i)\b(for|while|if|each|map)\b.*[%=({:<]|%.*==`)
)

// mostLooked is how many lines are looked at to learn what an output is like.
const mostLooked = 100

// markErrors marks the lines that report an error. It looks at the first lines of other text, and at the last lines.
// If answers stand before an error on its line, it splits that line in two.
func (r *reader) markErrors(lines []Answer) []Answer {
	for i, looked := 0, 0; i < len(lines); i++ {
		text := lines[i].Text
		if looked >= mostLooked && i < len(lines)-mostLooked || r.knows(text) {
			continue
		}
		looked++
		if found := errorLine().FindStringIndex(tail(text)); found != nil {
			at := len(text) - len(tail(text)) + found[0]
			lines[i].isError = !r.isMadeOfAnswers(text[at:])
			if lines[i].isError && r.isMadeOfAnswers(text[:at]) {
				lines[i].Text = text[at:]
				lines = slices.Insert(lines, i, Answer{Text: strings.TrimSpace(text[:at]), Line: lines[i].Line})
			}
		}
	}
	return lines
}

// findCrash returns the index of the error that stopped the program, or -1. Any error from index start on counts.
// So does a traceback before that, since a program's output and its errors can arrive in either order.
func (r *reader) findCrash(items []Answer, start int, noAnswers bool) int {
	crash := -1
	for i, item := range items {
		if !item.isError || crash < 0 && i < start && !noAnswers && !traceback().MatchString(head(item.Text)) {
			continue
		}
		if crash < 0 {
			crash = i
		}
		r.Crashed, r.Ending = true, item
		if !strings.Contains(item.Text, "Traceback") && !strings.HasPrefix(item.Text, `File "`) {
			break // Python names the error last
		}
	}
	return crash
}

// isSourceCode reports whether the lines have a print statement and a test, but no answers and no error.
func (r *reader) isSourceCode(lines []Answer) bool {
	lines = lines[:min(len(lines), mostLooked)]
	has := func(test func(string) bool) bool {
		return slices.ContainsFunc(lines, func(line Answer) bool { return test(head(line.Text)) })
	}
	isOutput := func(text string) bool { return r.isMadeOfAnswers(text) && !strings.ContainsAny(text, `;"'`) }
	return !has(isOutput) && has(printing().MatchString) && has(deciding().MatchString) &&
		!slices.ContainsFunc(lines, func(line Answer) bool { return line.isError })
}
