package transcript

import (
	"slices"
	"strings"

	"fizzbuzz/app/core"
)

// This file finds what makes an output uncertain: text beside its answers, and a layout that was not understood.

var (
	cleanExit = anyOf(
		`(?i)(exit(ed)?( with)?( code| status)?|process returned|return (code|value))[ =:(]+0+(\.?$|\.? |\)|\])`,
		`^\[Finished in [\d.]+m?s\]$`, `^BUILD SUCCESSFUL`)
	inANumber = anyOf(`\d[.,]?$`)                      // Digits that follow this are no whole numeral.
	total     = anyOf(`^(?:\D*[:,])?(\D+)[:=：] *\d+$`) // It captures the last clause, which names what is counted.
	fileName  = anyOf(`\w\.\pL`)
	ruledOff  = anyOf("^[-=_*#~`─━═ ]+$")
)

// TextAfter returns the lines that follow the answers and could be an error.
func (t *Task) TextAfter(out Transcript) (lines []Answer) {
	for _, item := range out.after {
		if last := len(lines) - 1; last >= 0 && lines[last].Line == item.Line { // A list has split the line.
			lines[last].Text += " " + item.Text
		} else {
			lines = append(lines, item)
		}
	}
	return slices.DeleteFunc(lines, func(line Answer) bool {
		text := line.Text
		return isPrompt(line) || t.isTotal(text) ||
			len(text) <= edge && (cleanExit().MatchString(text) || ruledOff().MatchString(text))
	})
}

// isTotal reports whether a line counts one of the task's words. An error often
// has such a word too, but as the program's name: "fizzbuzz: Floating point exception: 8".
func (t *Task) isTotal(line string) bool {
	if len(line) > edge {
		return false
	}
	found := total().FindStringSubmatch(line)
	if found == nil || fileName().MatchString(found[1]) {
		return false
	}
	return slices.ContainsFunc(t.Game.Rules, func(rule core.Rule) bool {
		return strings.Contains(fold(found[1]), fold(rule.Word))
	})
}

// TextBefore returns the line just before the right answers, if it ends in the answer for the number
// before the range or in that numeral. Then it is a title or a prompt, or else the loop starts too early.
func (t *Task) TextBefore(out Transcript) (line Answer, ending string, found bool) {
	line, before := out.before, t.At(-1)
	if line.Text == "" || isPrompt(line) || out.Answers[0].listed { // Nothing is printed after a typed command.
		return line, "", false
	}
	text := strings.TrimRight(tail(line.Text), Separators) // A list may have one answer on each line.
	if rest, ends := strings.CutSuffix(text, core.Numeral(before)); ends && !inANumber().MatchString(rest) {
		return line, core.Numeral(before), true
	}
	written, anyCase := t.asWritten(before, out.Answers)
	even := func(text string) string { return strings.Join(strings.Fields(text), "") }
	if anyCase {
		even = Squeeze
	}
	return line, written, !IsNumber(written) && strings.HasSuffix(even(text), even(written))
}

// asWritten returns the answer for n as this output would write it. It copies the form of a similar answer.
// If that answer has other words and changes their letter case, any case is possible.
func (t *Task) asWritten(n int64, answers []Answer) (written string, anyCase bool) {
	label := t.Game.Label(n)
	at := slices.Index(t.Want, label)
	if at < 0 {
		at = slices.IndexFunc(t.Want, func(other string) bool { return IsNumber(other) == IsNumber(label) })
	}
	if at < 0 {
		return label, true
	}
	model := answers[at]
	written = model.Text
	if said := strings.TrimRight(model.Said, "!."); model.Key != label && !IsNumber(label) {
		written, anyCase = strings.Replace(written, said, label, 1), said != model.Key
	}
	if model.numbered || IsNumber(label) {
		written = strings.ReplaceAll(written, core.Numeral(t.At(at)), core.Numeral(n))
	}
	return written, anyCase
}

// IsMostlyForeign reports whether over a third of the answers are neither a numeral,
// a word of the task, a near miss of one, nor a stray value such as None. The first thousand show the layout.
func (t *Task) IsMostlyForeign(answers []Answer) bool {
	answers, foreign := answers[:min(len(answers), 1000)], 0
	for _, a := range answers {
		said := head(a.Said)
		twoNumbers := a.numbered && IsNumber(a.Key) && a.Key != core.Numeral(a.n)
		if twoNumbers || !t.knows(said) && !IsStrayValue(said) && !t.Resembles(said) {
			foreign++
		}
	}
	return 3*foreign > len(answers)
}
