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
	scrolled place                 // what the stage was last scrolled for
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
	side, _ := sideOf(v.Scene)
	now := place{page: pageOf(v.Scene.Settings), side: side, explained: v.Scene.Legend.Explained}
	if now.page.Numbers.From != v.scrolled.page.Numbers.From {
		widget.Stage().ScrollTo(0, 0)
	}
	if now != v.scrolled {
		widget.ShowInStage(".marker")
	}
	v.scrolled = now
}

func (v *view) onPoint(_ app.Context, e app.Event) { v.pointed = indexAt(pageOf(v.Scene.Settings), e) }
func (v *view) onLeave(app.Context, app.Event)     { v.pointed.Clear() }

func (v *view) onClick(_ app.Context, e app.Event) {
	if i := indexAt(pageOf(v.Scene.Settings), e); i.OK {
		v.Do.Act(state.With(explain, i.Value))
	}
}

func (v *view) Render() app.UI {
	s, do := v.Scene, v.Do
	page := pageOf(s.Settings)
	_, side := sideOf(s)
	at, onPage := page.Numbers.Index(s.Legend.Explained.Value)
	marker := widget.Div("marker").Style("--x", "%d", at%int64(page.Width)).Style("--y", "%d", at/int64(page.Width))
	drawing := widget.Div("frame", widget.TextIf(!v.Drawn, "stale")).Body(
		app.Canvas().ID(canvasID).Role("img").
			Aria("label", say.Text("The pattern of {range}", say.Range(page.Numbers))).
			OnClick(v.onClick).On("pointermove", v.onPoint).On("pointerleave", v.onLeave),
		widget.If(s.Legend.Explained.OK && onPage, marker),
	)
	pages := widget.Pages{First: page.First, Size: page.Size, Total: s.Range.Len()}
	return widget.Div("pattern").Body(
		widget.Div("toolbar").Body(
			app.P().Class("readout").Text(v.readout()),
			do.Pager(s.Range, pages, turnTo),
		),
		widget.Div("stage").ID(widget.StageID).TabIndex(0).Role("application").OnKeyDown(v.onKey).
			Aria("label", say.Text("Pattern. Arrow keys move from number to number.")).
			OnScroll(widget.FollowScrolling).Body(drawing.Style("--side", "%fpx", side)),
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
	return widget.IsLabel(s.Game, n)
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
	if moves {
		e.PreventDefault()
		do.Act(state.With(explain, to))
	} else if explained.OK && key == "Enter" {
		do.Act(state.OpenInGrid)
	}
}
