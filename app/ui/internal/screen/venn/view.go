package venn

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

func view(s state.Scene, do widget.Dispatch) app.UI {
	circles := circled(s.Settings)
	if circles == 0 {
		return widget.Div("venn").Body(app.P().Class("empty").Text(say.Text("Switch a rule on to give it a circle.")))
	}
	choices := []app.UI{widget.Span("caption", say.Text("Choose up to three"))}
	for i, rule := range s.Game.On() {
		choices = append(choices, do.Choice("", circles.Has(i), state.With(toggleCircle, i)).Text(rule.Word))
	}
	chooser := widget.Group("choices loose", "Rules with a circle", choices...)
	covered := s.Range.Slice(0, s.Count.Tally.Total())
	return widget.Div("venn").ID(widget.StageID).TabIndex(-1).Body(
		widget.If(s.Game.RulesOn().Len() > maxCircles, chooser),
		diagram(s, circles.Rules()),
		widget.If(s.Count.Status != state.Done, widget.Caption("These counts cover only {range}.", say.Range(covered))),
		commonMultiple(s.Settings, do),
		commonFactor(s.Settings),
	)
}

func diagram(s state.Scene, rules []int) app.UI {
	plan := Plans[len(rules)-1]
	var parts []app.UI
	for circle, i := range rules {
		c := plan.Circles[circle]
		parts = append(parts,
			widget.SVG("circle").Class(painter.RuleClass(i)).Attr("cx", c.X).Attr("cy", c.Y).Attr("r", plan.Radius),
			svgLine(s.Game.Rules[i].Word, c.Label, 0, 27).Class("circle-name"),
		)
	}
	for region, numbers := range Regions(s.Game, s.Range, s.Count.Tally, rules) {
		faded := s.Legend.Chosen.OK && RegionOf(s.Legend.Chosen.Value, rules) != region
		parts = append(parts, widget.SVG("g").Class("region", widget.TextIf(faded, "faded")).
			Role("group").Aria("label", regionName(s.Game, rules, region)).
			Body(regionText(numbers, plan.Regions[region], region == 0)...))
	}
	return widget.SVG("svg").Class("diagram").Attr("viewBox", fmt.Sprint("0 0 ", plan.Width, " ", plan.Height)).
		Role("group").Aria("label", say.Text("Venn diagram of {range}", say.Range(s.Range))).Body(parts...)
}

func regionText(numbers Region, box Box, outside bool) (lines []app.UI) {
	count := numbers.CountLines(box)
	sentence := say.Numbers(numbers.Count)
	if outside {
		sentence = say.Text("{numbers} outside", sentence)
	}
	if box.Holds(sentence) {
		count = []string{sentence}
	}
	size := fitting(count[0], box, FontSize)
	for i, line := range count {
		lines = append(lines, svgLine(line, box, i, size).Class("region-count"))
	}
	rest := box.Below(len(count))
	for i, line := range numbers.Lines(rest) {
		lines = append(lines, svgLine(line, rest, i, FontSize))
	}
	return lines
}

// fitting shrinks a font size until the text fits its box.
func fitting(text string, box Box, size float64) float64 {
	return min(size, float64(box.Width)/painter.TextWidth(text))
}

// svgLine centres a line of text in its box, shrinking it to fit.
func svgLine(text string, box Box, line int, size float64) app.HTMLElem {
	return widget.SVG("text").Attr("x", box.X).Attr("y", box.Y+line*LineHeight).
		Attr("font-size", fitting(text, box, size)).Text(text)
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

// commonMultiple is the one place that names the lowest common multiple.
func commonMultiple(s settings.Settings, do widget.Dispatch) app.UI {
	divisors := numbersOf(s, core.Rule.Divisor)
	if divisors == nil {
		return widget.Nothing()
	}
	lowest := core.CommonMultiple(divisors...)
	period, fact := lowest.String(), ""
	if lowest.IsInt64() {
		period = say.Number(lowest.Int64())
	}
	if len(divisors) > 1 {
		fact = say.Text("The lowest common multiple of {list} is {n}.", numberList(divisors), period) + " "
	}
	repeats := say.Phrase("The pattern repeats every {n}.")
	if len(divisors) < s.Game.RulesOn().Len() {
		repeats = "The pattern of the circles shown repeats every {n}."
	}
	cols := lowest.Int64()
	see := do.Button("", state.With(showInColumns, cols)).
		Text(say.Count(cols, "See it in {count} column", "See it in {count} columns"))
	return widget.Div("common").Body(
		app.P().Body(app.Strong().Text(fact), app.Text(say.Text(repeats, period))),
		widget.If(lowest.IsInt64() && cols <= settings.MaxCols && s.Lesson.Name == "", see.Class("primary")),
	)
}

// commonFactor is the one place that names the highest common factor.
func commonFactor(s settings.Settings) app.UI {
	numbers := numbersOf(s, core.Rule.Dividend)
	if len(numbers) < 2 {
		return widget.Nothing()
	}
	highest := say.Number(core.CommonFactor(numbers...))
	fact := say.Text("The highest common factor of {list} is {n}.", numberList(numbers), highest)
	return widget.Div("common").Body(app.P().Body(app.Strong().Text(fact)))
}

func numberList(numbers []int64) string {
	var names []string
	for _, n := range numbers {
		names = append(names, say.Number(n))
	}
	return say.List(names, "and")
}
