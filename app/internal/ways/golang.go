package ways

import (
	"fmt"
	"slices"
	"strconv"

	"fizzbuzz/app/core"
)

var golang = language{
	name: "Go", keywords: "case default for func if import map package range return struct switch type",
	indent: "\t", yes: "true", no: "false", functions: [2]string{"fitsFirst", "fitsSecond"},
	and: " && ", or: " || ", not: "!", equal: " == ", unequal: " != ", modulo: "%",
	contains: "strings.Contains(strconv.Itoa(n), %s)",
	texts: map[source]string{
		numeral: "strconv.Itoa(n)", theWord: "word",
		listedAnswer: "table[index]", tabledAnswer: "table[pair{first, second}]",
	},
	statements: map[action]string{
		branch: "if %s {", chain: "switch {", otherwise: "default:",
		startWord: "word := %s", setWord: "word = %s", addToWord: "word += %s",
		startIndex: "index := %d", addToIndex: "index += %d",
		keepFirst: "first := %s", keepSecond: "second := %s",
		give: "return %s", giveOutcome: "return %s", yield: "if !yield(%s) {\n\treturn\n}",
	},
	end:         "}",
	firstOption: "case %s:", nextOption: "case %s:",
	quote:     strconv.Quote,
	remainder: truncatedRemainder,
	table:     goTable,
	program:   goProgram,
}

func goProgram(p *printer) {
	goHeading(p)
	p.following = true
	p.ruleFunctions("func %s(n int) bool {", 1)
	from, to := p.numbers.From, p.numbers.To
	loop, printed := fmt.Sprintf("for n := %d; %s {", from, p.counting(core.Numeral(to))), "fmt.Println(answer(n))"
	if p.IsLazy() {
		loop, printed = fmt.Sprintf("for answer := range answers(%d, %d) {", from, to), "fmt.Println(answer)"
		p.part(entry, "func answers(start, end int) iter.Seq[string] {")
		p.inside(func() {
			p.part(entry, "return func(yield func(string) bool) {")
			p.inside(func() {
				p.step(entry, "for n := start; "+p.counting("end")+" {")
				p.inside(p.wholeBody)
			})
		})
	} else {
		p.step(entry, "func answer(n int) string {")
		p.inside(p.wholeBody)
	}
	p.following = false
	p.blank(1)
	p.line("func main() {")
	p.inside(func() {
		p.line(loop)
		p.inside(func() { p.line(printed) })
	})
}

// goHeading imports only the packages that the program uses, as Go demands.
func goHeading(p *printer) {
	looksAtDigits := slices.ContainsFunc(p.rules.functions, func(f function) bool {
		return slices.ContainsFunc(f.body.test.comparisons, func(c comparison) bool { return c.subject == hasDigits })
	})
	p.line("package main")
	p.blank(1)
	p.line("import (")
	p.indented(func() {
		p.line(`"fmt"`)
		if p.IsLazy() {
			p.line(`"iter"`)
		}
		p.line(`"strconv"`)
		if looksAtDigits {
			p.line(`"strings"`)
		}
	})
	p.line(")")
	p.blank(1)
}

func goTable(p *printer, s *statement) {
	if s.action == listAnswers {
		p.part(s, "table := [4]string{")
		p.entries(s, func(i int, answer string) string { return fmt.Sprintf("%d: %s,", i, answer) })
	} else {
		p.line("type pair struct{ first, second bool }")
		p.part(s, "table := map[pair]string{")
		// The padding lines the answers up, as gofmt does.
		p.entries(s, func(i int, answer string) string { return fmt.Sprintf("%-15s %s,", "{"+p.pair(i)+"}:", answer) })
	}
	p.line("}")
}
