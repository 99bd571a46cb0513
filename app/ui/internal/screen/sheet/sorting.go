package sheet

import (
	"fmt"
	"math"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/diagram"
	"fizzbuzz/app/ui/internal/painter"
)

// maxSorted is the most numbers that a pupil has room to write in the circles.
const maxSorted = 150

const diagramHeight = 470

func circlesOf(s settings.Settings) diagram.Diagram {
	contents := diagram.Contents{Names: s.Round().Names(), Circles: s.Circled(), Numbers: s.Range, Asks: true}
	return diagram.New(contents, geometry.Size{W: layout.PaperWidth, H: diagramHeight})
}

// canSort reports whether the key has a place for every number.
func canSort(s settings.Settings) bool { return s.Range.Len() <= maxSorted && circlesOf(s).HoldsAll() }

// sorting is the empty Venn and the numbers to sort, or on the key the Venn with its numbers.
func sorting(s settings.Settings, part part) painter.HTML {
	parts := []painter.HTML{circlesOf(s).Sheet(part == answerKey)}
	if part == worksheet {
		parts = append(parts, toSort(s))
	}
	return painter.Div("sorting", "", parts...)
}

// toSort lists the numbers, as large as fits below the diagram.
func toSort(s settings.Settings) painter.HTML {
	const leading = 1.5 // The style sheet's is less, which allows for a last row that is not full.
	var numerals []painter.HTML
	for n := range s.Range.All() {
		attributes := []painter.Attribute{painter.Attr("data-n", core.Numeral(n))}
		numerals = append(numerals, painter.Element("span", attributes, painter.Text(core.Numeral(n))))
	}
	room, ems := painter.PaperRoom(s.Question), painter.Content(s.Game, s.Range).NumeralEms+0.9
	areaOfEach := room.W * max(room.H-diagramHeight, 0) / float64(len(numerals))
	size := layout.Clamp(math.Sqrt(areaOfEach/(ems*leading)), layout.SmallestText, 26)
	return painter.Div("to-sort", fmt.Sprintf("--numeral:%.2f;--ems:%.2f", size, ems), numerals...)
}
