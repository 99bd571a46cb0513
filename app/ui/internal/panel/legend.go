package panel

import (
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/picture"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// legend is the rules' truth table: a row for each combination that occurs.
func legend(s state.State, do widget.Dispatch, has Contents) app.UI {
	if has.InSight == nil {
		return widget.Nothing()
	}
	var rows []app.UI
	for _, m := range slices.Sorted(maps.Keys(s.Count.Tally)) {
		rows = append(rows, legendRow(s, do, m, has))
	}
	counted := say.Numbers(s.Range.Len())
	if s.Count.Status == state.Paused || s.Count.Status != state.Done && s.Count.Scan {
		counted = say.Count(s.Count.Tally.Total(), "the first {count} number", "the first {count} numbers")
	}
	var aside app.UI = widget.Span("caption", counted)
	if s.Chosen.OK && has.Find != nil {
		aside = nextChosen(s, do)
	}
	return app.Section().Class("legend extra").Aria("busy", s.Count.Status == state.Running).Body(
		widget.Div("heading").Body(app.H2().Text(say.Text("Legend")), aside),
		widget.Div("legend-rows").Body(rows...),
		widget.If(!s.Marked.OK, searchProgress(s, do)),
		widget.If(s.Count.TakesAWhile(), countProgress(s, do)),
	)
}

// nextChosen offers the next number of the chosen row.
func nextChosen(s state.State, do widget.Dispatch) app.UI {
	chosen, explained := s.Chosen.Value, s.Marked
	onOne := explained.OK && s.Game.Match(explained.Value) == chosen
	if onOne && s.Count.Status == state.Done && s.Count.Tally[chosen] == 1 {
		return widget.Span("caption next-chosen", say.Text("{n} is the only one", core.Numeral(explained.Value)))
	}
	return do.Button("Go to the next", state.SearchNext).Class("link next-chosen", widget.Repeats)
}

// searchProgress shows once a search has taken more than a moment.
func searchProgress(s state.State, do widget.Dispatch) app.UI {
	return widget.If(s.Search.Value.Seen > 0, widget.Div("stack scan").Body(
		widget.Caption("Looking… {numbers} so far.", say.Numbers(s.Search.Value.Seen)),
		widget.Meter(say.Text("Looking"), s.Search.Value.Seen, s.Range.Len()),
		do.Button("Cancel", state.CancelSearch),
	))
}

func legendRow(s state.State, do widget.Dispatch, m core.Matches, has Contents) app.UI {
	names := s.Names()
	label, count := names.Row(m), say.Number(s.Count.Tally[m])
	if s.Count.Status == state.Running && !s.Count.Scan {
		count = "…" // the whole count comes in one go
	}
	chip := app.Span().Class("chip").Body(widget.Bands(m)...)
	if has.Solid {
		chip = solidChip(picture.NewPalette(s.Game.RulesOn()), m)
	}
	words := say.List(names.Each(m), "and")
	choose := func(s *state.State) { state.ChooseLegendRow(s, m, has.InSight(m)) }
	return do.Choice("", s.Chosen == settings.Some(m), choose).Class("quiet legend-row").Body(
		chip,
		widget.Span("legend-label", label),
		widget.If(names.FirstOnly() && m.Len() > 1, widget.Span("caption", say.Text("where {words} match", words))),
		widget.Span("count", count),
	)
}

// countProgress says how far a count has got, and can stop or resume it.
func countProgress(s state.State, do widget.Dispatch) app.UI {
	done, total := s.Count.Tally.Total(), s.Range.Len()
	covered := say.Current.Range(s.Range.Slice(0, done))
	var action, note say.Phrase = "Cancel", "Counting. So far: {range}."
	switch paused := s.Count.Status == state.Paused; {
	case paused && s.Count.Scan:
		action = "Count the rest"
		note = "These rules must be counted one number at a time. The counts cover only {range}."
	case paused:
		action, note = "Count the rest", "The counts cover only {range}."
	case !s.Count.Scan:
		note = "Counting the whole range."
		done, total = int64(1000*s.Count.Share), 1000
	}
	timeLeft := widget.Nothing()
	if seconds := s.Count.SecondsLeft; seconds > say.LongWait {
		timeLeft = widget.Caption("Counting the rest would take about {time}.", say.Duration(seconds))
	}
	return widget.Div("stack scan").Body(
		widget.Caption(note, covered),
		timeLeft,
		widget.Meter(say.Text("Counting"), done, total),
		do.Button(action, state.ToggleCounting),
	)
}

func solidChip(palette *picture.Palette, m core.Matches) app.HTMLSpan {
	return app.Span().Class("chip").Style("background", palette[m].String())
}

// CombinedColours is the key to the colours that stand for several rules, where squares are too small for bands.
func CombinedColours(s state.Scene) app.UI {
	var items []app.UI
	palette := picture.NewPalette(s.Game.RulesOn())
	for _, m := range slices.Sorted(maps.Keys(s.Count.Tally)) {
		if m.Len() > 1 {
			name := say.List(s.Names().Each(m), "and")
			if s.NoWords {
				name = s.Names().Of(m)
			}
			items = append(items, app.Li().Body(solidChip(palette, m), app.Text(name)))
		}
	}
	list := app.Ul().Class("combined").TabIndex(0).Style("--items", "%d", len(items)) // A long one scrolls.
	return widget.If(items != nil, list.Body(items...))
}
