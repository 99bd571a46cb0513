package present

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// spotlight shows one huge number, then its answer and the reasons.
func spotlight(s state.Scene, do widget.Dispatch) app.UI {
	fitted := func(text string, share float64) string {
		return painter.Px(min(s.Stage.H*share, s.Stage.W*0.85/painter.TextWidth(text)))
	}
	n, answered := inSpotlight(s.Settings)
	box := widget.Div("spotlight").DataSet("n", n).OnClick(do.Handler(state.UnlessFault(next)), widget.Fresh())
	digits := core.Numeral(n)
	numeral := widget.Div("huge").Style("font-size", fitted(digits, numeralShare)).Text(digits)
	if !answered {
		question := widget.Div("answer unanswered").Style("font-size", fitted("?", answerShare)).Text("?")
		return box.Body(numeral, question)
	}
	shown := s.Answer(n)
	if s.Face != settings.Words && s.Game.Match(n) != 0 {
		shown = digits // the view's status line still gives screen readers the word
	}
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
