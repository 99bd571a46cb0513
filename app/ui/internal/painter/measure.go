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

// TextWidth measures bold text at a font size of 1, with the page's probe.
func TextWidth(text string) float64 {
	const probeSize, mostKept, leastWidth = 16, 1000, 0.1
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

// Widths measures each of some texts.
func Widths(texts []string) (widths layout.Words) {
	for _, text := range texts {
		widths = append(widths, TextWidth(text))
	}
	return widths
}

// Content measures what the cells of these numbers must have room for.
func Content(g core.Game, numbers core.Range) layout.Content {
	widest := 0.0
	for _, n := range []int64{numbers.From, numbers.At(numbers.Len() - 1)} {
		zeros := strings.Map(func(r rune) rune { return min(r, '0') }, core.Numeral(n))
		widest = max(widest, TextWidth(zeros))
	}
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
