package paper

import (
	"math"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/diagram"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// RowHeight shares the room among some rows, up to the most that a row may have.
// If that would leave each less than the least, they get a comfortable height and run on to further sheets.
func RowHeight(room geometry.Size, rows int64, least, most float64) float64 {
	share := math.Floor(room.H / float64(rows))
	if share < least {
		share = math.Floor(1.4 * least)
	}
	return min(share, most)
}

// Grid draws cells in rows.
func Grid(paint painter.Painter, cells []painter.Cell, cols int) painter.HTML {
	numbers := core.Range{From: cells[0].N, To: cells[len(cells)-1].N}
	return labelled(widget.NumbersLabel(numbers), paint.Grid(painter.InRows(cells, cols)))
}

func labelled(label string, picture painter.Grid) painter.HTML {
	attributes := []painter.Attribute{painter.Attr("role", "grid"), painter.Attr("aria-label", label)}
	return painter.Element("div", attributes, picture.HTML())
}

// Circles is the size of a Venn diagram on paper.
var Circles = geometry.Size{W: Width, H: 470}

// MostUnsorted is how many numbers have room below a Venn diagram.
const MostUnsorted = 200

// Venn draws a diagram that was laid out in [Circles], and below it the numbers that are not yet sorted.
func Venn(d diagram.Diagram, counted bool, cellOf diagram.CellOf, unsorted []painter.Cell, page Page) painter.HTML {
	of := d.Contents()
	label := say.Text("Venn diagram of {range}", say.Current.Range(of.Numbers))
	circles := labelled(label, d.Layout(settings.Numbers, counted, cellOf).Grid())
	if unsorted == nil {
		return page.Over(circles)
	}
	const gap, fewestCols, lowestRow = 24, 12, 18
	content := painter.Content(of.Names.Game, of.Numbers)
	room := geometry.Size{W: Width, H: max(page.Room().H-Circles.H-gap, lowestRow)}
	squareCols := math.Ceil(math.Sqrt(float64(len(unsorted)) * room.W / room.H))
	cols := int(min(max(squareCols, fewestCols), Width/content.Narrowest()))
	size := geometry.Size{W: Width / float64(cols)}
	size.H = RowHeight(room, int64((len(unsorted)-1)/cols+1), lowestRow, min(size.W, Width/fewestCols))
	paint := painter.New(of.Names, settings.Numbers, layout.OfSize(size, content))
	return page.Over(circles, painter.Div("unsorted", "", Grid(paint, unsorted, cols)))
}
