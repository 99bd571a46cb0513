// Package diagram lays numbers out in a Venn diagram, and draws it as a picture or as the buttons of a task.
package diagram

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// Contents is what a diagram holds.
type Contents struct {
	Names   say.Names
	Circles core.Matches // the rules that have one
	Numbers core.Range
	Tally   core.Tally // of the numbers; nil has them counted
	Asks    bool       // its regions are buttons, so the outside needs room and a name
}

// Diagram is the numbers of each region, and the plan that holds them.
type Diagram struct {
	plan
	contents Contents
	regions  []Region
}

// inputs is all that a diagram is made from.
type inputs struct {
	contents Contents
	widths   layout.Words // of the circles' names, which follow the language and the font
	space    geometry.Size
}

// latest keeps the last diagram, since every render asks for it again.
var latest struct {
	of inputs
	Diagram
}

// New lays out all the numbers, whether or not they are face up, so that none moves when another is placed.
func New(c Contents, space geometry.Size) Diagram {
	game, widths := c.Names.Game, painter.Widths(c.Names.Each(c.Circles))
	wanted := inputs{c, widths, space}
	if reflect.DeepEqual(wanted, latest.of) {
		return latest.Diagram
	}
	if c.Tally == nil {
		c.Tally = game.Count(c.Numbers)
	}
	d := Diagram{contents: c, regions: Regions(game, c.Numbers, c.Tally, c.Circles.Rules())}
	listed := core.Range{From: c.Numbers.From, To: c.Numbers.From}
	for _, region := range d.regions {
		for _, n := range region.First {
			listed.From, listed.To = min(listed.From, n), max(listed.To, n)
		}
	}
	counts := d.counts()
	if c.Asks {
		counts[0] += slotsForOutsideName
	}
	d.plan = planFor(space, widths, painter.Content(game, listed), counts, c.Asks)
	if c.Asks {
		d.middles[0].y = space.H - d.nameSize // The name of the outside stands on the bottom edge.
	}
	latest.of = wanted
	latest.Diagram = d
	return d
}

// counts returns how many numbers each region has.
func (d Diagram) counts() []int64 {
	var counts []int64
	for _, region := range d.regions {
		counts = append(counts, region.Count)
	}
	return counts
}

// Contents returns what the diagram holds.
func (d Diagram) Contents() Contents { return d.contents }

// HoldsAll reports whether every number has a slot of its own.
func (d Diagram) HoldsAll() bool { return d.fits(d.counts()) }

// CellOf gives a number's cell. One that is not face up is left out of the diagram.
type CellOf func(n int64) painter.Cell

// Layout draws the circles and their numbers. With counted, each region also says how many it has.
func (d Diagram) Layout(face settings.Face, counted bool, cellOf CellOf) widget.Layout {
	circles := d.circles()
	// Screen readers get the circles' names with each region instead.
	rows := []painter.Row{{Attributes: []painter.Attribute{painter.Attr("aria-hidden", "true")}, Before: circles}}
	for region := range d.regions {
		rows = append(rows, d.region(region, counted, cellOf))
	}
	return d.layoutOf(face, rows)
}

func (d Diagram) layoutOf(face settings.Face, rows []painter.Row) widget.Layout {
	face = max(face, settings.Numbers) // The circles have the words.
	return widget.Layout{
		Painter: painter.New(d.contents.Names, face, d.cells), Rows: rows, PerRow: 5, Class: "diagram",
		Style: fmt.Sprintf("width:%s;height:%s;", painter.Px(d.space.W), painter.Px(d.space.H)),
	}
}

// Placed is the style that puts an element in a box of the diagram.
func Placed(b geometry.Box) string {
	width, height := b.Right-b.Left, b.Bottom-b.Top
	return fmt.Sprintf("left:%.1fpx;top:%.1fpx;width:%.1fpx;height:%.1fpx;", b.Left, b.Top, width, height)
}

func (d Diagram) ruleOf(circle int) int { return d.contents.Circles.Rules()[circle] }

// circles draws the ovals, and then their names, so that no line crosses a name.
func (d Diagram) circles() (parts []painter.HTML) {
	for circle := range d.ovals {
		parts = append(parts, d.oval(circle))
	}
	for circle := range d.ovals {
		parts = append(parts, d.name(circle))
	}
	return parts
}

func (d Diagram) oval(circle int) painter.HTML {
	return painter.Div("oval "+painter.RuleClass(d.ruleOf(circle)), Placed(d.ovals[circle].box()))
}

func (d Diagram) name(circle int) painter.HTML {
	rule := d.ruleOf(circle)
	text := painter.Div("", "", painter.Text(d.contents.Names.Rule(rule)))
	style := d.placeName(d.names[circle])
	return painter.Div("circle-name "+painter.RuleClass(rule), style, painter.Div("band", ""), text)
}

func (d Diagram) placeName(b geometry.Box) string {
	return Placed(b) + "font-size:" + painter.Px(d.nameSize)
}

func (d Diagram) region(region int, counted bool, cellOf CellOf) painter.Row {
	numbers, name := d.regions[region], d.regionName(region)
	heading := []painter.Attribute{painter.Attr("role", "rowheader"), painter.Attr("class", "unseen")}
	text := []painter.HTML{painter.Text(name)}
	slots := d.choose(region, numbers.Count, geometry.Box{})
	if counted {
		pieces := CountPieces(say.Numbers(numbers.Count))
		text = painter.Spans(pieces)
		if int64(min(len(slots), len(numbers.First))) < numbers.Count {
			box, size := d.countBox(region, pieces)
			slots = d.choose(region, int64(len(numbers.First)), box)
			numbers.First = numbers.First[:len(slots)]
			heading[1] = painter.Attr("class", "region-count")
			heading = append(heading, painter.Attr("style", Placed(box)+"font-size:"+painter.Px(size)))
		}
	}
	return painter.Row{
		Attributes: []painter.Attribute{
			painter.Attr("class", "region"), painter.Attr("role", "row"), painter.Attr("aria-label", name),
			painter.Attr("data-region", strconv.Itoa(region)),
		},
		Before: []painter.HTML{painter.Element("div", heading, text...)},
		Cells:  d.fill(region, numbers.First, slots, cellOf),
	}
}

var thousands = regexp.MustCompile(`\D*\d+[^\d\pL]*|\D+`)

// CountPieces cuts a text with a long count into the pieces that it may break into.
func CountPieces(text string) []string { return thousands.FindAllString(text, -1) }

// countBox is where a region that cannot show all its numbers has their count.
func (d Diagram) countBox(region int, pieces []string) (box geometry.Box, size float64) {
	size = max(0.8*d.cells.Numeral, layout.SmallestText)
	widths := painter.Widths(pieces)
	ems := widths.Total()
	if region != 0 {
		ems = min(ems, max(0.17*d.space.W/size, slices.Max(widths)))
	}
	lines := widths.Lines(ems + 0.01)
	return boxAround(d.middles[region], geometry.Size{W: (ems + 1) * size, H: (1.1*lines + 0.4) * size}), size
}

// fill puts the numbers that are face up in the region's slots, one after another. It leaves no gap for a number
// that is face down, since that would give its place away. While a crowded region is being sorted, a number
// takes the slot of the earliest one there, so that it can be seen to arrive. The current one always shows.
func (d Diagram) fill(region int, numbers []int64, slots []point, cellOf CellOf) []painter.Cell {
	if len(slots) == 0 {
		slots = []point{d.middles[region]}
	}
	var cells []painter.Cell
	placed := 0
	for _, n := range numbers {
		cell, slot := cellOf(n), placed%len(slots)
		if cell.Side != painter.FaceUp {
			continue
		}
		box := boxAround(slots[slot], d.cells.Size)
		cell.Add("style", "left:"+painter.Px(box.Left)+";top:"+painter.Px(box.Top))
		if placed < len(slots) {
			cells = append(cells, cell)
		} else if cells[slot].Class != "current" {
			cells[slot] = cell
		}
		placed++
	}
	return cells
}

// regionName names a region as the legend would, if only the rules that have a circle were on.
func (d Diagram) regionName(region int) string {
	names := d.contents.Names
	names.Game = names.Game.WithOnly(d.contents.Circles)
	names.Game.First = false
	names.NoWords = names.NoWords || region == 0 // The outside is "Neither" or "No rule", with words or without.
	var rules core.Matches
	for _, circle := range core.Matches(region).Rules() {
		rules = rules.With(d.ruleOf(circle))
	}
	return names.Row(rules)
}
