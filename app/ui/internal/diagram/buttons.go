package diagram

import (
	"fmt"
	"strconv"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/painter"
)

// slotsForOutsideName is about how many cells the name of the outside takes the room of.
const slotsForOutsideName = 8

// Buttons draws the diagram so that each region can be pressed. A region's element is a small box at its middle.
// It holds a button for the keyboard, and a layer as large as the diagram with the region's area and its cells.
func (d Diagram) Buttons(cellOf CellOf) painter.HTML {
	drawn := d.layoutOf(settings.Numbers, nil)
	var parts []painter.HTML
	for circle := range d.ovals {
		parts = append(parts, d.oval(circle))
	}
	for region, numbers := range d.regions {
		inside, taken, name := []painter.HTML{d.area(region)}, geometry.Box{}, d.regionName(region)
		if circles := core.Matches(region); circles == 0 {
			size := geometry.Size{W: (painter.TextWidth(name) + 1.2) * d.nameSize, H: 1.55 * d.nameSize}
			taken = boxAround(d.middles[0], size)
			inside = append(inside, painter.Div("circle-name outside", d.placeName(taken), painter.Text(name)))
		} else if circles.Len() == 1 {
			inside = append(inside, d.name(circles.Rules()[0]))
		}
		for _, cell := range d.fill(region, numbers.First, d.choose(region, numbers.Count, taken), cellOf) {
			inside = append(inside, drawn.Painter.Cell(cell))
		}
		parts = append(parts, d.button(region, name, inside))
	}
	return painter.Div("rows diagram", drawn.Grid().Style, parts...)
}

func (d Diagram) button(region int, name string, inside []painter.HTML) painter.HTML {
	box := boxAround(d.middles[region], geometry.Size{W: 24, H: 24})
	whole := geometry.Box{Left: -box.Left, Top: -box.Top, Right: d.space.W - box.Left, Bottom: d.space.H - box.Top}
	layer := painter.Element("div", []painter.Attribute{
		painter.Attr("class", "layer"), painter.Attr("aria-hidden", "true"), painter.Attr("style", Placed(whole)),
	}, inside...)
	button := painter.Element("button", []painter.Attribute{
		painter.Attr("type", "button"), painter.Attr("aria-label", name),
	})
	return painter.Element("div", []painter.Attribute{
		painter.Attr("class", "answer-region"), painter.Attr("data-region", strconv.Itoa(region)),
		painter.Attr("style", Placed(box)),
	}, button, layer)
}

// area is what can be tapped of a region. It is clipped once for each oval, to its inside or to its outside.
func (d Diagram) area(region int) painter.HTML {
	area := painter.Div("area", "")
	for circle, o := range d.ovals {
		path := fmt.Sprintf("M%.1f %.1fa%.1[3]f %.1[4]f 0 1 0 %.1[5]f 0a%.1[3]f %.1[4]f 0 1 0 -%.1[5]f 0z",
			o.x-o.across, o.y, o.across, o.down, 2*o.across)
		if !core.Matches(region).Has(circle) {
			path += fmt.Sprintf("M0 0H%.1fV%.1fH0z", d.space.W, d.space.H)
		}
		area = painter.Div("clip", "clip-path:path(evenodd,'"+path+"')", area)
	}
	return area
}
