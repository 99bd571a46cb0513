// Package transcript turns what a program printed into answers. It knows the
// task, and nothing of mistakes.
package transcript

import (
	"errors"
	"slices"
	"strings"
)

var errEmpty = errors.New("there are no answers in it; run the program and give what it prints")

// pastTheRange is how many answers more than are wanted are read. An output with more is taken never to stop.
const pastTheRange = 1000

// Answer is one thing that the program printed: a line, or a field of one.
type Answer struct {
	Text string // as it came
	Said string // without its number or its quotes
	Key  string // the label or numeral that it stands for
	Line int    // counted from 1; 0 if unknown

	n        int64 // the number that it says it is for
	numbered bool
	worded   bool // it has the wording that other lines have
	listed   bool // it stands between brackets or in a table, where there is no prose
	isError  bool
	counts   bool // it is taken as an answer, right or wrong
	unmarked bool // it ends a line of text, and no mark or space shows where it starts
}

// CanBeFor reports whether the answer says that it is for n, or does not say.
func (a Answer) CanBeFor(n int64) bool { return !a.numbered || a.n == n }

// Transcript is what was found in an output.
type Transcript struct {
	Answers []Answer
	Notes   []string // what was set aside
	Opening []string // the first lines, as they stand
	Joined  Answer   // a line of text that runs straight into the first answer

	before Answer   // the text just before the answers
	after  []Answer // the text that follows them

	Crashed bool
	Hidden  int    // how many answers Node left out of a list
	Ending  Answer // the line that shows the crash, or the cut in the list
	Endless bool   // there was more, which was not read
	Source  bool   // it is a program, not what one printed
}

// IsWhole reports whether the program ran to its end, and all of its answers were read.
func (t Transcript) IsWhole() bool { return !t.Crashed && t.Hidden == 0 && !t.Endless && !t.Source }

// reader chooses how to read an output from its shape. It never tries several readings to find one that passes.
type reader struct {
	Task
	Transcript
	wording wording
}

// Read finds the answers in an output. A strict task takes each line as it is.
func Read(output []byte, t Task) (Transcript, error) {
	r := reader{Task: t}
	text, marked, err := Decode(output)
	switch {
	case err != nil || strings.TrimSpace(text) == "":
	case t.Strict && marked: // print writes plain UTF-8, so the first line is wrong
		r.Answers = r.lines(byteOrderMark + text)
	case t.Strict:
		r.Answers = r.lines(text)
	default:
		if marked {
			r.note("a byte order mark")
		}
		err = r.readLoosely(r.lines(r.withPlainSpaces(text)))
	}
	if r.hasUnreadableAnswer(text) {
		err = errNotUTF8
	}
	if err == nil && len(r.Answers) == 0 && r.IsWhole() {
		err = errEmpty
	}
	return r.Transcript, err
}

func (r *reader) readLoosely(lines []Answer) error {
	lines = r.markErrors(r.findCut(lines))
	if r.isSourceCode(lines) {
		r.Source, r.Ending = true, lines[0]
		return nil
	}
	items, err := r.readTable(lines)
	if items == nil && err == nil {
		items, err = r.split(r.unbracket(lines))
		r.takeOffWording(items)
	}
	r.findAnswers(items)
	return err
}

// withPlainSpaces turns no-break spaces into plain ones, unless the task's own words have them.
func (r *reader) withPlainSpaces(text string) string {
	for _, space := range []string{"\u00a0", "\u202f"} {
		if !strings.Contains(r.Game.Join(r.Game.AllRules()), space) {
			text = strings.ReplaceAll(text, space, " ")
		}
	}
	return text
}

// interpret gives an answer its key, and notes any difference in spelling that it overlooks.
func (r *reader) interpret(a *Answer, said string) {
	a.Said = r.bare(said)
	a.Key = r.Key(a.Said)
	switch {
	case a.Key == a.Said || strings.HasPrefix(a.Key, Unknown):
	case strings.EqualFold(a.Key, a.Said):
		r.note("letter case")
	default:
		r.note("spaces, accents or punctuation in the words")
	}
}

// isFull reports whether so many lines or fields are all that will be read.
func (r *reader) isFull(count int) bool {
	full := count >= len(r.Want)+pastTheRange
	r.Endless = r.Endless || full
	return full
}

func (r *reader) note(what string) {
	if !slices.Contains(r.Notes, what) {
		r.Notes = append(r.Notes, what)
	}
}
