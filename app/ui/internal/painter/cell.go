// Package painter draws the numbers' cells: on every screen, in the prerendered page, on paper and in a PNG.
// It writes HTML itself, since go-app makes a call to JavaScript for each element and each attribute.
package painter

import (
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// Painter draws cells of one size.
type Painter struct {
	names  say.Names
	face   settings.Face
	sizes  layout.Cells // zero in the prerendered page, where CSS alone decides
	labels map[core.Matches]label
}

// label is what all the cells that match the same rules have in common.
type label struct {
	text        string
	bands, word HTML
}

// New returns a painter for one render.
func New(names say.Names, face settings.Face, sizes layout.Cells) Painter {
	return Painter{names, face, sizes, map[core.Matches]label{}}
}

// Side is how much of a cell's answer shows.
type Side uint8

// The sides.
const (
	FaceUp   Side = iota
	FaceDown      // nothing that depends on the answer
	Coloured      // the colours that a pupil has given it, and no label
)

// Cell is one number, as a screen wants it drawn.
type Cell struct {
	N          int64
	Matches    core.Matches
	Side       Side
	Blank      bool // its numeral is left to screen readers
	Ringed     bool
	Class      string
	Attributes []Attribute
	Note       *Note
}

// Add gives the cell another attribute.
func (c *Cell) Add(name, value string) { c.Attributes = append(c.Attributes, Attr(name, value)) }

// SetCursor shows that the keyboard is on this cell, and returns the cell's id.
// The id changes as the cursor moves, which is what screen readers notice.
func (c *Cell) SetCursor() (id string) {
	id = "cell-" + core.Numeral(c.N)
	c.Add("id", id)
	c.Class += " cursor"
	return id
}

// RuleClass gives an element rule i's colour and shape.
func RuleClass(i int) string { return "rule-" + strconv.Itoa(i) }

// Cell draws a cell.
func (p Painter) Cell(c Cell) HTML {
	numeral := core.Numeral(c.N)
	class, answer, inside := "cell plain", numeral, p.numeral(numeral, c.Blank)
	switch label := p.label(c.Matches); {
	case c.Side == FaceDown:
		class = "cell plain hidden"
	case c.Matches != 0 && c.Side == Coloured:
		class, inside = "cell", label.bands+Span("text", inside)
	case c.Matches != 0:
		class, answer, inside = "cell", label.text, label.bands+Span("text", inside, label.word)
	}
	if c.Side == FaceUp {
		c.Add("data-label", answer)
	}
	if c.Ringed {
		c.Add("data-ring", "true")
		c.Add("aria-description", say.Text("Ringed"))
	}
	if c.Note != nil {
		class += " fault"
		inside += p.note(*c.Note)
		c.Add("aria-invalid", "true")
		c.Add("data-fault", c.Note.Kind)
	}
	class = strings.TrimSpace(class + " " + c.Class)
	common := []Attribute{{"class", class}, {"role", "gridcell"}, {"data-n", numeral}}
	return Element("div", append(common, c.Attributes...), inside)
}

func (p Painter) numeral(numeral string, blank bool) HTML {
	if blank || p.face == settings.Neither {
		return Span("numeral unseen", Text(numeral))
	}
	return Span("numeral", Text(numeral))
}

func (p Painter) label(m core.Matches) label {
	if _, known := p.labels[m]; !known && m != 0 {
		var bands HTML
		for _, i := range m.Rules() {
			bands += Span("band " + RuleClass(i))
		}
		p.labels[m] = label{p.names.Game.Join(m), bands, p.word(m)}
	}
	return p.labels[m]
}

// word draws a label, which may break between its words. One that cannot fit,
// or is not wanted, is left to screen readers.
func (p Painter) word(m core.Matches) HTML {
	if p.names.NoWords {
		return Span("word unseen", Text(p.names.Of(m)))
	}
	pieces, class, style := Pieces(p.names.Game, m), "word", ""
	if size := p.wordSize(m); p.face != settings.Words || size == 0 && p.sizes.W > 0 {
		class = "word unseen"
	} else if size != p.sizes.Word {
		style = "--word:" + Px(size)
	}
	attributes := []Attribute{{"class", class}, {"style", style}}
	if len(pieces) == 1 {
		return Element("span", attributes, Text(pieces[0]))
	}
	return Element("span", attributes, Spans(pieces)...)
}

// wordSize returns the font size for the label of m, or 0 if it cannot fit.
func (p Painter) wordSize(m core.Matches) float64 {
	return p.sizes.WordSize(Widths(Pieces(p.names.Game, m)), m.Len())
}
