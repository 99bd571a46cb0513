package pattern

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/picture"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/paper"
	"fizzbuzz/app/ui/internal/widget"
)

// view is the canvas, with the line above it.
type view struct {
	app.Compo
	Scene state.Scene
	Do    widget.Dispatch
	Drawn bool // the canvas shows the scene
	Draw  func(state.Scene) (changed bool)

	pointed  settings.Maybe[int64] // the number under the mouse
	drag     widget.Drag
	scrolled place // what the stage was last scrolled for
}

// place is all that decides where the stage should be scrolled to.
type place struct {
	page   picture.Page
	side   int
	marked settings.Maybe[int64]
}

func (v *view) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	v.OnUpdate(ctx)
}

func (v *view) OnUpdate(ctx app.Context) {
	v.Draw(v.Scene)
	ctx.Defer(func(app.Context) { v.scroll() })
}

// scroll opens a new page at its top, and follows the marked number.
func (v *view) scroll() {
	if !v.Drawn {
		return
	}
	side := sideOf(v.Scene)
	now := place{page: pageOf(v.Scene.Settings), side: side, marked: v.Scene.Marked}
	if now.page.Numbers.From != v.scrolled.page.Numbers.From {
		widget.Stage().ScrollTo(0, 0)
	}
	if now != v.scrolled {
		widget.ShowInStage(".marker")
	}
	v.scrolled = now
}

func (v *view) onPress(_ app.Context, e app.Event) {
	n, _ := v.numberAt(browser.PointOf(e))
	v.drag.Start(e, n, state.Drag(v.Scene, n))
}

func (v *view) onMove(_ app.Context, e app.Event) {
	n, found := v.numberAt(browser.PointOf(e))
	v.pointed = settings.SomeIf(found, n)
	square := squareOf(v.Scene)
	v.drag.Move(e, v.Do, min(square.W, square.H), v.numberAt)
}

func (v *view) onLeave(app.Context, app.Event) { v.pointed.Clear() }

func (v *view) onClick(_ app.Context, e app.Event) {
	if n, found := v.numberAt(browser.PointOf(e)); v.drag.IsTap() && found {
		v.Do.Act(state.With(state.Tap, n))
	}
}

func (v *view) Render() app.UI {
	s, do := v.Scene, v.Do
	page := pageOf(s.Settings)
	square := squareOf(s)
	over := func(n int64, class string) (mark app.HTMLDiv, onPage bool) {
		at, onPage := page.Numbers.Index(n)
		x, y := at%int64(page.Width), at/int64(page.Width)
		return widget.Div(class).Style("--x", "%d", x).Style("--y", "%d", y), onPage
	}
	marker, onPage := over(s.Marked.Value, "marker")
	var rings []app.UI
	for _, n := range s.Rings {
		if ring, onPage := over(n, "ring"); onPage && s.IsRinged(n) {
			rings = append(rings, ring.DataSet("n", n).DataSet("ring", true))
		}
	}
	// Small squares that are no whole number of pixels would beat against the screen's, and show a false pattern.
	smooth := s.Big && !page.IsTall() && (min(square.W, square.H) < 8 || lookOf(s).Side > 1)
	drawing := widget.Div("frame", widget.TextIf(!v.Drawn, "stale"), widget.TextIf(smooth, "smooth")).Body(
		app.Canvas().ID(canvasID).Role("img").
			Aria("label", say.Text("The pattern of {range}", say.Current.Range(page.Numbers))).
			Class(widget.TextIf(s.Pen() != settings.NoPen && !page.IsTall(), "marking")).
			OnClick(v.onClick).On("pointerdown", v.onPress).On("pointermove", v.onMove).On("pointerleave", v.onLeave),
		widget.If(s.Marked.OK && onPage, marker),
		widget.Div().Body(rings...),
	)
	printedSide, printedRows := onPaper(page)
	return widget.Div("pattern").Body(
		paper.Question(s.Question),
		widget.Div("on-paper").Body(
			app.H2().Text(paper.OfBoard(s.Settings, page.Numbers.Slice(0, int64(printedRows*page.Width))).Heading),
			widget.RuleKey(s.Names()),
			widget.If(lookOf(s).Side == 1, panel.CombinedColours(s)),
		),
		widget.Div("toolbar").Body(
			app.P().Class("readout").Text(v.readout()),
			do.Pager(s.Range, placeAmongPages(s.Settings), state.TurnTo),
		),
		widget.Div("stage").ID(widget.StageID).TabIndex(0).Role("application").OnKeyDown(v.onKey).
			Aria("label", say.Text("Pattern. Arrow keys move from number to number.")).
			OnScroll(widget.FollowScrolling).
			Body(drawing.Style("--across", "%fpx", square.W).Style("--down", "%fpx", square.H).
				Style("--cols", "%d", page.Width).Style("--rows", "%d", page.Rows).
				Style("--printed-side", "%fpx", printedSide).Style("--printed-rows", "%d", printedRows)),
	)
}

// onPaper returns the side of a printed square, and how many rows fit on the sheet. Only a tall strip loses any.
func onPaper(page picture.Page) (side float64, rows int) {
	const height, leastInAStrip = 700, 6
	side = height / float64(page.Rows)
	if page.IsTall() {
		side = max(side, leastInAStrip)
	}
	side = min(side, paper.Width/float64(page.Width))
	return side, min(page.Rows, int(height/side+0.5))
}

func (v *view) readout() string {
	s := v.Scene
	switch {
	case !v.Drawn:
		return say.Text("Drawing…")
	case !v.pointed.OK || !s.InRange(v.pointed.Value):
		return say.Text("One square for each number, {count} to a row", say.Number(pageOf(s.Settings).Width))
	}
	n := v.pointed.Value
	if s.Game.Match(n) == 0 {
		return core.Numeral(n)
	}
	return s.Names().Fact(n)
}

// numberAt returns the number whose square is at a point of the window, if there is one.
func (v *view) numberAt(p geometry.Point) (n int64, found bool) {
	page, box := pageOf(v.Scene.Settings), browser.ByID(canvasID).Box()
	x, y := (p.X-box.Left)/box.Size().W, (p.Y-box.Top)/box.Size().H
	i := int64(y*float64(page.Rows))*int64(page.Width) + int64(x*float64(page.Width))
	return page.Numbers.At(i), 0 <= min(x, y) && x < 1 && i < page.Numbers.Len()
}

// onKey uses the marked number as the cursor, so the first key only marks the page's first number.
func (v *view) onKey(_ app.Context, e app.Event) {
	s, do, page := v.Scene, v.Do, pageOf(v.Scene.Settings)
	cursor := widget.Cursor{Index: s.IndexOf(s.Marked.Value), On: s.Marked.OK}
	table := layout.Table{Count: s.Range.Len(), PerRow: int64(page.Width), RowsPerPage: int64(page.Rows)}
	switch press := cursor.Press(e, s, table); {
	case press == widget.Ignored:
	case !s.Marked.OK:
		do.Act(state.With(state.Mark, page.Numbers.From))
	case press == widget.Moved:
		do.Act(state.With(state.Mark, s.Range.At(cursor.Index)))
	case press == widget.Tapped && s.Pen() != settings.NoPen:
		do.Act(state.With(state.Tap, s.Marked.Value))
	case press == widget.Tapped:
		do.Act(state.OpenInGrid)
	}
}
