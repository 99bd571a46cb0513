package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// toggleCell colours the number at index i, or takes its colour off.
func toggleCell(s *state.State, i int) {
	s.Play.Colouring = s.Play.Colouring.Mark(i, !s.Play.Colouring.Marked.Has(i))
}

// checkColours judges the page in view. With no mark there, its slips would be every answer.
func (m *Model) checkColours(s *state.State) {
	m.untried = s.Play.Colouring.IsUntried(s.Round(), s.Play.Page)
	if m.untried {
		s.Play.Colouring.Checked = false
	} else {
		s.Play.Colouring = s.Play.Colouring.Check(s.Round(), s.Play.Page)
	}
	if pageIsRight(s.Settings) {
		s.Effects.Focus = nextID
	}
}

// pageIsRight reports whether the page in view has been checked, and is right.
func pageIsRight(s settings.Settings) bool {
	missed, extra := s.Play.Colouring.Slips(s.Round(), s.Play.Page)
	return s.Play.Colouring.Checked && missed+extra == 0
}

func (m *Model) nextToColour(s *state.State) {
	if !pageIsRight(s.Settings) {
		return
	}
	s.Play.Colouring, s.Play.Page = s.Play.Colouring.Next(s.Round())
	m.untried = false
	s.Effects.Focus = widget.StageID
	if isFinished(s.Settings) {
		s.Effects.Focus = askID
	}
}

func (m *Model) colour(s state.Scene, do widget.Dispatch) sections {
	round, colouring, right := s.Round(), s.Play.Colouring, pageIsRight(s.Settings)
	grid := board{page: s.Play.Page, noWords: true}
	rule, _ := colouring.Rule(round)
	var toPractise tasks.Set
	if colouring.Again {
		toPractise = colouring.FirstTry(round).ToPractise
	}
	grid.cell = func(i int) painter.Cell {
		cell := colouredCell(round, colouring, i)
		cell.Class = widget.TextIf(toPractise.Has(i), "current")
		return cell
	}
	grid.tap = toggleCell
	grid.drag = func(s *state.State, i int) { s.Play.Colouring = s.Play.Colouring.Mark(i, true) }
	return sections{
		options: pager(s, do),
		prompt:  app.H2().Aria("live", "polite").Body(widget.Swatch(rule), app.Text(colourPrompt(s.Settings, rule))),
		controls: widget.Div("reply").Body(
			m.colourVerdict(s),
			widget.If(right, do.Button("Next", m.nextToColour).ID(nextID).Class("primary")),
			do.Button("Check", m.checkColours).Class(widget.TextIf(!right, "primary")),
		),
		board: grid.view(s, do),
	}
}

func colourPrompt(s settings.Settings, rule int) string {
	if divisor := s.Game.Rules[rule].Divisor(); divisor != 0 {
		return say.Text("Colour every multiple of {value}", say.Number(divisor))
	}
	return say.Text("Colour every number that {rule}", say.Current.Describe(s.Game.Rules[rule]))
}

var slipNames = map[tasks.Slip]say.Phrase{tasks.Missed: "{n}, missed", tasks.Extra: "{n}, extra"}

// colouredCell has no label: its colours are only what the pupil has given it.
func colouredCell(round tasks.Round, colouring tasks.Colouring, i int) painter.Cell {
	cell := painter.Cell{N: round.At(i), Matches: colouring.Colours(round, i), Side: painter.Coloured}
	cell.Add("aria-selected", strconv.FormatBool(colouring.Marked.Has(i)))
	if slip := colouring.Slip(round, i); colouring.Checked && slip != tasks.NoSlip {
		cell.Add("data-slip", string(slip))
		cell.Add("aria-label", say.Text(slipNames[slip], core.Numeral(cell.N)))
	}
	return cell
}

// colourVerdict keeps to the counts of the first check until the second. If they followed
// each tap, a pupil could read every answer off them.
func (m *Model) colourVerdict(s state.Scene) app.UI {
	colouring := s.Play.Colouring
	missed, extra := colouring.FirstCheck(s.Round(), s.Play.Page)
	if colouring.Checked {
		missed, extra = colouring.Slips(s.Round(), s.Play.Page)
	}
	count := func(n int, slip tasks.Slip, text string) app.UI {
		return widget.If(n > 0, app.Strong().Class("slips").DataSet("slip", string(slip)).Text(text+" "))
	}
	switch {
	case m.untried && s.Play.Colouring.IsUntried(s.Round(), s.Play.Page):
		return feedback(remark("Colour some numbers first."))
	case missed+extra == 0 && !colouring.Checked && colouring.Again:
		return feedback(widget.Span("muted", say.Text("Decide on the outlined numbers.")))
	case missed+extra == 0 && !colouring.Checked:
		return feedback(widget.Span("muted", say.Text("Tap or drag.")))
	case missed+extra == 0:
		return judged(true, remark("All right!"))
	}
	return judged(false,
		count(missed, tasks.Missed, say.Count(missed, "{count} missed", "{count} missed")),
		count(extra, tasks.Extra, say.Count(extra, "{count} extra", "{count} extra")),
		widget.If(!colouring.Checked, widget.Span("hint", say.Text("Look again, then check."))))
}
