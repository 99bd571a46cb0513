package painter

import (
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// A box is a number's cell on paper.

// Answer is what a sheet's key has written in a box. The zero value leaves the box empty.
type Answer struct {
	Pieces  []string // a line may break between these
	Size    float64  // of the font
	IsWords bool
}

// WordBox has its numeral in the corner, and room for an answer.
func WordBox(n int64, answer Answer) HTML {
	numeral, tag := core.Numeral(n), "span"
	if answer.IsWords {
		tag = "strong"
	}
	var written HTML
	if answer.Pieces != nil {
		style := "--size:" + strconv.FormatFloat(answer.Size, 'f', 2, 64)
		written = Element(tag, []Attribute{{"class", "written"}, {"style", style}}, Spans(answer.Pieces)...)
	}
	attributes := []Attribute{{"class", "box"}, {"data-n", numeral}, {"data-label", strings.Join(answer.Pieces, "")}}
	return Element("div", attributes, span("corner", Text(numeral)), written)
}

// ShapeBox has a large numeral. If m has any rules, it is shaded and has a black shape for each.
func ShapeBox(names say.Names, n int64, m core.Matches) HTML {
	numeral := core.Numeral(n)
	attributes := []Attribute{{"class", "box large"}, {"data-n", numeral}}
	if m != 0 {
		attributes = []Attribute{
			{"class", "box large shaded"}, {"data-n", numeral}, {"data-label", names.Game.Join(m)},
			{"role", "img"}, {"aria-label", numeral + ": " + names.Of(m)},
		}
	}
	var shapes []HTML
	for _, i := range m.Rules() {
		shapes = append(shapes, span("ink-shape "+RuleClass(i)))
	}
	return Element("div", attributes, span("large-numeral", Text(numeral)), div("ink-shapes", shapes...))
}

// BoxRow is one row of a sheet.
func BoxRow(boxes []HTML) HTML { return div("boxes", boxes...) }
