package painter

import "regexp"

// Note is a remark at the foot of a cell, which marks the cell as wrong.
type Note struct {
	Kind   string // for the style sheet
	Text   string
	Spoken string // what screen readers say in place of the text
}

// unbroken matches what lies between the places where FizzBuzz, or Fizz Buzz, may break.
var unbroken = regexp.MustCompile(`\+?\p{Lu}*\P{Lu}*`)

// note draws a note. Text that cannot fit becomes an ellipsis.
func (p Painter) note(note Note) HTML {
	pieces, style := unbroken.FindAllString(note.Text, -1), ""
	if size := p.sizes.NoteSize(Widths(pieces)); size > 0 {
		style = "font-size:" + Px(size)
	} else {
		pieces = []string{"…"}
	}
	parts := []HTML{Span("unseen", Text(note.Spoken))}
	for _, piece := range pieces {
		parts = append(parts, Element("span", []Attribute{{"aria-hidden", "true"}}, Text(piece)))
	}
	return Element("span", []Attribute{{"class", "note"}, {"style", style}}, parts...)
}
