package venn

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// sortedAtOnce is how many numbers the circles take while answers are hidden. Then they start again, empty.
const sortedAtOnce = 1000

// diagram is the numbers of each region, and the plan that holds them.
type diagram struct {
	plan
	rules   []int // that have a circle
	regions []Region
}

// latest keeps the last diagram, since every render asks for it again.
var latest struct {
	inputs string
	diagram
}

// beingSorted returns the numbers that are being sorted into the circles.
func beingSorted(s settings.Settings) core.Range {
	return s.Range.Slice(s.Latest()/sortedAtOnce*sortedAtOnce, sortedAtOnce)
}

// diagramOf lays out all the numbers, whether or not they are face up, so that none moves when another is placed.
func diagramOf(s state.Scene, space layout.Size) diagram {
	rules, numbers, tally := circled(s.Settings).Rules(), s.Range, s.Count.Tally
	if s.FaceDown() > 0 {
		numbers, tally = beingSorted(s.Settings), nil
	}
	inputs := fmt.Sprint(s.Game, rules, numbers.From, numbers.To, numbers.Step, tally, space)
	if inputs == latest.inputs {
		return latest.diagram
	}
	if tally == nil {
		tally = s.Game.Count(numbers)
	}
	d := diagram{rules: rules, regions: Regions(s.Game, numbers, tally, rules)}
	var names []float64
	for _, i := range rules {
		names = append(names, painter.TextWidth(s.Game.Rules[i].Word))
	}
	var counts []int64
	listed := core.Range{From: numbers.From, To: numbers.From}
	for _, region := range d.regions {
		counts = append(counts, region.Count)
		for _, n := range region.First {
			listed.From, listed.To = min(listed.From, n), max(listed.To, n)
		}
	}
	d.plan = planFor(space, names, painter.Content(s.Game, listed), counts)
	latest.inputs, latest.diagram = inputs, d
	return d
}

// layout draws the circles and their numbers, with the diagram's corner at a point.
func (d diagram) layout(s state.Scene, corner point) widget.Layout {
	rows := []painter.Row{d.circles(s.Game)}
	for region := range d.regions {
		rows = append(rows, d.region(s, region))
	}
	face := max(widget.FaceUp(s.Settings), settings.Numbers) // The circles have the words.
	return widget.Layout{
		Painter: painter.New(s.Game, face, d.cells), Rows: rows, PerRow: 5, Class: "diagram",
		Style: fmt.Sprintf("width:%s;height:%s;margin:%s 0 0 %s",
			painter.Px(d.space.W), painter.Px(d.space.H), painter.Px(corner.y), painter.Px(corner.x)),
	}
}

func placed(b layout.Box) string {
	width, height := b.Right-b.Left, b.Bottom-b.Top
	return fmt.Sprintf("left:%.1fpx;top:%.1fpx;width:%.1fpx;height:%.1fpx;", b.Left, b.Top, width, height)
}

func div(class, style string, children ...painter.HTML) painter.HTML {
	attributes := []painter.Attribute{painter.Attr("class", class), painter.Attr("style", style)}
	return painter.Element("div", attributes, children...)
}

// circles draws the ovals and their names. Screen readers get the names with each region instead.
func (d diagram) circles(g core.Game) painter.Row {
	var ovals, names []painter.HTML
	for circle, i := range d.rules {
		ovals = append(ovals, div("oval "+painter.RuleClass(i), placed(d.ovals[circle].box())))
		style := placed(d.names[circle]) + "font-size:" + painter.Px(d.nameSize)
		names = append(names, div("circle-name "+painter.RuleClass(i), style,
			div("band", ""), div("", "", painter.Text(g.Rules[i].Word))))
	}
	hidden := []painter.Attribute{painter.Attr("aria-hidden", "true")}
	return painter.Row{Attributes: hidden, Before: append(ovals, names...)}
}

func (d diagram) region(s state.Scene, region int) painter.Row {
	numbers, name := d.regions[region], regionName(s.Game, d.rules, region)
	heading := []painter.Attribute{painter.Attr("role", "rowheader"), painter.Attr("class", "unseen")}
	text := []painter.HTML{painter.Text(name)}
	slots := d.choose(region, numbers.Count, layout.Box{})
	if s.FaceDown() == 0 {
		pieces := thousands.FindAllString(say.Numbers(numbers.Count), -1)
		text = painter.Spans(pieces)
		if int64(min(len(slots), len(numbers.First))) < numbers.Count {
			box, size := d.countBox(region, pieces)
			slots = d.choose(region, int64(len(numbers.First)), box)
			numbers.First = numbers.First[:len(slots)]
			heading[1] = painter.Attr("class", "region-count")
			heading = append(heading, painter.Attr("style", placed(box)+"font-size:"+painter.Px(size)))
		}
	}
	return painter.Row{
		Attributes: []painter.Attribute{
			painter.Attr("class", "region"), painter.Attr("role", "row"), painter.Attr("aria-label", name),
			painter.Attr("data-region", strconv.Itoa(region)),
		},
		Before: []painter.HTML{painter.Element("div", heading, text...)},
		Cells:  d.fill(s.Settings, region, numbers.First, slots),
	}
}

// thousands matches the pieces that a long count may break into.
var thousands = regexp.MustCompile(`\D*\d+[^\d\pL]*|\D+`)

// countBox is where a region that cannot show all its numbers has their count.
func (d diagram) countBox(region int, pieces []string) (box layout.Box, size float64) {
	size = max(0.8*d.cells.Numeral, layout.SmallestText)
	widths, ems := painter.Widths(pieces), 0.0
	for _, width := range widths {
		ems += width
	}
	if region != 0 {
		ems = min(ems, max(0.17*d.space.W/size, slices.Max(widths)))
	}
	lines := widths.Lines(ems + 0.01)
	return boxAround(d.middles[region], layout.Size{W: (ems + 1) * size, H: (1.1*lines + 0.4) * size}), size
}

// fill puts the numbers that are face up in their slots. While a crowded region is being
// sorted, a number takes the slot of the earliest one there, so that it can be seen to arrive.
func (d diagram) fill(s settings.Settings, region int, numbers []int64, slots []point) []painter.Cell {
	if len(slots) == 0 {
		slots = []point{d.middles[region]}
	}
	inSlot := map[int]painter.Cell{}
	for k, n := range numbers {
		i, _ := s.Range.Index(n)
		if cell := widget.CellAt(s, i, s.Game.Match(n)); cell.Side == painter.FaceUp {
			box := boxAround(slots[k%len(slots)], d.cells.Size)
			cell.Add("style", "left:"+painter.Px(box.Left)+";top:"+painter.Px(box.Top))
			inSlot[k%len(slots)] = cell
		}
	}
	var cells []painter.Cell
	for _, slot := range slices.Sorted(maps.Keys(inSlot)) {
		cells = append(cells, inSlot[slot])
	}
	return cells
}

func regionName(g core.Game, rules []int, region int) string {
	var parts []string
	for circle, i := range rules {
		word := g.Rules[i].Word
		if !core.Matches(region).Has(circle) {
			word = say.Text("not {word}", word)
		}
		parts = append(parts, word)
	}
	return strings.Join(parts, ", ")
}
