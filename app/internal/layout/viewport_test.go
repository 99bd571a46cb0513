package layout_test

import (
	"testing"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
)

func TestKeysMoveWithinTheTable(t *testing.T) {
	table := layout.Table{Count: 95, PerRow: 10, RowsPerPage: 3}
	for _, c := range []struct {
		from int64
		key  string
		want int64
	}{
		{0, "Left", 0}, {9, "Right", 10}, {4, "Up", 4}, {4, "Down", 14}, {88, "Down", 94}, {91, "Down", 91},
		{5, "PageDown", 35}, {5, "PageUp", 0}, {50, "Home", 0}, {50, "End", 94}, {50, "X", 50},
	} {
		got, moves := table.Move(c.from, c.key)
		if got != c.want || moves != (c.key != "X") {
			t.Errorf("%s from %d: got %d, %v; want %d", c.key, c.from, got, moves, c.want)
		}
	}
}

func TestTheViewportFollowsTheUserAndTheLink(t *testing.T) {
	var v layout.Viewport
	arrange := func(cols int, top int64) {
		cells := func(core.Range) layout.Cells { return layout.Cells{Size: geometry.Size{W: 50, H: 50}} }
		v.Arrange(core.Range{From: 1, To: 10_000}, cols, top, cells, geometry.Size{W: 500, H: 500})
	}
	expect := func(after string, top int64, x, y float64) {
		t.Helper()
		if v.Top != top || v.X != x || v.Scroll.Y != y {
			t.Errorf("after %s: top %d at %v, %v; want %d at %v, %v", after, v.Top, v.X, v.Scroll.Y, top, x, y)
		}
	}
	arrange(10, 200)
	expect("opening a link", 200, 0, 1000)
	v.Follow(0, 1510)
	arrange(10, 300)
	expect("scrolling", 300, 0, 1510)
	arrange(20, 300)
	expect("new columns", 300, 0, 750)
	arrange(20, 0)
	expect("Back", 0, 0, 0)
	v.JumpTo(1019)
	expect("a jump", 960, 500, 2400)
	if !v.Shows(1019) || v.Shows(0) {
		t.Error("the jump did not bring its cell into view")
	}
}

func TestCellsSuitTheNumbersInViewAndDoNotFlicker(t *testing.T) {
	numbers, space := core.Range{From: 1, To: core.Limit}, geometry.Size{W: 700, H: 680}
	content := func(r core.Range) layout.Content {
		return layout.Content{NumeralEms: 0.6 * float64(len(core.Numeral(r.To)))}
	}
	var v layout.Viewport
	v.Arrange(numbers, 10, 0, func(inView core.Range) layout.Cells {
		return layout.Fill(space, 10, 10, content(inView))
	}, space)
	expect := func(where string, width float64) {
		t.Helper()
		if want := (geometry.Size{W: width, H: 68}); v.Cells.Size != want {
			t.Errorf("%s: cells of %v, want %v", where, v.Cells.Size, want)
		}
	}
	expect("at the start", 70)
	v.JumpTo(1e12 - 150)
	expect("among twelve digits", 93)
	v.Follow(0, v.Scroll.Y+600)
	expect("with thirteen in view", 100)
	v.Follow(0, v.Scroll.Y-600)
	expect("back a little", 100)
	v.JumpTo(0)
	expect("at the start again", 70)
}
