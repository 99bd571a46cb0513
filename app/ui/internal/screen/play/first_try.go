package play

import (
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
func firstTry(s state.Scene, do widget.Dispatch) sections {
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
		prompt:  app.H2().ID(askID).Class("result").TabIndex(-1).Text(say.Text("Your first try")),
		controls: widget.Div("stack").Body(
			scores(round.Names(), result.Scores),
			toPractise(round, result),
			practiceScore(s.Settings),
		),
		reply: widget.Div("reply").Body(
			do.Button("Start again", startAgain),
			widget.If(result.ToPractise.Len() > 0, do.Button("Try these again", practise).Class("primary")),
		),
		board: board{page: s.Play.Page, noWords: true, cell: cell}.view(s, do),
	}
}

func scores(names say.Names, scores []tasks.Score) app.UI {
	var rows []app.UI
	for _, score := range scores {
		row := app.Li().Class("card", painter.RuleClass(score.Rule))
		rows = append(rows, row.DataSet("found", score.Found).DataSet("of", score.Of).Body(
			widget.Swatch(score.Rule),
			widget.Span("rule-name", names.Rule(score.Rule)),
			app.Strong().Text(say.Text("{right} of {total}", say.Number(score.Found), say.Number(score.Of))),
		))
	}
	return app.Ul().Class("scores").Style("--rules", "%d", len(rows)).Body(rows...)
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
		return widget.If(len(result.Scores) == round.Game.RulesOn().Len(), praise)
	}
	list := widget.Bold("To practise: {list}", strings.Join(numerals, ", "))
	return app.P().Class("to-practise").TabIndex(0).Body(list...) // A long list scrolls.
}

// practiceScore says how the latest practice went, below the first try that it leaves as it was.
func practiceScore(s settings.Settings) app.UI {
	saying := s.Play.Saying
	right, total := say.Number(saying.Answered-saying.Missed.Len()), say.Number(saying.Answered)
	score := app.P().Class("muted").Text(say.Text("In practice: {right} of {total} right.", right, total))
	return widget.If(s.Task() != settings.Colour && saying.IsPractice(), score)
}
