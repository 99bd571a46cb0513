package ways

import (
	"fmt"
	"strconv"
)

var python = language{
	name: "Python", keywords: "and def elif else for from if import in not or return yield",
	indent: "    ", yes: "True", no: "False", functions: [2]string{"fits_first", "fits_second"},
	and: " and ", or: " or ", not: "not ", equal: " == ", unequal: " != ", modulo: " % ", contains: "%s in str(n)",
	texts: map[source]string{
		numeral: "str(n)", theWord: "word", listedAnswer: "table[index]", tabledAnswer: "table[(first, second)]",
	},
	statements: map[action]string{
		branch: "if %s:", otherwise: "else:",
		startWord: "word = %s", setWord: "word = %s", addToWord: "word += %s",
		startIndex: "index = %d", addToIndex: "index += %d",
		keepFirst: "first = %s", keepSecond: "second = %s",
		give: "return %s", giveOutcome: "return %s", yield: "yield %s",
	},
	firstOption: "if %s:", nextOption: "elif %s:",
	quote:     strconv.Quote, // Python reads every escape that this writes.
	remainder: func(n, divisor int64) int64 { return (n%divisor + divisor) % divisor },
	table:     pythonTable,
	program:   pythonProgram,
}

func pythonProgram(p *printer) {
	if p.IsLazy() {
		p.line("from collections.abc import Iterator")
		p.blank(2)
	}
	p.following = true
	p.ruleFunctions("def %s(n: int) -> bool:", 2)
	loop, printed := "for number in %s:", "print(answer(number))"
	if p.IsLazy() {
		loop, printed = "for answer in answers(%s):", "print(answer)"
		p.part(entry, "def answers(numbers: range) -> Iterator[str]:")
		p.inside(func() {
			p.step(entry, "for n in numbers:")
			p.inside(p.wholeBody)
		})
	} else {
		p.step(entry, "def answer(n: int) -> str:")
		p.inside(p.wholeBody)
	}
	p.following = false
	p.blank(2)
	p.line(fmt.Sprintf(loop, pythonRange(p)))
	p.inside(func() { p.line(printed) })
}

// pythonRange ends one past the last number, since a range stops before its end.
func pythonRange(p *printer) string {
	switch from, to, stride := p.numbers.From, p.numbers.To, p.numbers.Stride(); {
	case stride == 1:
		return fmt.Sprintf("range(%d, %d)", from, to+1)
	case stride > 0:
		return fmt.Sprintf("range(%d, %d, %d)", from, to+1, stride)
	default:
		return fmt.Sprintf("range(%d, %d, %d)", from, to-1, stride)
	}
}

func pythonTable(p *printer, s *statement) {
	if s.action == listAnswers {
		p.part(s, "table = [")
		p.entries(s, func(i int, answer string) string { return fmt.Sprintf("%s,  # %d", answer, i) })
		p.line("]")
		return
	}
	p.part(s, "table = {")
	p.entries(s, func(i int, answer string) string { return fmt.Sprintf("(%s): %s,", p.pair(i), answer) })
	p.line("}")
}
