package sheet

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
)

func TestWrittenWordsStayWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		label := layout.Words(rapid.SliceOfN(rapid.Float64Range(0.1, 100), 1, 8).Draw(t, "label"))
		cols, count := rapid.IntRange(1, 100).Draw(t, "cols"), rapid.Int64Range(1, 1000).Draw(t, "count")
		numbers := core.Range{From: 1, To: count}
		b := wordBoxes(cols, numbers, layout.Content{NumeralEms: 2, Rules: len(label)}, []layout.Words{label})
		if size := b.labelSize(label); slices.Max(label)*size > b.width-padding+0.001 || 2*b.numeral > b.width {
			t.Fatalf("at size %v it overflows %+v", size, b)
		}
	})
}
