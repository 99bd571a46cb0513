package pattern

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/picture"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

// view is the canvas, with the line above it.
type view struct {
	app.Compo
	Scene state.Scene
	Do    widget.Dispatch
	Drawn bool // the canvas shows the scene

	pointed  settings.Maybe[int64] // index under the mouse
	drag     settings.Maybe[drag]
	scrolled place // what the stage was last scrolled for
}

// place is all that decides where the stage should be scrolled to.
type place struct {
	page      picture.Page
	side      int
	explained settings.Maybe[int64]
}

func (v *view) OnUpdate(ctx app.Context) { ctx.Defer(func(app.Context) { v.scroll() }) }

// scroll opens a new page at its top, and follows the explained number.
func (v *view) scroll() {
	if !v.Drawn {
		return
	}
	side := sideOf(v.Scene)
	now := place{page: pageOf(v.Scene.Settings), side: side, explained: v.Scene.Legend.Explained}
	if now.page.Numbers.From != v.scrolled.page.Numbers.From {
		widget.Stage().ScrollTo(0, 0)
	}
	if now != v.scrolled {
		widget.ShowInStage(".marker")
	}
	v.scrolled = now
}

func (v *view) onPoint(_ app.Context, e app.Event) {
	v.pointed = indexAt(pageOf(v.Scene.Settings), e)
	if v.drag.OK && v.pointed.OK && browser.IsPressed(e) {
		v.dragTo(v.pointed.Value)
	}
}

func (v *view) onLeave(app.Context, app.Event) { v.pointed.Clear() }

func (v *view) onClick(_ app.Context, e app.Event) {
	if i := indexAt(pageOf(v.Scene.Settings), e); i.OK && !v.drag.Value.moved {
		v.Do.Act(state.With(state.Tap, v.Scene.Range.At(i.Value)))
	}
	v.drag.Clear()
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
	marker, onPage := over(s.Legend.Explained.Value, "marker")
	var rings []app.UI
	for _, n := range s.Rings {
		if ring, onPage := over(n, "ring"); onPage && s.IsRinged(n) {
			rings = append(rings, ring.DataSet("n", n).DataSet("ring", true))
		}
	}
	// Small squares that are no whole number of pixels would beat against the screen's, and show a false pattern.
	smooth := s.IsBig() && !page.IsTall() && (min(square.W, square.H) < 8 || lookOf(s).Side > 1)
	drawing := widget.Div("frame", widget.TextIf(!v.Drawn, "stale"), widget.TextIf(smooth, "smooth")).Body(
		app.Canvas().ID(canvasID).Role("img").
			Aria("label", say.Text("The pattern of {range}", say.Range(page.Numbers))).
			Class(widget.TextIf(s.IsMarking() && !page.IsTall(), "marking")).
			OnClick(v.onClick).On("pointerdown", v.onPress).On("pointermove", v.onPoint).On("pointerleave", v.onLeave),
		widget.If(s.Legend.Explained.OK && onPage, marker),
		widget.Div().Body(rings...),
	)
	return widget.Div("pattern").Body(
		widget.PrintedQuestion(s.Question),
		app.H2().Class("on-paper").Text(widget.PaperHeading(page.Numbers, s.Range)),
		widget.Div("toolbar").Body(
			app.P().Class("readout").Text(v.readout()),
			do.Pager(s.Range, placeAmongPages(s.Settings), state.TurnTo),
		),
		widget.Div("stage").ID(widget.StageID).TabIndex(0).Role("application").OnKeyDown(v.onKey).
			Aria("label", say.Text("Pattern. Arrow keys move from number to number.")).
			OnScroll(widget.FollowScrolling).
			Body(drawing.Style("--across", "%fpx", square.W).Style("--down", "%fpx", square.H)),
	)
}

func (v *view) readout() string {
	s := v.Scene
	switch {
	case !v.Drawn:
		return say.Text("Drawing…")
	case !v.pointed.OK || v.pointed.Value >= s.Range.Len():
		return say.Text("One square for each number, {count} to a row", say.Number(pageOf(s.Settings).Width))
	}
	n := s.Range.At(v.pointed.Value)
	if s.Game.Match(n) == 0 {
		return core.Numeral(n)
	}
	return s.Names().Fact(n)
}

// indexAt returns the index of the number under the pointer, if there is one.
func indexAt(page picture.Page, e app.Event) settings.Maybe[int64] {
	box, point := browser.Target(e).Box(), browser.PointOf(e)
	x, y := (point.X-box.Left)/(box.Right-box.Left), (point.Y-box.Top)/(box.Bottom-box.Top)
	i := int64(y*float64(page.Rows))*int64(page.Width) + int64(x*float64(page.Width))
	return settings.SomeIf(0 <= min(x, y) && x < 1 && i < page.Numbers.Len(), page.First+i)
}

func (v *view) onKey(_ app.Context, e app.Event) {
	s, do := v.Scene, v.Do
	page, key, explained := pageOf(s.Settings), browser.Key(e), s.Legend.Explained
	from, _ := s.Range.Index(explained.Value)
	table := layout.Table{Count: s.Range.Len(), PerRow: int64(page.Width), RowsPerPage: int64(page.Rows)}
	to, moves := table.Move(from, key)
	if !explained.OK && key != "End" {
		to = page.First
	}
	switch {
	case s.IsBig() && !explained.OK && key != "Enter", s.IsBig() && (key == "PageDown" || key == "PageUp"):
		// These keys are the clicker's, until Enter has chosen a number.
	case moves || key == "Enter" && !explained.OK:
		e.PreventDefault()
		do.Act(state.With(explain, to))
	case key == "Enter" && s.IsMarking():
		do.Act(state.With(state.Tap, explained.Value))
	case key == "Enter":
		do.Act(state.OpenInGrid)
	}
}
