// Package picture draws a range as pixels, one small square for each number.
package picture

import (
	"math"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
)

const (
	// MaxNumbers is the most that one picture holds.
	MaxNumbers = 1_000_000
	// maxRows keeps a narrow picture within the tallest canvas that browsers allow.
	maxRows = 8000
)

// Page is the part of a range that is drawn at one time.
type Page struct {
	Numbers     core.Range
	First       int64 // index of its first number in the whole range
	Size        int64 // numbers on a full page
	Width, Rows int
}

// PageAt returns the page of r that holds index i. A width of 0 makes the
// picture roughly square.
func PageAt(r core.Range, width int, i int64) Page {
	if width == 0 {
		width = int(math.Ceil(math.Sqrt(float64(min(r.Len(), MaxNumbers)))))
	}
	p := Page{Width: width, Size: int64(width * min(MaxNumbers/width, maxRows))}
	if r.Len() <= min(MaxNumbers, int64(width*maxRows)) {
		p.Size = r.Len() // its last row may be short
	}
	p.First = i / p.Size * p.Size
	p.Numbers = r.Slice(p.First, p.Size)
	p.Rows = (int(p.Numbers.Len()) + width - 1) / width
	return p
}

// IsTall reports whether the page is a narrow strip.
func (p Page) IsTall() bool { return p.Rows > 2*p.Width }

// Square returns the side of a number's square, in pixels, for a space of that
// many pixels. If the whole picture cannot fit, it is left to scroll.
func (p Page) Square(width, height int) int {
	side := min(width/p.Width, height/p.Rows)
	if p.IsTall() { // It is kept wide enough to read.
		side = max(side, min(width/p.Width, 6))
	}
	return min(max(side, 1), 200)
}

// Look is how a page is drawn, on the screen or in a file.
type Look struct {
	Page   Page
	Side   int                          // of a square, in pixels. At 1 it has a solid colour, and no bands.
	Chosen settings.Maybe[core.Matches] // the others are faded
}

// Size returns the picture's width and height in pixels.
func (l Look) Size() (width, height int) { return l.Page.Width * l.Side, l.Page.Rows * l.Side }

// Paint returns the pixels for the page's matches, leaving out the rules that are not on.
// It may write over spare, which can be nil.
func (l Look) Paint(matches []core.Matches, on core.Matches, spare []byte) []byte {
	palette := NewPalette(on)
	if l.Chosen.OK {
		palette.Fade(l.Chosen.Value)
	}
	if l.Side == 1 {
		for m := range palette {
			palette[m] = palette[core.Matches(m)&on]
		}
		return Solid(matches, palette, spare)
	}
	return Bands(matches, on, palette, l.Page, l.Side)
}

// Match works out the matches of a page's numbers in slices. After each it
// tells carryOn how many are done, and returns nil if that says no.
func Match(page core.Exercise, carryOn func(done int64) bool) []core.Matches {
	const slice = 1 << 13
	matches := make([]core.Matches, 0, page.Range.Len())
	for i := int64(0); i < page.Range.Len(); i += slice {
		matches = append(matches, page.Game.MatchAll(page.Range.Slice(i, slice))...)
		if !carryOn(int64(len(matches))) {
			return nil
		}
	}
	return matches
}

// Banded reports whether squares of that side have room for a band of each of
// the rules that are on.
func Banded(side int, on core.Matches) bool {
	return side >= max(10, 3*on.Len())
}

// Solid returns one pixel for each number. They are the same whatever the
// width: only where the rows break differs.
// It uses the room in spare, if there is enough.
func Solid(matches []core.Matches, p *Palette, spare []byte) []byte {
	pixels := spare
	if len(pixels) != 4*len(matches) {
		pixels = make([]byte, 4*len(matches))
	}
	for i, m := range matches {
		*(*Colour)(pixels[4*i:]) = p[m]
	}
	return pixels
}

// Bands returns the page's pixels with a square of that side for each number,
// and in it a band for each matching rule that is on.
// A square is as opaque as its colour
// in the palette, and a pixel's gap parts it from the next.
func Bands(matches []core.Matches, on core.Matches, p *Palette, page Page, side int) []byte {
	stride := 4 * page.Width * side
	pixels := make([]byte, stride*page.Rows*side)
	for i, m := range matches {
		bands := bandsOf(m&on, p)
		corner := i/page.Width*side*stride + i%page.Width*side*4
		top := pixels[corner : corner+4*(side-1)]
		for x := range side - 1 {
			*(*Colour)(top[4*x:]) = bands[x*len(bands)/(side-1)]
		}
		for y := 1; y < side-1; y++ {
			copy(pixels[corner+y*stride:], top)
		}
	}
	return pixels
}

func bandsOf(m core.Matches, p *Palette) (bands []Colour) {
	for rule, colour := range RuleColours {
		if m.Has(rule) {
			colour[3] = p[m][3]
			bands = append(bands, colour)
		}
	}
	if m == 0 {
		return []Colour{{0x88, 0x88, 0x88, max(p[0][3], 0x20)}}
	}
	return bands
}
