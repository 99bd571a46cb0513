package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/painter"
)

// CellAt is the cell of the number at index i, which matches m, with whatever lies on it.
// Every picture gets its cells here, so all of them hide and ring the same numbers.
func CellAt(s settings.Settings, i int64, m core.Matches) painter.Cell {
	cell := painter.Cell{N: s.Range.At(i), Matches: m}
	cell.Ringed = s.IsRinged(cell.N)
	if !s.IsFaceUp(i) {
		cell.Side, cell.Matches, cell.Blank = painter.FaceDown, 0, s.NoNumerals
		return cell
	}
	if s.Chosen.OK && s.Chosen.Value != m {
		cell.Class = "faded"
	}
	if s.Marked == settings.Some(cell.N) {
		cell.Add("aria-selected", "true")
	}
	return cell
}

// CellsFrom returns up to count cells, starting at index first.
func CellsFrom(s settings.Settings, first, count int64) (cells []painter.Cell) {
	for k, m := range s.Game.MatchAll(s.Range.Slice(first, count)) {
		cells = append(cells, CellAt(s, first+int64(k), m))
	}
	return cells
}

// FaceUp returns what a face-up cell shows. With Numerals off, a card that is turned up still shows its numeral.
func FaceUp(s settings.Settings) settings.Face {
	if s.Cards.Dealt {
		return min(s.Face(), settings.Numbers)
	}
	return s.Face()
}

// Announcement tells a screen reader what the last step showed, while answers are hidden.
func Announcement(s settings.Settings) app.UI {
	i, answered := s.Latest(), s.IsFaceUp(s.Latest())
	if s.View == settings.Spotlight {
		i, answered = s.InSpotlight()
	}
	n := s.Range.At(i)
	text := say.Text("{n} is hidden", core.Numeral(n))
	if answered {
		text = Fact(s, n)
	}
	return If(s.Cards.Dealt, app.P().Class("unseen").Role("status").Text(text))
}

// Fact gives the answer for n in a sentence, which lacks its full stop.
func Fact(s settings.Settings, n int64) string {
	if s.IsSpelt(n) {
		return say.Text("{n} is {answer}", core.Numeral(n), say.Name(n))
	}
	return s.Names().Fact(n)
}
