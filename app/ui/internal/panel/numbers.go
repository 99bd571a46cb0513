package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// Across is the field and the slider for how many numbers go in a row.
type Across struct {
	Field *state.Field
	Value int
	Most  int // that the slider reaches
}

// Columns is the usual [Across]. Its field takes more than its slider reaches.
func Columns(s settings.Settings) Across { return Across{state.Columns, s.Cols, 30} }

// numbers sets the range and the columns, and goes to a number. A phone folds away what has the class "extra".
func numbers(s state.State, do widget.Dispatch, has Contents) app.UI {
	ends := has.Ends
	if ends == nil {
		ends = []int64{20, 100, 1000}
	}
	var picks []app.UI
	for _, end := range ends {
		pick := core.Range{From: 1, To: end, Step: 1}
		choice := do.Choice("", s.Range == pick, state.With(state.PickRange, end))
		picks = append(picks, choice.Text(say.Current.Range(pick)))
	}
	columns, find := widget.Nothing(), widget.Nothing()
	if across := has.Across; across.Field != nil {
		slider := do.Slider("Columns slider", across.Value, across.Most, across.Field.Slide)
		columns = widget.Div("columns extra").Body(widget.Fields(s, do, across.Field), slider)
	}
	if has.Find != nil && !has.AllInView {
		find = widget.Fields(s, do, has.Find).Class("find extra")
	}
	return app.Section().Class("numbers").Body(
		app.H2().Text(say.Text("Numbers")),
		widget.Fields(s, do, state.From, state.To).Class("ends"),
		widget.Group("choices extra", "Quick picks", picks...),
		columns,
		find,
	)
}
