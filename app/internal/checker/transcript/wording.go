package transcript

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fizzbuzz/app/core"
)

// wording is what stands around each answer, as in "3: Fizz" or "Number 3 is Fizz". The zero one fits no line.
type wording struct {
	before, between, after string // without a between, there is no number
	numberLast             bool
}

// numberings are the usual ways to put a number before its answer.
var numberings = []wording{
	{between: ":"}, {between: "->"}, {between: "=>"}, {between: "→"}, {between: "="}, {between: ")"},
	{between: ". "}, {between: "- "}, {between: "|"}, {between: ","}, {between: "\t"}, {between: " "},
}

// token finds the words and numbers in a line, with any quotes round them.
var token = anyOf(`["'][\pL\pM\d-]+["']`, `[\pL\pM]+`, `\B-\d+`, `\d+`)

// cut returns the number and the answer in a line that has this wording.
func (w wording) cut(text string) (number, said string, ok bool) {
	text, starts := strings.CutPrefix(text, w.before)
	text, ends := strings.CutSuffix(text, w.after)
	if w.between == "" {
		return "", strings.TrimSpace(text), w != wording{} && starts && ends
	}
	number, said, found := strings.Cut(strings.TrimSpace(text), w.between)
	if w.numberLast {
		number, said = said, number
	}
	number = strings.TrimSpace(number)
	return number, strings.TrimSpace(said), starts && ends && found && IsNumber(number)
}

// isPair reports whether a line is a number and one answer, with brackets round both.
func (w wording) isPair(text string) bool {
	_, said, ok := w.cut(text)
	return ok && w.between == "," && w.after != "" && !strings.Contains(said, ",")
}

// fits reports whether a line is a label or a number in that wording. "1 2" is not: it is a list,
// unless the 1 is the line's own number or index. Nor is the decimal "1.0".
func (r *reader) fits(w wording, line Answer) bool {
	number, said, ok := w.cut(line.Text)
	isDecimal := w.between == "." && !strings.Contains(line.Text, ". ")
	if ok && (strings.Trim(w.between, Separators) == "" || isDecimal) && number != "" && IsNumber(said) {
		isIndex := number == strconv.Itoa(line.Line-1) && !isDecimal
		return said == number || isIndex || number == strconv.Itoa(line.Line) && w.between == "\t"
	}
	return ok && r.knows(said) && !r.knows(line.Text)
}

// findWording returns the wording that most lines share. It tries the usual marks, and the middle lines' own text.
func (r *reader) findWording(lines []Answer) (best wording) {
	lines = lines[:min(len(lines), 3*mostLooked)]
	candidates := slices.Clone(numberings)
	for _, line := range lines[max(len(lines)/2-8, 0):min(len(lines)/2+8, len(lines))] {
		candidates = append(candidates, r.wordingsOf(head(line.Text))...)
	}
	most := min(len(r.Want), 2) - 1
	for _, w := range candidates {
		fitting := slices.DeleteFunc(slices.Clone(lines), func(line Answer) bool { return !r.fits(w, line) })
		if len(fitting) > most && (w.between != "" || len(fitting) > 1) {
			best, most = w, len(fitting)
		}
	}
	return best
}

// wordingsOf lists the ways to read a line as one answer in a sentence, with its number or without.
func (r *reader) wordingsOf(text string) []wording {
	spans := slices.DeleteFunc(token().FindAllStringIndex(text, -1), func(span []int) bool {
		return !r.knows(text[span[0]:span[1]])
	})
	if len(spans) == 0 || len(spans) > 3 || len(spans) == 1 && !strings.ContainsAny(text, " :=") {
		return nil
	}
	last, first := spans[len(spans)-1], spans[max(len(spans)-2, 0)]
	w := wording{before: strings.TrimRight(text[:first[0]], " "), after: text[last[1]:]}
	if len(spans) == 1 {
		return []wording{w}
	}
	w.between = cmp.Or(strings.TrimSpace(text[first[1]:last[0]]), " ") // columns are padded
	return []wording{w, {w.before, w.between, w.after, true}}
}

// takeOffWording gives each item its key. The wording comes off only if most numerals
// have it too: a number beside the words alone is a fault.
func (r *reader) takeOffWording(items []Answer) {
	w, votes := r.findWording(items), 0
	for _, item := range items {
		if _, said, ok := w.cut(item.Text); ok && IsNumber(unquote(said)) {
			votes++
		} else if ok && said == "" && strings.HasSuffix(w.before, "(") { // In "(1)", the numeral is the answer.
			votes--
		} else if IsNumber(unquote(item.Text)) && item.Text != core.Numeral(r.Numbers.To) {
			votes--
		}
	}
	if votes >= 0 && !r.mayBeAnAnswer(w, items) {
		r.wording = w
	}
	for i := range items {
		r.readItem(&items[i])
		number, said, ok := w.cut(items[i].Text)
		items[i].worded = ok && number != ""
		if items[i].worded && votes < 0 && r.fits(w, items[i]) {
			items[i].Key = r.Key(number + " " + unquote(said))
		}
	}
	r.dropLineNumbers(items)
}

// mayBeAnAnswer reports whether a wording only follows the numerals, while the words have a number before them.
// Beside "3 Fizz", the "plain" of "1 plain" may be the program's answer, so it must not be taken off.
func (r *reader) mayBeAnAnswer(w wording, items []Answer) bool {
	isNumbered := func(item Answer) bool {
		return slices.ContainsFunc(numberings, func(numbering wording) bool { return r.fits(numbering, item) })
	}
	followsOnly := w.before == "" && w.between == "" && w.after != ""
	return followsOnly && slices.ContainsFunc(items[:min(len(items), mostLooked)], isNumbered)
}

// readItem finds what an item says, and which number it says it for.
func (r *reader) readItem(a *Answer) {
	number, said, ok := r.wording.cut(a.Text)
	if !ok || r.knows(a.Text) {
		r.interpret(a, a.Text)
		return
	}
	r.interpret(a, said)
	a.n, _ = strconv.ParseInt(number, 10, 64)
	a.numbered = number != ""
	if a.numbered {
		r.note("the number before each answer")
	} else {
		r.note("the wording around each answer")
	}
}

// dropLineNumbers ignores the numbers before the answers if they count 1, 2, 3 and the range does not.
func (r *reader) dropLineNumbers(items []Answer) {
	first := slices.IndexFunc(items, func(a Answer) bool { return a.numbered })
	if first < 0 || items[first].n != 1 || r.At(0) == 1 && r.At(1) == 2 {
		return
	}
	if second := first + 1; second == len(items) || !items[second].numbered || items[second].n == 2 {
		for i := range items {
			items[i].numbered = false
		}
	}
}
