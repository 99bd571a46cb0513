package layout

import (
	"math"
	"testing"

	"fizzbuzz/app/internal/geometry"

	"pgregory.net/rapid"
)

func anyScroll(t *rapid.T) Scroll {
	return Scroll{
		Rows:      rapid.OneOf(rapid.Int64Range(1, 2e18+1), rapid.Int64Range(60_000, 300_000)).Draw(t, "rows"),
		RowHeight: float64(rapid.IntRange(30, 88).Draw(t, "height")),
		View:      float64(rapid.IntRange(200, 2000).Draw(t, "view")),
	}
}

func TestEveryRowCanBeRevealed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyScroll(t)
		for _, row := range rapid.SliceOfN(rapid.Int64Range(0, s.Rows-1), 1, 5).Draw(t, "rows to reveal") {
			s = s.Reveal(row)
			first, last := s.Visible()
			if !s.Shows(row) || row < first || row > last || last >= s.Rows || last-first > 74 {
				t.Fatalf("row %d: %+v draws %d to %d", row, s, first, last)
			}
		}
	})
}

func TestTheScrollbarReachesBothEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyScroll(t)
		s = s.Moved(s.Track())
		if !s.Shows(s.Rows - 1) {
			t.Fatalf("not at the end: %+v", s)
		}
		s = s.Moved(0)
		if s.Top() != 0 {
			t.Fatalf("not at the start: %+v", s)
		}
	})
}

func TestTheWheelSkipsNoRowAndNeverSticks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyScroll(t)
		s = s.To(rapid.Int64Range(0, s.Rows-1).Draw(t, "start"), 0)
		rows := rapid.SampledFrom([]int64{-40, 40}).Draw(t, "rows a turn")
		for range 3000 {
			before := s.Top()
			s = s.Moved(s.Y + float64(rows)*s.RowHeight)
			if s.Top() != before+rows && !s.Shows(0) && !s.Shows(s.Rows-1) {
				t.Fatalf("went from row %d to %d: %+v", before, s.Top(), s)
			}
		}
	})
}

func TestACellIsNeverNarrowerThanItsNumeral(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		space := geometry.Size{
			W: rapid.Float64Range(280, 3000).Draw(t, "width"), H: rapid.Float64Range(100, 2000).Draw(t, "height"),
		}
		cols := rapid.IntRange(1, 100).Draw(t, "cols")
		content := Content{NumeralEms: 0.6 * float64(rapid.IntRange(1, 20).Draw(t, "digits")), Rules: 2}
		c := Fill(space, cols, 10, content)
		if math.Round(c.Numeral) < SmallestText || c.Numeral*content.NumeralEms > c.W-2 {
			t.Fatalf("%+v", c)
		}
	})
}

func TestWordsBreakThenShrinkThenGo(t *testing.T) {
	c := Cells{Size: geometry.Size{W: 66, H: 52}, Numeral: 12, Word: 15}
	for want, ems := range map[float64][]float64{15: {2.5, 2.5}, 12: {5}, 11: {4, 4, 4}, 0: {20}} {
		if got := c.WordSize(ems, 2); got != want {
			t.Errorf("%v: got %v, want %v", ems, got, want)
		}
	}
}

func TestACardKeepsToItsBoundsAndClearOfItsAnchor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pixels := func(name string, low, high int) float64 { return float64(rapid.IntRange(low, high).Draw(t, name)) }
		right, bottom := pixels("right", 650, 2000), pixels("bottom", 300, 1000)
		bounds := geometry.Box{Left: 300, Top: 50, Right: right, Bottom: bottom}
		x, y := pixels("x", 300, int(bounds.Right)-40), pixels("y", 50, int(bounds.Bottom)-40)
		anchor := geometry.Box{Left: x, Top: y, Right: x + 40, Bottom: y + 40}
		p := Beside(anchor, bounds, geometry.Size{W: pixels("width", 200, 340), H: pixels("height", 80, 900)})
		apart := p.Left >= anchor.Right || p.Right <= anchor.Left || p.Top >= anchor.Bottom || p.Bottom <= anchor.Top
		inside := p.Left >= bounds.Left && p.Right <= bounds.Right && p.Top >= bounds.Top && p.Bottom <= bounds.Bottom
		if !apart || !inside || p.Bottom-p.Top < 80 {
			t.Fatalf("%v is beside %v in %v", p, anchor, bounds)
		}
	})
}
