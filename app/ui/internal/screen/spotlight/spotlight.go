// Package spotlight is the picture that shows one huge number at a time, then its answer and the reasons.
package spotlight

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// Screen describes the spotlight to the frame. It prints what the grid does, which the frame supplies.
func Screen(s state.Scene) screen.Screen {
	return screen.Screen{
		Panel:  panel.Contents{Controls: true, Across: panel.Columns(s.Settings)},
		View:   view,
		Sized:  true,
		Settle: fitReasons,
	}
}

func view(s state.Scene, do widget.Dispatch) app.UI {
	return widget.Div("picture").Body(
		widget.Group("stage", "", spotlight(s, do)).Aria("label", widget.NumbersLabel(s.Range)).
			ID(widget.StageID).TabIndex(0).OnKeyDown(usePenOnEnter(s, do), widget.Fresh()),
		widget.Announcement(s.Settings),
	)
}

func usePenOnEnter(s state.Scene, do widget.Dispatch) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate()
		if i, _ := s.InSpotlight(); browser.Key(e) == "Enter" && s.Pen() != settings.NoPen {
			do.Act(state.With(state.Tap, s.Range.At(i)))
		}
	}
}

func spotlight(s state.Scene, do widget.Dispatch) app.UI {
	fitted := func(text string, share float64) string {
		return painter.Px(min(s.Stage.H*share, s.Stage.W*0.85/painter.TextWidth(text)))
	}
	i, answered := s.InSpotlight()
	n, tap := s.Range.At(i), state.UnlessFault(state.RevealNext)
	if s.Pen() != settings.NoPen {
		tap = state.With(state.Tap, n)
	}
	box := widget.Div("spotlight").DataSet("n", n).OnClick(do.Handler(tap), widget.Fresh())
	if s.IsRinged(n) {
		box = box.DataSet("ring", true)
	}
	digits := core.Numeral(n)
	numeral := widget.Div("huge").Style("font-size", fitted(digits, numeralShare)).Text(digits)
	if !answered {
		question := widget.Div("answer unanswered").Style("font-size", fitted("?", answerShare)).Text("?")
		return box.Body(numeral, question)
	}
	shown := s.Answer(n)
	answer := append(widget.Bands(s.Game.Match(n)), app.Span().Class("text").Body(widget.Span("word", shown)))
	return box.DataSet("label", s.Game.Label(n)).Body(
		numeral,
		widget.Div("answer").Style("font-size", fitted(shown+"  ", answerShare)).Body(answer...),
		widget.ReasonList(s.Settings, n),
	)
}

// Shares of the spotlight's height. They are the same with and without the
// answer, so that the number stays still.
const (
	numeralShare = 0.3
	answerShare  = 0.11 // the font size; its box is 1.7 times that
	reasonsShare = 0.048
)

// fitReasons gives the spotlight's reasons the largest type with which they need no scrolling.
func fitReasons() {
	list, stage := browser.Find(".spotlight .reason-list"), widget.Stage()
	for size := stage.Room().H * reasonsShare; list.Exists(); size-- {
		list.SetAttribute("style", "font-size:"+painter.Px(max(size, layout.SmallestText)))
		if size <= layout.SmallestText || list.Box().Bottom <= stage.Box().Bottom {
			return
		}
	}
}
