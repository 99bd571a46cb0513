package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/state"
)

// Pages is a place among pages of the same size. First is an index.
type Pages struct{ First, Size, Total int64 }

// Pager steps through pages, where there is more than one. turnTo is given the
// first index of the new page.
func (do Dispatch) Pager(numbers core.Range, p Pages, turnTo func(s *state.State, first int64)) app.UI {
	lastPage := (p.Total - 1) / p.Size * p.Size
	previous, next := state.With(turnTo, max(p.First-p.Size, 0)), state.With(turnTo, min(p.First+p.Size, lastPage))
	return If(p.Size < p.Total, Div("pager").Body(
		do.IconButton("Previous page", IconLeft, previous).Class(Repeats).Aria("disabled", p.First == 0),
		Span("", say.Range(numbers.Slice(p.First, p.Size))),
		do.IconButton("Next page", IconRight, next).Class(Repeats).Aria("disabled", p.First == lastPage),
	))
}
