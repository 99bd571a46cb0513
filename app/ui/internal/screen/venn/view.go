package venn

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/diagram"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

func view(s state.Scene, do widget.Dispatch) app.UI {
	if s.Circled() == 0 {
		return widget.Div("venn").Body(app.P().Class("empty").Text(say.Text("Switch a rule on to give it a circle.")))
	}
	return widget.Div("venn picture").Body(
		// On the big screen the diagram needs the room, so the choice opens with Settings.
		widget.If(!s.Big || s.Unfolded, widget.CircleChooser(s.Settings, do)),
		&widget.Board{
			Scene: s, Do: do, Label: say.Text("Venn diagram of {range}", say.Current.Range(s.Range)), Layout: layOut,
			Tap: state.Tap, Drag: state.Drag,
		},
		facts(s, do),
		widget.Announcement(s.Settings),
	)
}

// layOut fills the stage with the diagram. While answers are hidden, the next number waits
// beside it, or above it on an upright or narrow screen. Its place stays free after the last.
func layOut(s state.Scene) widget.Layout {
	if s.Circled() == 0 {
		return widget.Layout{}
	}
	if !s.Cards.Dealt {
		return layOutIn(s, s.Stage)
	}
	side := 0.12 * max(s.Stage.W, s.Stage.H)
	margin := geometry.Size{W: side + 8}
	top := (s.Stage.H - side) / 2
	card := geometry.Box{Left: 4 - margin.W, Top: top, Right: -8, Bottom: top + 0.9*side}
	caption := geometry.Box{Left: card.Left, Top: card.Bottom, Right: card.Right, Bottom: card.Bottom + side/3}
	if s.Stage.H > s.Stage.W || s.Stage.W < 500 {
		margin = geometry.Size{H: side + 4}
		card = geometry.Box{Left: 0.3 * s.Stage.W, Top: 4 - margin.H, Right: 0.7 * s.Stage.W, Bottom: -4}
		caption = geometry.Box{Left: card.Right, Top: card.Top, Right: s.Stage.W, Bottom: card.Bottom}
	}
	drawn := layOutIn(s, geometry.Size{W: s.Stage.W - margin.W, H: s.Stage.H - margin.H})
	drawn.Style += "margin:" + painter.Px(margin.H) + " 0 0 " + painter.Px(margin.W)
	if s.FaceDown() > 0 {
		drawn.Rows = append(drawn.Rows, waiting(s.Settings, card, caption))
		drawn.Current = settings.Some(s.Range.At(s.NextHidden()))
	}
	return drawn
}

// layOutIn puts the numbers that are face up in the circles. The counts wait for the last of them.
func layOutIn(s state.Scene, space geometry.Size) widget.Layout {
	return circlesIn(s, space).Layout(widget.FaceUp(s.Settings), s.FaceDown() == 0, cellsOf(s.Settings))
}

// isMissing reports whether a card is the gap in a missing-number puzzle. Any other must show its number to be sorted.
func isMissing(s settings.Settings, cell painter.Cell) bool {
	return cell.Blank && slices.Contains(s.Cards.Covered, cell.N)
}

// waiting is the next number, and how many there are to go.
func waiting(s settings.Settings, card, caption geometry.Box) painter.Row {
	cell := widget.CellAt(s, s.NextHidden(), 0)
	cell.Class, cell.Blank = "current", isMissing(s, cell)
	numeral := min(0.6*(card.Bottom-card.Top), 0.8*(card.Right-card.Left)/painter.TextWidth(core.Numeral(cell.N)))
	cell.Add("style", diagram.Placed(card)+"margin:0;font-size:"+painter.Px(numeral))
	textSize := max((caption.Right-caption.Left)/7.5, layout.SmallestText)
	style := diagram.Placed(caption) + "font-size:" + painter.Px(textSize)
	pieces := diagram.CountPieces(say.Count(s.FaceDown(), "{count} to go", "{count} to go"))
	toGo := painter.Element("div", []painter.Attribute{
		painter.Attr("class", "to-go"), painter.Attr("role", "rowheader"), painter.Attr("style", style),
	}, painter.Spans(pieces)...)
	return painter.Row{
		Attributes: []painter.Attribute{painter.Attr("role", "row")},
		Before:     []painter.HTML{toGo}, Cells: []painter.Cell{cell},
	}
}
