package painter

import (
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/ui/internal/browser"
)

// Px writes a length for CSS.
func Px(length float64) string { return strconv.FormatFloat(length, 'f', 3, 64) + "px" }

var textWidths = map[string]float64{}

// TextWidth measures bold text at a font size of 1, with the page's probe. Measuring makes the browser lay the
// page out, so the widths are kept. All digits are as wide as 0, so a new number seldom needs measuring.
func TextWidth(text string) float64 {
	const probeSize, mostKept, leastWidth = 16, 1000, 0.1
	text = strings.Map(digitAsZero, text)
	if width, known := textWidths[text]; known {
		return width
	}
	if len(textWidths) == mostKept {
		clear(textWidths)
	}
	width := browser.ByID("probe").WidthWith(text) / probeSize
	if width == 0 { // A page that is not shown measures nothing, so this is not kept.
		return leastWidth
	}
	textWidths[text] = max(width, leastWidth)
	return textWidths[text]
}

func digitAsZero(r rune) rune {
	if '0' <= r && r <= '9' {
		return '0'
	}
	return r
}

// Widths measures each of some texts.
func Widths(texts []string) (widths layout.Words) {
	for _, text := range texts {
		widths = append(widths, TextWidth(text))
	}
	return widths
}

// Content measures what the cells of these numbers must have room for.
func Content(g core.Game, numbers core.Range) layout.Content {
	widest := max(TextWidth(core.Numeral(numbers.From)), TextWidth(core.Numeral(numbers.At(numbers.Len()-1))))
	return layout.Content{NumeralEms: widest, Rules: g.RulesOn().Len()}
}

// Pieces returns a label's words, each with the separator that follows it.
func Pieces(g core.Game, m core.Matches) []string {
	words := g.Words(m)
	for i := range len(words) - 1 {
		words[i] += g.Sep
	}
	return words
}
