package sheet

import (
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/painter"
)

// boxesFor sizes the grid for the key, so that the worksheet has the same columns.
func boxesFor(s settings.Settings) boxes {
	content := painter.Content(s.Game, s.Range)
	if s.Task() != settings.Say {
		return shapeBoxes(s.Cols, content)
	}
	var labels []layout.Words
	for m := range s.Game.Count(s.Range) {
		if m != 0 {
			labels = append(labels, measureLabel(s.Game, m))
		}
	}
	return wordBoxes(s.Cols, content, labels)
}

func measureLabel(g core.Game, m core.Matches) layout.Words {
	return painter.Widths(painter.Pieces(g, m))
}

func boxRows(s settings.Settings, sizes boxes, part part) (rows []painter.HTML) {
	numeralSize := sizes.labelSize(layout.Words{painter.Content(s.Game, s.Range).NumeralEms})
	answers := map[core.Matches]painter.Answer{} // Each label is fitted once.
	for m := range s.Game.Count(s.Range) {
		if m != 0 {
			size := sizes.labelSize(measureLabel(s.Game, m))
			answers[m] = painter.Answer{Pieces: painter.Pieces(s.Game, m), Size: size, IsWords: true}
		}
	}
	var all []painter.HTML
	for i, m := range s.Game.MatchAll(s.Range) {
		n := s.Range.At(int64(i))
		switch task := s.Task(); {
		case task == settings.Say && part == worksheet:
			all = append(all, painter.WordBox(n, painter.Answer{}))
		case task == settings.Say && m == 0:
			all = append(all, painter.WordBox(n, painter.Answer{Pieces: []string{core.Numeral(n)}, Size: numeralSize}))
		case task == settings.Say:
			all = append(all, painter.WordBox(n, answers[m]))
		case task == settings.Colour && part == worksheet:
			all = append(all, painter.ShapeBox(s.Game, n, 0))
		default:
			all = append(all, painter.ShapeBox(s.Game, n, m))
		}
	}
	for row := range slices.Chunk(all, sizes.cols) {
		rows = append(rows, painter.BoxRow(row))
	}
	return rows
}
