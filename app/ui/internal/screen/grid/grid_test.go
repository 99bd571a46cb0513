package grid

import (
	"testing"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/state/statetest"
)

func TestThePictureHoldsEveryRowInView(t *testing.T) {
	for query, want := range map[string]string{
		"": "1 to 100", "to=1e6&at=501": "501 to 600", "to=1000&cols=30": "1 to 420", "to=7": "1 to 7",
	} {
		p := statetest.Open(query).Do(state.With(state.Resize, geometry.Size{W: 1032, H: 688}))
		if got := pictureOf(p.Scene).Numbers.String(); got != want {
			t.Errorf("?%s: got %s, want %s", query, got, want)
		}
	}
}
