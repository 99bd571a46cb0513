package present

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

func view(s state.Scene, do widget.Dispatch) app.UI {
	role := "grid"
	if s.Present.Spotlight {
		role = "group"
	}
	stage := widget.Div("stage").ID(widget.StageID).Role(role).TabIndex(0).Aria("label", widget.NumbersLabel(s.Range))
	onClick := func(_ app.Context, e app.Event) {
		if n, ok := widget.NumberAt(browser.Target(e)); ok {
			do.Act(state.With(tap, n))
		}
	}
	if s.Present.Spotlight {
		stage = stage.Body(spotlight(s, do))
	} else if s.Stage.W > 0 {
		stage = stage.OnClick(onClick).Body(page(s))
	}
	return widget.Div("present").Body(stage, app.P().Class("unseen").Role("status").Text(announcement(s.Settings)))
}

func page(s state.Scene) app.UI {
	at, cols, ringed := pages(s, latest(s.Settings)), widget.Across(s.Settings), s.NextHidden()
	numbers := s.Range.Slice(at.First, at.Size)
	sizes := layout.Fill(s.Stage, cols, at.Size/int64(s.Cols), painter.Content(s.Game, numbers))
	faceDown := painter.New(s.Game, s.Face, sizes)
	faceUp := painter.New(s.Game, min(s.Face, settings.Numbers), sizes) // Turning a blank card shows its number.

	var cells []painter.HTML
	for k, m := range s.Game.MatchAll(numbers) {
		if i := at.First + int64(k); s.Revealed(i) {
			cells = append(cells, faceUp.Cell(painter.Cell{N: s.Range.At(i), Matches: m}))
		} else {
			class := widget.TextIf(i == ringed, "ringed")
			cells = append(cells, faceDown.Cell(painter.Cell{N: s.Range.At(i), Side: painter.FaceDown, Class: class}))
		}
	}
	return faceUp.Grid(cells, cols).View()
}

func pager(s state.Scene, do widget.Dispatch) app.UI {
	return widget.If(!s.Present.Spotlight, do.Pager(s.Range, pages(s, latest(s.Settings)), visit))
}

// announcement tells a screen reader what the last step showed.
func announcement(s settings.Settings) string {
	n, answered := s.Range.At(latest(s)), s.Revealed(latest(s))
	if s.Present.Spotlight {
		n, answered = inSpotlight(s)
	}
	if answered {
		return say.Text("{n} is {answer}", core.Numeral(n), s.Answer(n))
	}
	return say.Text("{n} is hidden", core.Numeral(n))
}
