package painter

import (
	"regexp"

	"fizzbuzz/app/internal/checker"
)

// unbroken matches what lies between the places where FizzBuzz, or Fizz Buzz, may break.
var unbroken = regexp.MustCompile(`\+?\p{Lu}*\P{Lu}*`)

// printed draws what a program printed for a number. Text that cannot fit is a tap away.
func (p Painter) printed(fault checker.Fault) HTML {
	got := fault.Got
	if fault.Kind == checker.Extra {
		got = "+" + got
	}
	if got == "" {
		return standIn("—", " but nothing was printed")
	}
	pieces := unbroken.FindAllString(got, -1)
	size := p.sizes.PrintedSize(Widths(pieces))
	if size == 0 {
		return standIn("…", " but got "+got)
	}
	children := append([]HTML{span("unseen", " but got ")}, Spans(pieces)...)
	return Element("span", []Attribute{{"class", "printed"}, {"style", "font-size:" + Px(size)}}, children...)
}

// standIn shows a sign, and gives screen readers the words.
func standIn(sign, spoken string) HTML {
	shown := Element("span", []Attribute{{"aria-hidden", "true"}}, Text(sign))
	return span("printed", shown, span("unseen", Text(spoken)))
}
