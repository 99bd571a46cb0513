package layout

import "math"

// Browsers cap an element's height near 2^24 px, which a long range passes by
// far. So the grid scrolls over a track of limited height, and the track is a
// window onto the rows. A short scroll moves along the track, pixel for pixel.
// A long one can only be the scrollbar, and moves the window in proportion.
const (
	maxTrack = 6e6
	longMove = 4000
	// Within this distance of either end, the track shows the range's own end.
	margin = 2e5
)

// Scroll is a position in a list of rows of any length.
type Scroll struct {
	Rows      int64
	RowHeight float64
	View      float64 // the height that can be seen
	Base      int64   // the row at the top of the track
	Y         float64 // the element's scrollTop
}

func (s Scroll) trackRows() int64 { return min(s.Rows, int64(maxTrack/s.RowHeight)) }
func (s Scroll) maxBase() int64   { return s.Rows - s.trackRows() }
func (s Scroll) maxY() float64    { return max(s.Track()-s.View, 0) }

// Track returns the height of the scrolled element.
func (s Scroll) Track() float64 { return float64(s.trackRows()) * s.RowHeight }

// Offset returns how far down the track a row is.
func (s Scroll) Offset(row int64) float64 { return float64(row-s.Base) * s.RowHeight }

// Top returns the first row that is mostly in view.
func (s Scroll) Top() int64 { return s.Base + int64(math.Round(s.Y/s.RowHeight)) }

// spareRows are drawn above and below those in view, since the browser scrolls before the page hears of it.
const spareRows = 3

// Visible returns the rows to draw, first to last: those in view, and the spare ones.
func (s Scroll) Visible() (first, last int64) {
	first = max(int64(s.Y/s.RowHeight)-spareRows, 0)
	last = min(int64((s.Y+s.View)/s.RowHeight)+spareRows, s.trackRows()-1)
	return s.Base + first, s.Base + last
}

// Moved follows the element to a new scrollTop. If the result has another Y,
// the element must be moved there; the rows in view stay the same.
func (s Scroll) Moved(y float64) Scroll {
	long := math.Abs(y-s.Y) > longMove
	s.Y = Clamp(y, 0, s.maxY())
	switch {
	case s.maxBase() == 0:
	case long:
		share := Clamp((s.Y-margin)/(s.maxY()-2*margin), 0, 1)
		s.Base = min(int64(share*float64(s.maxBase())), s.maxBase())
		if share == 1 {
			s.Base = s.maxBase() // which a float cannot hold exactly
		}
	case s.Y < margin/2 && s.Base > 0, s.Y > s.maxY()-margin/2 && s.Base < s.maxBase():
		// The track would run out before the rows do.
		top := s.Top()
		return s.To(top, s.Y-s.Offset(top))
	}
	return s
}

// To puts the top of the view some pixels below the top of a row, as nearly as
// the ends allow.
func (s Scroll) To(row int64, pixels float64) Scroll {
	y := margin + float64(row)/float64(s.Rows)*(s.maxY()-2*margin)
	s.Base = min(max(row-int64(y/s.RowHeight), 0), s.maxBase())
	s.Y = Clamp(s.Offset(row)+pixels, 0, s.maxY())
	return s
}

// Shows reports whether the whole of a row is in view.
func (s Scroll) Shows(row int64) bool {
	return s.Offset(row) >= s.Y-1 && s.Offset(row+1) <= s.Y+s.View+1
}

// Reveal scrolls as little as it takes to show a row.
func (s Scroll) Reveal(row int64) Scroll {
	switch {
	case s.Shows(row):
		return s
	case s.Offset(row) < s.Y:
		return s.To(row, 0)
	}
	return s.To(row, s.RowHeight-s.View)
}
