package ways

import (
	"fmt"
	"slices"
	"strings"

	"fizzbuzz/app/core"
)

// Listing is a whole program in one language.
type Listing []Line

// Line is one line of a listing.
type Line struct {
	Source   string
	Followed bool // it is in a function that a number is followed through

	of    *statement // the line runs when this does
	shows bool       // of that statement's lines, this one shows the step
}

// Listing writes the program in a language.
func (p Program) Listing(syntax Syntax) Listing {
	out := printer{Program: p, language: languages[syntax]}
	out.program(&out)
	return out.lines
}

// String returns the listing as a file would hold it.
func (l Listing) String() string {
	var file strings.Builder
	for _, line := range l {
		file.WriteString(line.Source + "\n")
	}
	return file.String()
}

// Ran reports whether the line ran.
func (l Line) Ran(t Trace) bool {
	return slices.ContainsFunc(t.Steps, func(s Step) bool { return s.of == l.of })
}

// Shows reports whether a step's working belongs beside the line.
func (l Line) Shows(s Step) bool { return l.shows && s.of == l.of }

// Step returns the step that belongs beside the line, if the trace has one.
func (l Line) Step(t Trace) (step Step, shows bool) {
	if i := slices.IndexFunc(t.Steps, l.Shows); i >= 0 {
		return t.Steps[i], true
	}
	return Step{}, false
}

// printer has what the three languages write alike.
type printer struct {
	Program
	*language
	lines     Listing
	depth     int
	following bool
}

// line writes a line that is no step.
func (p *printer) line(source string) { p.part(nil, source) }

// part writes a line that runs with a statement, and shows no working.
func (p *printer) part(of *statement, source string) {
	p.lines = append(p.lines, Line{Source: strings.Repeat(p.indent, p.depth) + source, Followed: p.following, of: of})
}

// step writes the line that shows a statement's working.
func (p *printer) step(of *statement, source string) {
	p.part(of, source)
	p.lines[len(p.lines)-1].shows = true
}

// inside writes some lines one level further in, and then whatever ends a block.
func (p *printer) inside(write func()) {
	p.indented(write)
	p.endBlock()
}

func (p *printer) indented(write func()) {
	p.depth++
	write()
	p.depth--
}

func (p *printer) endBlock() {
	if p.end != "" {
		p.line(p.end)
	}
}

// ruleFunctions writes each rule's own function. The heading has a gap for its name, and some blank lines follow it.
func (p *printer) ruleFunctions(heading string, blankLines int) {
	for _, f := range p.rules.functions {
		p.part(f.body, fmt.Sprintf(heading, p.functions[f.position]))
		p.inside(func() { p.statement(f.body) })
		p.blank(blankLines)
	}
}

func (p *printer) blank(lines int) { p.lines = append(p.lines, make(Listing, lines)...) }

func (p *printer) wholeBody() { p.block(p.body) }

func (p *printer) block(body []*statement) {
	for _, s := range body {
		p.statement(s)
	}
}

func (p *printer) statement(s *statement) {
	format := p.statements[s.action]
	switch s.action {
	case branch:
		p.step(s, fmt.Sprintf(format, p.test(s.test)))
		p.inside(func() { p.block(s.body) })
	case chain:
		p.chain(s.body)
	case startIndex, addToIndex:
		p.step(s, fmt.Sprintf(format, s.number))
	case keepFirst, keepSecond, giveOutcome:
		p.step(s, fmt.Sprintf(format, p.test(s.test)))
	case listAnswers, tableAnswers:
		p.table(p, s)
	default:
		p.steps(s, fmt.Sprintf(format, p.text(s.text)))
	}
}

// steps is [printer.step] for a statement that may take several lines.
func (p *printer) steps(of *statement, source string) {
	lines := strings.Split(source, "\n")
	p.step(of, lines[0])
	for _, line := range lines[1:] {
		p.line(line)
	}
}

func (p *printer) chain(options []*statement) {
	if opening := p.statements[chain]; opening != "" {
		p.line(opening)
	}
	format := p.firstOption
	for _, option := range options {
		if option.action == otherwise {
			p.line(p.statements[otherwise])
		} else {
			p.step(option, fmt.Sprintf(format, p.test(option.test)))
		}
		p.indented(func() { p.block(option.body) })
		format = p.nextOption
	}
	p.endBlock()
}

// entries writes the four rows of a table. The first has the numeral, so it shows the working.
func (p *printer) entries(of *statement, row func(i int, answer string) string) {
	p.indented(func() {
		answers := p.rules.answers()
		p.step(of, row(0, p.text(answers[0])))
		for i := 1; i < len(answers); i++ {
			p.part(of, row(i, p.text(answers[i])))
		}
	})
}

// pair writes the outcomes that lead to a table's entry.
func (p *printer) pair(i int) string { return p.truth(pairs[i][0]) + ", " + p.truth(pairs[i][1]) }

func (p *printer) text(t text) string {
	if t.source == literal {
		return p.quote(t.literal)
	}
	return p.texts[t.source]
}

func (p *printer) test(t test) string {
	var parts []string
	for _, c := range t.comparisons {
		parts = append(parts, p.comparison(c))
	}
	if t.either {
		return strings.Join(parts, p.or)
	}
	return strings.Join(parts, p.and)
}

func (p *printer) comparison(c comparison) string {
	is, not := p.equal, ""
	if c.not {
		is, not = p.unequal, p.not
	}
	switch c.subject {
	case isMultiple:
		return "n" + p.modulo + core.Numeral(c.condition.Divisor) + is + "0"
	case hasDigits:
		return fmt.Sprintf(p.contains, p.quote(c.condition.Digits))
	case fitsRule:
		return not + p.functions[c.function.position] + "(n)"
	}
	return "word" + is + `""`
}

// counting writes the last two parts of a for loop in Go or JavaScript, which goes as far as end.
func (p *printer) counting(end string) string {
	switch stride := p.numbers.Stride(); {
	case stride == 1:
		return "n <= " + end + "; n++"
	case stride == -1:
		return "n >= " + end + "; n--"
	case stride > 0:
		return fmt.Sprintf("n <= %s; n += %d", end, stride)
	default:
		return fmt.Sprintf("n >= %s; n -= %d", end, -stride)
	}
}
