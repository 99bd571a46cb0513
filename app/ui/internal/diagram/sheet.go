package diagram

import (
	"fmt"
	"strconv"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/ui/internal/painter"
)

// HoldsAll reports whether every number has a slot of its own.
func (d Diagram) HoldsAll() bool { return d.fits(d.counts()) }

// Sheet draws the diagram in ink, empty or with every number in its place.
// Every length is a share of its width, so the style sheet can give it any size.
func (d Diagram) Sheet(filled bool) painter.HTML {
	placeIn := func(fontSize float64) func(geometry.Box) string {
		return func(b geometry.Box) string {
			unit := d.space.W / 100
			return fmt.Sprintf("left:%.2fcqw;top:%.2fcqw;width:%.2fcqw;height:%.2fcqw;font-size:%.2fcqw",
				b.Left/unit, b.Top/unit, (b.Right-b.Left)/unit, (b.Bottom-b.Top)/unit, fontSize/unit)
		}
	}
	parts := d.circles(placeIn(d.nameSize), placeIn(d.nameSize))
	if filled {
		for region := range d.regions {
			parts = append(parts, d.inked(region, placeIn(d.cells.Numeral)))
		}
	}
	return painter.Div("ink-diagram", fmt.Sprintf("aspect-ratio:%.3f", d.space.W/d.space.H), parts...)
}

func (d Diagram) inked(region int, place func(geometry.Box) string) painter.HTML {
	var numerals []painter.HTML
	for k, slot := range d.choose(region, d.regions[region].Count, geometry.Box{}) {
		n := d.regions[region].First[k]
		numerals = append(numerals, painter.Element("span", []painter.Attribute{
			painter.Attr("data-n", core.Numeral(n)), painter.Attr("data-label", d.contents.Names.Game.Label(n)),
			painter.Attr("style", place(boxAround(slot, d.cells.Size))),
		}, painter.Text(core.Numeral(n))))
	}
	return painter.Element("div", []painter.Attribute{
		painter.Attr("role", "group"), painter.Attr("aria-label", d.regionName(region)),
		painter.Attr("data-region", strconv.Itoa(region)),
	}, numerals...)
}
