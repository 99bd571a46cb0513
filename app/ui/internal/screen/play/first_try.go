package play

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// practise goes over the numbers that the first try got wrong.
func practise(s *state.State) {
	if s.Task() == settings.Colour {
		s.Play.Colouring = s.Play.Colouring.Practise(s.Round())
		s.Effects.Focus = widget.StageID
	} else {
		s.Play.Saying = s.Play.Saying.Practise()
		s.Effects.Focus = askID
	}
	s.Play.Page = 0
	s.MakeStep()
}

func resultOf(s settings.Settings) tasks.FirstTry {
	if s.Task() == settings.Colour {
		return s.Play.Colouring.FirstTry(s.Round())
	}
	return s.Play.Saying.FirstTry(s.Round())
}

// firstTry ends Say it, Sort it and Colour it, for a teacher to read over the pupil's shoulder.
// Its heading takes the focus, so that one Enter too many presses nothing.
func firstTry(s state.Scene, do widget.Dispatch, restart app.UI) sections {
	round, result := s.Round(), resultOf(s.Settings)
	cell := func(i int) painter.Cell {
		cell := answered(round, i)
		if result.ToPractise.Has(i) {
			cell.Add("data-slip", "wrong")
			cell.Add("aria-description", say.Text("To practise"))
		}
		return cell
	}
	return sections{
		options: pager(s, do),
		prompt: widget.Div("result").Body(
			app.H2().ID(askID).TabIndex(-1).Text(say.Text("Your first try")),
			total(result.All),
		),
		controls: widget.Div("stack").Body(
			scores(round.Names(), result),
			toPractise(round, result),
			practiceScore(s.Settings),
		),
		reply: widget.Div("reply").Body(
			restart,
			widget.If(result.ToPractise.Len() > 0, do.Button("Try these again", practise).Class("primary")),
		),
		board: board{page: s.Play.Page, noWords: true, cell: cell}.view(s, do),
	}
}

// scores has a row for each rule, and one for the numbers that fit none. A row with no numbers is left out.
func scores(names say.Names, result tasks.FirstTry) app.UI {
	var rows []app.UI
	add := func(score tasks.Score, class string, swatch app.UI, name string) {
		if score.Of == 0 {
			return
		}
		rows = append(rows, app.Li().Class("card", class).DataSet("found", score.Right).DataSet("of", score.Of).Body(
			swatch,
			widget.Span("rule-name", name),
			app.Strong().Text(say.Text("{right} of {total}", say.Number(score.Right), say.Number(score.Of))),
		))
	}
	for i := range names.Game.On() {
		add(result.Rules[i], painter.RuleClass(i), widget.Swatch(i), names.Rule(i))
	}
	add(result.Plain, "no-rule", widget.Span("swatch", ""), names.Of(0))
	return app.Ul().Class("scores").Style("--rules", "%d", len(rows)).Body(rows...)
}

// total is the figure that counts every number.
func total(all tasks.Score) app.UI {
	figure := app.P().Class("total-score").DataSet("score", fmt.Sprint(all.Right, "/", all.Of)).
		Text(say.Text("{right} of {total} right", say.Number(all.Right), say.Number(all.Of)))
	return widget.If(all.Of > 0, figure)
}

// toPractise lists the numbers that were wrong, or praises a first try that had none. A link
// may hold finished rules but not how they went, and then it says neither.
func toPractise(round tasks.Round, result tasks.FirstTry) app.UI {
	var numerals []string
	for _, i := range result.ToPractise.Indexes() {
		numerals = append(numerals, core.Numeral(round.At(i)))
	}
	if numerals == nil {
		praise := app.P().Class("praise").Text(say.Text("Every one right!"))
		return widget.If(result.All.Of > 0, praise)
	}
	list := widget.Bold("To practise: {list}", strings.Join(numerals, ", "))
	return app.P().Class("to-practise").Body(list...)
}

// practiceScore says how the latest practice went, below the first try that it leaves as it was.
func practiceScore(s settings.Settings) app.UI {
	saying := s.Play.Saying
	right, total := say.Number(saying.Answered-saying.Missed.Len()), say.Number(saying.Answered)
	score := app.P().Class("muted").Text(say.Text("In practice: {right} of {total} right.", right, total))
	return widget.If(s.Task() != settings.Colour && saying.IsPractice(), score)
}
