// Package panel is what stands beside a screen: the rules, their editor, the
// numbers and the legend. It also draws the reasons.
package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// Contents says what the panel has beside a screen. The zero value is no panel.
type Contents struct {
	Controls  bool         // the rules and the numbers
	Ends      []int64      // the quick picks, if not the usual ones
	Across    Across       // how many numbers go in a row
	Find      *state.Field // goes to a number
	AllInView bool         // so Find is folded away
	Numerals  bool         // the switch that takes the numerals out of the cells
	Hint      bool         // the line that says what a tap on a number does
	Question  bool         // the field for the teacher's question
	// InSight reports whether a number of a legend row is in sight. A screen that has it shows
	// every answer. Only such a screen has a legend, totals, and switches on the big screen.
	InSight  func(core.Matches) bool
	Solid    bool // each legend row has a colour of its own
	LinkGrid bool // the reasons offer to open their number in the grid
}

// View draws the panel.
func View(s state.State, do widget.Dispatch, has Contents) app.UI {
	if !has.Controls || s.Big && !s.Unfolded {
		return widget.Nothing()
	}
	fold := do.Button("More controls", state.ToggleFold).Class("link fold").Aria("expanded", s.Unfolded)
	class := widget.TextIf(s.Panel.Editor.OK, "editing")
	return app.Aside().Class("panel", class).Aria("label", say.Text("Settings")).Body(widget.UntilReady("sections",
		ruleList(s, do, has),
		widget.If(has.Question, widget.Fields(s, do, state.Question).Class("ask")),
		numbers(s, do, has),
		widget.If(has.Hint && !s.Big, widget.Caption("Tap a number to see why.").Class("tap-hint")),
		legend(s, do, has),
		widget.If(!s.Big, fold),
		moreControls(s, do, has),
	))
}

// moreControls are the rarer ones. A field with a fault does not fold away.
func moreControls(s state.State, do widget.Dispatch, has Contents) app.UI {
	fields := []*state.Field{state.Step}
	if has.Find != nil && has.AllInView {
		fields = append(fields, has.Find)
	}
	if !s.Unfolded && state.Step.Shows(s).Problem == nil && state.Between.Shows(s).Problem == nil {
		return widget.Nothing()
	}
	return widget.Div("more stack").Body(
		widget.Fields(s, do, fields...),
		widget.If(has.Numerals, do.Switch("Numerals", !s.NoNumerals, state.ToggleNumerals)),
		widget.Chooser("Joining words",
			do.Choice("All matches", !s.Game.First, state.With(state.SetFirstMatch, false)),
			do.Choice("First match", s.Game.First, state.With(state.SetFirstMatch, true)),
		),
		widget.Fields(s, do, state.Between),
	)
}
