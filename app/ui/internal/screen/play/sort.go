package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/diagram"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// sort is Say it's round, with the Venn's regions as the buttons.
func (m *Model) sort(s state.Scene, do widget.Dispatch) sections {
	answer := func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate()
		if region, err := strconv.Atoi(browser.Target(e).Closest("[data-region]").Data("region")); err == nil {
			do.Act(inRound(s.Settings, state.With(m.choose, region)))
		}
	}
	task := m.asking(s, do, widget.Nothing())
	namesRules := !s.NoWords // Without words, the circles' names say it all.
	task.prompt = instruction(s, "Tap the place where this number belongs.", namesRules)
	task.board = widget.Group("stage board sorter", "Where does this number go?", regions(s)).
		ID(widget.StageID).TabIndex(-1).OnClick(answer, widget.Fresh())
	return task
}

// regions draws the Venn, with the numbers that have been answered in their places.
func regions(s state.Scene) app.UI {
	if s.Stage.W == 0 {
		return widget.Nothing()
	}
	round, saying := s.Round(), s.Play.Saying
	unanswered, answeredInTurn := saying.Unanswered(round), saying.Order(round)[:saying.Answered]
	cellOf := func(n int64) painter.Cell {
		i, _ := round.Numbers.Index(n)
		cell := answered(round, int(i))
		if unanswered.Has(int(i)) {
			cell.Side = painter.FaceDown
		} else if saying.Answered > 0 && answeredInTurn[saying.Answered-1] == int(i) {
			cell.Class = "current"
		}
		return cell
	}
	contents := diagram.Contents{Names: round.Names(), Circles: s.Circled(), Numbers: round.Numbers, Asks: true}
	return painter.Block(diagram.New(contents, s.Stage).Buttons(cellOf))
}
