package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/state"
)

// Pager steps through pages, where there is more than one. turnTo is given the
// first index of the new page.
func (do Dispatch) Pager(numbers core.Range, p state.Page, turnTo func(s *state.State, first int64)) app.UI {
	button := func(label say.Phrase, icon IconPath, first int64) app.UI {
		return do.IconButton(label, icon, state.With(turnTo, first)).Class(Repeats).Aria("disabled", first == p.First)
	}
	return If(p.Size < p.Total, Div("pager").Body(
		button("Previous page", IconLeft, p.Previous()),
		Span("", say.Current.Range(numbers.Slice(p.First, p.Size))),
		button("Next page", IconRight, p.Next()),
	))
}
