package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// Reasons explains a number, rule by rule. It is always there, so that screen readers announce what comes into it.
func Reasons(s state.State, do widget.Dispatch, has Contents) app.UI {
	n, open := s.Marked.Value, s.Explained().OK && s.View.IsPicture() && s.View != settings.Spotlight
	box := app.Aside().Class("reasons", widget.TextIf(open, "open")).
		Aria("label", say.Text("Reasons")).Aria("live", "polite")
	if !open {
		return box
	}
	return box.Body(
		widget.Div("heading").Body(
			app.H2().Class(widget.TextIf(len(core.Numeral(n)) > 12, "long")).Text(s.Names().Fact(n)),
			do.IconButton("Close the reasons", widget.IconClose, state.Unmark),
		),
		widget.ReasonList(s.Settings, n),
		widget.If(s.Chosen.OK, nextChosen(s, do)),
		searchProgress(s, do),
		widget.If(has.LinkGrid, do.Button("Open in the grid", state.OpenInGrid)),
	)
}
