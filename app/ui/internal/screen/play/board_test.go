package play

import (
	"testing"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
)

func TestABoardNeverScrollsSideways(t *testing.T) {
	phone, laptop := geometry.Size{W: 344, H: 400}, geometry.Size{W: 900, H: 600}
	for _, c := range []struct {
		space        geometry.Size
		wanted, cols int
		ems          float64
	}{
		{phone, 10, 10, 2}, {phone, 15, 10, 2}, {phone, 1, 10, 2}, {phone, 10, 2, 13},
		{laptop, 15, 15, 2}, {laptop, 100, 10, 2},
	} {
		cells, cols := arrange(c.space, c.wanted, 100, layout.Content{NumeralEms: c.ems, Rules: 2})
		if cols != c.cols || cells.W*float64(cols) > c.space.W+0.01 || cells.H < 26 {
			t.Errorf("%+v: got %d columns of %+v", c, cols, cells)
		}
	}
}
