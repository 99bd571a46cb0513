package transcript

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"fizzbuzz/app/core"
)

// Separators are what may stand between the answers in a line. The earlier are likelier.
const Separators = "\t,; "

// listStart matches a list's opening bracket. A prompt, or a browser's count of the items, may stand before it.
// After it comes the end of the line, a string, a number or a word.
var listStart = anyOf(`^(\PN*[:=?>] *|(?:Array)?\(\d+\) )?([\[({]) *($|["']|\]|-?\d+ *([\s,;:\]]|$)|(\pL+))`)

// unbracket takes the brackets off each list, and marks its lines.
// Where most lines are pairs such as (3, 'Fizz'), those are numbered answers.
func (r *reader) unbracket(lines []Answer) (kept []Answer) {
	usual := sync.OnceValue(func() wording { return r.findWording(lines) }) // Most outputs have no brackets.
	kept, closer := make([]Answer, 0, len(lines)+1), ""
	for _, line := range lines {
		if closer == "" && strings.ContainsAny(head(line.Text), "[({") && !line.isError && !r.knows(line.Text) {
			found := listStart().FindStringSubmatch(head(line.Text))
			if found != nil && (found[5] == "" || r.Resembles(found[5])) && !usual().isPair(line.Text) {
				kept = append(kept, Answer{Text: found[1], Line: line.Line})
				closer = map[string]string{"[": "]", "(": ")", "{": "}"}[found[2]]
				line.Text = line.Text[len(found[1])+1:]
				r.note("the list's brackets")
			}
		}
		line.listed = closer != "" && !line.isError
		if inside, closes := strings.CutSuffix(strings.TrimRight(line.Text, ",; "), closer); closes && line.listed {
			line.Text, closer = inside, ""
		}
		line.Text = strings.TrimSpace(line.Text)
		kept = append(kept, line)
	}
	return slices.DeleteFunc(kept, func(line Answer) bool { return line.Text == "" })
}

// split returns one item for each answer. If most answers stand in lists, it splits
// those lines into their fields. Otherwise each line is one item.
func (r *reader) split(lines []Answer) (items []Answer, err error) {
	sep, found := r.separator(lines[:min(len(lines), 3*mostLooked)])
	if !found {
		return lines, nil
	}
	inLabel := slices.IndexFunc(r.Want, func(label string) bool { return strings.IndexByte(label, sep) >= 0 })
	for _, line := range lines {
		if r.countListed(line, sep) == 0 || !line.listed && r.isTotal(line.Text) {
			items = append(items, line)
			continue
		}
		for field := range fields(evenTabs(line.Text, sep), sep) {
			if inLabel >= 0 && !IsNumber(field) && unquote(field) == field { // quotes would show where it ends
				return nil, fmt.Errorf("the answers are separated by %q, but the label %q holds one too, "+
					"so the output is ambiguous; print one answer a line", string(sep), r.Want[inLabel])
			}
			if r.isFull(len(items)) {
				return items, nil
			}
			first, rest, _ := strings.Cut(field, " ") // a list that did not end its line runs into a sign-off
			if r.knows(first) && !r.knows(field) && !r.isAnswer(field[strings.LastIndexByte(field, ' ')+1:]) {
				items, field = append(items, Answer{Text: first, Line: line.Line}), rest
			}
			items = append(items, Answer{Text: field, Line: line.Line, listed: line.listed, counts: field == ""})
		}
	}
	return items, nil
}

// separator returns the likeliest separator. It is found if it parts more answers than stand on lines of their own.
func (r *reader) separator(lines []Answer) (best byte, found bool) {
	usual, most := r.findWording(lines), 0
	others := slices.DeleteFunc(slices.Clone(lines), func(line Answer) bool {
		alone := len(lines) == 1 && len(r.Want) > 1 // then "Fizz Buzz" is two answers
		return !alone && (r.knows(line.Text) || !line.listed && r.fits(usual, line))
	})
	for _, sep := range []byte(Separators) {
		listed := 0
		for _, line := range others {
			// Beside lines such as "1 plain", the line "3 Fizz" is one answer, and no list of two.
			isNumbered := usual != wording{} && !line.listed && r.fits(wording{between: string(sep)}, line)
			if strings.IndexByte(line.Text, sep) >= 0 && !isNumbered {
				listed += r.countListed(line, sep)
			}
		}
		if listed > core.MaxRules*most { // the spaces may be those inside labels
			best, most = sep, listed
		}
	}
	return best, most > 0 && most >= len(lines)-len(others)
}

// countListed returns how many of a line's first fields are answers, or 0 if that does not make it a list.
func (r *reader) countListed(line Answer, sep byte) int {
	all, known, run, longest := 0, 0, 0, 0
	for field := range fields(line.Text[:min(len(line.Text), 4*LongestAnswer)], sep) {
		all++
		run++
		if number, said, _ := strings.Cut(field, ":"); r.knows(field) || IsNumber(unquote(number)) && r.knows(said) {
			known, longest = known+1, max(longest, run)
			continue
		}
		if run = 0; !strings.ContainsFunc(field, isNoLetter) && r.Resembles(head(field)) {
			known++
		}
	}
	if !line.isError && (line.listed || longest >= 3 || known >= 5 || 3*known >= 2*all) {
		return max(known, 1)
	}
	return 0
}

// evenTabs marks an empty field between tabs, so that it counts as an answer.
// Where most gaps are wide, the tabs only line up columns.
func evenTabs(line string, sep byte) string {
	if sep != '\t' || 3*strings.Count(line, "\t\t") > strings.Count(line, "\t") {
		return line
	}
	return strings.ReplaceAll(line, "\t\t", "\t\"\"\t")
}

// fields splits a line at each sep that is outside quotes. An empty field
// between commas counts; runs of spaces or tabs are one separator.
func fields(line string, sep byte) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := line; rest != ""; {
			end := quotedLength(rest)
			if i := strings.IndexByte(rest[end:], sep); i >= 0 {
				end += i
			} else {
				end = len(rest)
			}
			if !yield(strings.TrimSpace(rest[:end])) {
				return
			}
			rest = strings.TrimSpace(rest[min(end+1, len(rest)):])
		}
	}
}

// quotedLength returns the length of the quoted string that starts text, or 0.
func quotedLength(text string) int {
	if text == "" || text[0] != '"' && text[0] != '\'' {
		return 0
	}
	for i := 1; i < min(len(text), LongestAnswer); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return i + 1
		}
	}
	return 0
}

// unquote reads a string as JSON, Python or R writes it. Other text is
// returned as it is.
func unquote(text string) string {
	if text == "" || quotedLength(text) != len(text) {
		return text
	}
	var decoded string
	if text[0] == '"' && strings.Contains(text, `\`) && json.Unmarshal([]byte(text), &decoded) == nil {
		return decoded
	}
	return unescaper.Replace(text[1 : len(text)-1])
}

var unescaper = strings.NewReplacer(`\\`, `\`, `\'`, `'`)
