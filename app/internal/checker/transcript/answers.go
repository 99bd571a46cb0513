package transcript

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fizzbuzz/app/core"
)

// This file finds where an output's answers start and end, and sets the rest aside.
// An output is right if the wanted answers stand in it as one unbroken run, with no other answer beside them.

var (
	typedCall    = anyOf(`^\pL\w*\(.*\);?$`)
	wholeDecimal = anyOf(`^-?\d+\.0$`)
	countsFirst  = anyOf(`^(\d+ \pL[\pL\pM ,;.]*)+$`)
	noResult     = []string{"None", "undefined", "nil"} // what a console shows for a function that returns nothing
)

func (r *reader) findAnswers(items []Answer) {
	r.count(items, func(item Answer) bool { return item.listed })
	at, run := r.longestRun(items)
	if run < len(r.Want) {
		items = r.partLastAnswerFromPrompt(items, at+run)
		r.countOwnWords(items)
		at, run = r.longestRun(items)
	}
	if run == len(r.Want) {
		r.uncountTotals(items[at+run:], items[at+run-1].Line)
	}
	if run > 0 && !items[at].counts {
		r.cutPrompt(&items[at])
	} else if 0 < at && at < len(items) {
		r.before = items[at-1]
	}
	end := r.endOf(items, at)
	start := r.startOf(items, at, run, run == len(r.Want) && end == at+run)
	crash := r.findCrash(items, start, start == end)
	if start == end && crash < 0 { // Nothing looks like an answer, so every line but a prompt is taken as one.
		r.Answers = slices.DeleteFunc(items, isPrompt)
		return
	}
	r.Answers = items[:0]
	for i, item := range items {
		switch inTrace := 0 <= crash && crash <= i; {
		case inTrace && (item.isError || !r.knows(item.Said)):
		case start <= i && i < end:
			r.Answers = append(r.Answers, item)
		default:
			r.setAside(item, i >= end)
		}
	}
}

// uncountTotals takes lines such as "5 Fizz, 3 Buzz" as text, if they follow a right run that ended on lastLine.
// A line that starts with the range's last number, or with the next, is still an answer.
func (r *reader) uncountTotals(after []Answer, lastLine int) {
	lines := map[int]string{} // A list may have split a line into several items.
	for _, item := range after {
		lines[item.Line] = head(lines[item.Line] + item.Text + " ")
	}
	for i, item := range after {
		first, _, _ := strings.Cut(lines[item.Line], " ")
		n, err := strconv.ParseInt(first, 10, 64)
		mayBeACount := err == nil && n <= int64(len(r.Want)) && n != r.At(len(r.Want)-1) && n != r.At(len(r.Want))
		if item.Line > lastLine && !item.listed && mayBeACount && countsFirst().MatchString(lines[item.Line]) {
			after[i].counts = false
		}
	}
}

func isPrompt(item Answer) bool { return shellPrompt().MatchString(head(item.Text)) }

// partLastAnswerFromPrompt splits a last line such as "Buzzme@box:~$", which a program leaves
// if it prints no final line break. The item at index end is the first that is not a right answer.
func (r *reader) partLastAnswerFromPrompt(items []Answer, end int) []Answer {
	if end != len(items)-1 {
		return items
	}
	wanted, line := r.Want[len(r.Want)-1], items[end].Line
	rest, found := strings.CutPrefix(items[end].Text, wanted)
	answer, prompt := Answer{Text: wanted, Line: line}, Answer{Text: rest, Line: line}
	if !found || !isPrompt(prompt) {
		return items
	}
	r.interpret(&answer, answer.Text)
	r.interpret(&prompt, prompt.Text)
	return append(items[:end], answer, prompt)
}

// longestRun finds the longest run of right answers that starts with the task's first answer. That answer may
// stand at the end of a prompt. The search stops after three answers in a row. If it finds no run, it returns
// the index of the first answer.
func (r *reader) longestRun(items []Answer) (at, longest int) {
	first, inARow := len(items), 0
	for i := 0; i < len(items) && inARow < 3; i++ {
		item, least := items[i], max(longest, 1)
		inARow++
		if !item.counts && i < 3*mostLooked {
			item, least = r.afterPrompt(item), max(longest+1, min(len(r.Want), 2))
		}
		if !items[i].counts {
			inARow = 0
		} else if first == len(items) || inARow == 3 {
			first = i + 1 - inARow
		}
		if r.IsRight(0, item) && 1+r.RightRun(1, items[i+1:]) >= least {
			at, longest = i, 1+r.RightRun(1, items[i+1:])
		}
	}
	if longest == 0 {
		return first, 0
	}
	return at, longest
}

// countOwnWords takes as answers what a wrong output prints again and again, such as "i", "Boom" or "1.0".
func (r *reader) countOwnWords(items []Answer) {
	times := map[string]int{}
	for _, item := range items[:min(len(items), 3*mostLooked)] {
		text := head(item.Said)
		if !item.counts && !item.isError && strings.TrimFunc(text, isNoLetter) != "" && !isPrompt(item) &&
			strings.TrimRight(text, promptMarks) == text {
			times[text]++
		}
		if times[text] == 2 && !strings.Contains(text, " ") && len(r.pieces) < 2*core.MaxRules {
			r.learn(text)
		}
	}
	r.count(items, func(item Answer) bool {
		return item.worded || times[item.Said] > 1 || wholeDecimal().MatchString(head(item.Said))
	})
}

// count marks the items that are answers. It looks closely only near either end, where other text can be.
func (r *reader) count(items []Answer, also func(Answer) bool) {
	for i, item := range items {
		nearAnEnd := min(i, len(items)-i) <= pastTheRange+mostLooked
		items[i].counts = item.counts || !item.isError && (also(item) || nearAnEnd && r.isAnswer(item.Said))
	}
}

// startOf extends the run backwards over any answers before it, and stops at the user's input. That input is
// the range's end or a function call. In a wrong output, it can also be a number that the next does not follow.
func (r *reader) startOf(items []Answer, at, run int, otherwiseRight bool) int {
	start := at
	for ; start > 0 && items[start-1].counts; start-- {
		item := items[start-1]
		isCall := typedCall().MatchString(head(item.Text)) && !r.knows(item.Text)
		isEnd := item.Text == core.Numeral(r.Numbers.To) && (otherwiseRight || start < 2 || !items[start-2].counts)
		if !item.listed && (isEnd || isCall) {
			return start
		}
	}
	if !otherwiseRight && (start < at || run == 0 && 0 < at && at < len(items)) && r.startsWithInput(items[start:]) {
		return start + 1
	}
	return start
}

// startsWithInput reports whether the first item looks typed: it is a number that the next numeral does not follow.
func (r *reader) startsWithInput(items []Answer) bool {
	first, err := strconv.ParseInt(items[0].Text, 10, 64)
	mayBeTyped := err == nil && !items[0].listed && items[0].Text != r.Game.Join(r.Game.Match(r.At(0)))
	for i := 1; mayBeTyped && i < min(len(items), 6); i++ {
		if n, err := strconv.ParseInt(items[i].Key, 10, 64); err == nil {
			return n != first && max(n-first, first-n) != int64(i)*max(r.Numbers.Step, 1)
		}
	}
	return mayBeTyped && first == r.Numbers.To && len(items) > 1
}

// endOf returns the index after the last answer.
// A single None at the end is not counted as an answer, unless it stands where a number should.
func (r *reader) endOf(items []Answer, start int) int {
	end, skipped := len(items), false
	for ; end > start; end-- {
		item := items[end-1]
		same := func(other Answer) bool { return other.Text == item.Text }
		isResult := !skipped && slices.Contains(noResult, item.Text) && !item.listed && !r.knows(item.Text) &&
			(end-start == len(r.Want)+1 || !slices.ContainsFunc(items[start:end-1], same))
		if item.counts && !isResult {
			break
		}
		skipped = skipped || isResult
	}
	return end
}

// cutPrompt leaves an item with only the answer that it ends in.
func (r *reader) cutPrompt(item *Answer) {
	answer := r.afterPrompt(*item)
	prompt := strings.TrimSpace(strings.TrimSuffix(item.Text, answer.Text))
	r.before = Answer{Text: prompt, Line: item.Line}
	if answer.unmarked {
		r.Joined = *item
	}
	r.note(fmt.Sprintf("the prompt %.50q on line %d, assuming that %.50q after it is an answer",
		prompt, item.Line, answer.Text))
	*item = answer
}

func (r *reader) setAside(item Answer, follows bool) {
	if follows && !item.counts { // A trailing None is not reported as extra text.
		r.after = append(r.after, item)
	}
	if len(r.Notes) < 8 {
		r.note(fmt.Sprintf("line %d, %.50q", item.Line, item.Text))
	} else {
		r.note("more console lines")
	}
}
