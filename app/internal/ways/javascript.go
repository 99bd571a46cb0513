package ways

import (
	"fmt"
	"strconv"
	"strings"

	"fizzbuzz/app/core"
)

var javaScript = language{
	name: "JavaScript", keywords: "const else for function if let of return yield",
	indent: "  ", yes: "true", no: "false", functions: [2]string{"fitsFirst", "fitsSecond"},
	and: " && ", or: " || ", not: "!", equal: " === ", unequal: " !== ", modulo: " % ",
	contains: "String(n).includes(%s)",
	texts: map[source]string{
		numeral: "String(n)", theWord: "word",
		listedAnswer: "table[index]", tabledAnswer: "table[`${first}, ${second}`]",
	},
	statements: map[action]string{
		branch: "if (%s) {", otherwise: "} else {",
		startWord: "let word = %s;", setWord: "word = %s;", addToWord: "word += %s;",
		startIndex: "let index = %d;", addToIndex: "index += %d;",
		keepFirst: "const first = %s;", keepSecond: "const second = %s;",
		give: "return %s;", giveOutcome: "return %s;", yield: "yield %s;",
	},
	end:         "}",
	firstOption: "if (%s) {", nextOption: "} else if (%s) {",
	quote:     javaScriptString,
	remainder: truncatedRemainder,
	table:     javaScriptTable,
	program:   javaScriptProgram,
}

func javaScriptProgram(p *printer) {
	p.following = true
	p.ruleFunctions("function %s(n) {", 1)
	from, to := p.numbers.From, p.numbers.To
	loop := fmt.Sprintf("for (let n = %d; %s) {", from, p.counting(core.Numeral(to)))
	printed := "console.log(answer(n));"
	if p.IsLazy() {
		loop, printed = fmt.Sprintf("for (const answer of answers(%d, %d)) {", from, to), "console.log(answer);"
		p.part(entry, "function* answers(start, end) {")
		p.inside(func() {
			p.step(entry, "for (let n = start; "+p.counting("end")+") {")
			p.inside(p.wholeBody)
		})
	} else {
		p.step(entry, "function answer(n) {")
		p.inside(p.wholeBody)
	}
	p.following = false
	p.blank(1)
	p.line(loop)
	p.inside(func() { p.line(printed) })
}

func javaScriptTable(p *printer, s *statement) {
	if s.action == listAnswers {
		p.part(s, "const table = [")
		p.entries(s, func(i int, answer string) string { return fmt.Sprintf("%s, // %d", answer, i) })
		p.line("];")
		return
	}
	p.part(s, "const table = {")
	p.entries(s, func(i int, answer string) string { return fmt.Sprintf("%q: %s,", p.pair(i), answer) })
	p.line("};")
}

// javaScriptString quotes as Go does, except that JavaScript writes Go's \U000e0001 as \u{e0001}.
func javaScriptString(text string) string {
	var inside strings.Builder
	for _, character := range text {
		quoted := strconv.Quote(string(character))
		if strings.HasPrefix(quoted, `"\U`) {
			quoted = fmt.Sprintf(`"\u{%x}"`, character)
		}
		inside.WriteString(quoted[1 : len(quoted)-1])
	}
	return `"` + inside.String() + `"`
}
