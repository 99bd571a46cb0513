package painter

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/picture"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/browser"
)

// shapes are the rules' shapes, as SVG paths in a box of 100 by 100. The style sheet repeats them.
var shapes = [core.MaxRules]string{
	"M0 50a50 50 0 0 0 100 0a50 50 0 0 0-100 0",
	"M50 0L100 100H0z",
	"M6 6H94V94H6z",
	"M50 0L100 50L50 100L0 50z",
	"M34 0H66V34H100V66H66V100H34V66H0V34H34z",
	"M0 0H100L50 100z",
	"M0 0H100L0 100H100z",
	"M0 32H100V68H0z",
}

// SavePNG saves the numbers as a grid, about 2,400 pixels across. If a row of the legend is chosen, the rest are faded.
// It reports whether the browser could make the picture.
func (p Painter) SavePNG(name string, numbers core.Range, cols int, chosen settings.Maybe[core.Matches]) bool {
	c := p.sizes
	size := geometry.Size{W: c.W * float64(cols), H: c.H * float64(layout.Rows(numbers, cols))}
	drawing := browser.NewDrawing(size, max(2400/size.W, 1), "#d5d3cd")
	for i, m := range p.names.Game.MatchAll(numbers) {
		x, y := float64(i%cols)*c.W, float64(i/cols)*c.H
		box := geometry.Box{Left: x + 1, Top: y + 1, Right: x + c.W - 1, Bottom: y + c.H - 1}
		drawing.Fill(box, "#fff")
		p.drawBands(drawing, m, box)
		p.drawText(drawing, numbers.At(int64(i)), m, box)
		if chosen.OK && chosen.Value != m {
			drawing.Fill(box, "#fffc")
		}
	}
	return drawing.Save(name)
}

// drawBands draws a band for each rule, with its shape where the style sheet puts it.
func (p Painter) drawBands(d browser.Drawing, m core.Matches, box geometry.Box) {
	width := (box.Right - box.Left) / float64(m.Len())
	side := min(p.sizes.Shape(), width)
	if p.face == settings.Neither {
		side = min(0.28*min(p.sizes.W, p.sizes.H), width)
	}
	margin := min(0.6*side, (width-side)/2)
	for k, i := range m.Rules() {
		band := box
		band.Left += width * float64(k)
		d.Fill(band, picture.RuleColours[i].String())
		corner := geometry.Point{X: band.Left + (width-side)/2, Y: box.Top + 0.55*side}
		switch {
		case p.face == settings.Neither:
			corner.Y = (box.Top + box.Bottom - side) / 2
		case k == 0:
			corner.X = box.Left + margin
		case k == m.Len()-1:
			corner.X = box.Right - margin - side
		}
		d.FillShape(shapes[i], corner, side)
	}
}

// drawText centres the numeral, with the lines of its label below it.
func (p Painter) drawText(d browser.Drawing, n int64, m core.Matches, box geometry.Box) {
	if p.face == settings.Neither {
		return
	}
	lines, size := p.labelLines(m)
	height := p.sizes.Numeral + float64(len(lines))*size*layout.Leading
	top := (box.Top + p.sizes.ShapeRoom(m.Len()) + box.Bottom - height) / 2
	const toMiddle = 0.56 // of the font size; a canvas sets digits a little higher than the page does
	at := geometry.Point{X: (box.Left + box.Right) / 2, Y: top + toMiddle*p.sizes.Numeral}
	d.Write(core.Numeral(n), at, p.sizes.Numeral)
	for i, line := range lines {
		at.Y = top + p.sizes.Numeral + (float64(i)+toMiddle)*size*layout.Leading
		d.Write(line, at, size)
	}
}

// labelLines breaks the label of m as a cell does. It returns no lines if the cell shows no word.
func (p Painter) labelLines(m core.Matches) (lines []string, size float64) {
	if m == 0 || p.face != settings.Words || p.wordSize(m) == 0 {
		return nil, 0
	}
	size = p.wordSize(m)
	for _, piece := range Pieces(p.names.Game, m) {
		if last := len(lines) - 1; last >= 0 && TextWidth(lines[last]+piece)*size <= p.sizes.WordWidth() {
			lines[last] += piece
		} else {
			lines = append(lines, piece)
		}
	}
	return lines, size
}
