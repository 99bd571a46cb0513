package sheet

import (
	"fmt"
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/painter"
)

// asksForWords reports whether the pupil writes in the boxes. Otherwise they are for shapes.
func asksForWords(s settings.Settings) bool { return s.Task() == settings.Say && !s.NoWords }

// boxesFor sizes the grid for the key, so that the worksheet has the same columns.
func boxesFor(s settings.Settings) boxes {
	content := painter.Content(s.Game, s.Range)
	if !asksForWords(s) {
		return shapeBoxes(s.Cols, s.Range, content)
	}
	var labels []layout.Words
	for m := range s.Game.Count(s.Range) {
		if m != 0 {
			labels = append(labels, measureLabel(s.Game, m))
		}
	}
	return wordBoxes(s.Cols, s.Range, content, labels)
}

func measureLabel(g core.Game, m core.Matches) layout.Words {
	return painter.Widths(painter.Pieces(g, m))
}

// boxRows draws a box for each number.
func boxRows(s settings.Settings, sizes boxes, part part) painter.HTML {
	names := namesOn(s, worksheet)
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
		switch words := asksForWords(s); {
		case words && part == worksheet:
			all = append(all, painter.WordBox(n, painter.Answer{}))
		case words && m == 0:
			all = append(all, painter.WordBox(n, painter.Answer{Pieces: []string{core.Numeral(n)}, Size: numeralSize}))
		case words:
			all = append(all, painter.WordBox(n, answers[m]))
		case part == worksheet && s.Task() != settings.Guess:
			all = append(all, painter.ShapeBox(names, n, 0))
		default:
			all = append(all, painter.ShapeBox(names, n, m))
		}
	}
	var rows []painter.HTML
	for row := range slices.Chunk(all, sizes.cols) {
		rows = append(rows, painter.BoxRow(row))
	}
	return painter.Div("box-rows", fmt.Sprintf("--cols:%d;--numeral:%.2f", sizes.cols, sizes.numeral), rows...)
}
