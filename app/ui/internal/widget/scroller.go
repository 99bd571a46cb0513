package widget

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
)

// Scroller is the scrolling grid. It draws the cells that are in view, and no others.
// It paints by itself when it is scrolled or its cursor moves, without a render of the page.
type Scroller struct {
	app.Compo
	Scene state.Scene
	Do    Dispatch
	Label string
	Notes map[int64]*painter.Note // by their numbers
	Roomy bool                    // its rows keep their room for words, however low the stage

	viewport layout.Viewport
	room     geometry.Size  // that the viewport was arranged for
	scrolled geometry.Point // where the element is scrolled to
	cursor   Cursor
	target   settings.Maybe[int64] // index of a cell to bring into sight, once the stage has been measured
	drawn    painter.Grid
}

const showEvent = "show"

// ShowInScroller brings the cell at index i into sight, in the scroller that is on the stage.
func ShowInScroller(i int64) { Stage().Send(showEvent, core.Numeral(i)) }

// NumbersLabel names a grid for screen readers.
func NumbersLabel(r core.Range) string { return say.Text("Numbers {range}", say.Current.Range(r)) }

// Across returns how many cells stand in a row: the columns, unless the numbers are fewer.
func Across(s settings.Settings) int { return int(min(int64(s.Cols), s.Range.Len())) }

// Render is called by go-app. In a browser it draws only the box around the rows.
func (g *Scroller) Render() app.UI {
	s := g.Scene
	cols, rows := Across(s.Settings), layout.Rows(s.Range, s.Cols)
	box := Div("grid stage", TextIf(s.Stage.W > 0 && g.mayOverflow(), "wide")).ID(StageID).Role("grid").TabIndex(0).
		Aria("label", g.Label).Aria("colcount", cols).Aria("rowcount", rows).
		OnScroll(g.onScroll).OnKeyDown(g.onKey).OnClick(g.onClick).On(showEvent, g.onShow)
	if rows > math.MaxInt32 {
		box = box.Aria("rowcount", -1)
	}
	if app.IsServer {
		return box.Body(g.firstRows().Whole())
	}
	return box.Body(painter.EmptyGrid())
}

// OnMount is called by go-app.
func (g *Scroller) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	g.OnUpdate(ctx)
}

// OnUpdate is called by go-app.
func (g *Scroller) OnUpdate(ctx app.Context) {
	if g.Scene.Stage.W > 0 {
		g.arrange()
		g.paint()
		ctx.Defer(func(app.Context) { g.settle() })
	}
}

func (g *Scroller) cols() int64    { return int64(Across(g.Scene.Settings)) }
func (g *Scroller) measured() bool { return g.viewport.Cells.W > 0 }

// size sizes the cells for the numbers in view.
func (g *Scroller) size(inView core.Range) layout.Cells {
	s := g.Scene
	rows := layout.RowsInView(s.Stage, layout.Rows(s.Range, s.Cols))
	if g.Roomy {
		rows = int64(layout.Clamp(s.Stage.H/layout.RoomyRow-1, 1, 10))
	}
	cells := layout.Fill(s.Stage, int(g.cols()), rows, painter.Content(s.Game, inView))
	if len(g.Notes) > 0 {
		return cells.WithNote()
	}
	return cells
}

// mayOverflow reports whether any of the range's rows is wider than the stage.
func (g *Scroller) mayOverflow() bool {
	return g.size(g.Scene.Range).W*float64(g.cols()) > g.Scene.Stage.W+1
}

// arrange fits the viewport to the scene. A link opens with its marked number in sight, unless its "at" is
// elsewhere. A marked number that is in sight stays so when the stage changes size.
func (g *Scroller) arrange() {
	s, v, opening := g.Scene, &g.viewport, !g.measured()
	marked := s.IndexOf(s.Marked.Value)
	keepsMark := !opening && s.Stage != g.room && v.Shows(marked)
	v.Arrange(s.Range, int(g.cols()), s.Top, g.size, s.Stage)
	g.room = s.Stage
	g.cursor.Index = min(g.cursor.Index, s.Range.Len()-1)
	if s.Marked.OK {
		g.cursor.Index = marked
	}
	opensAtMark := opening && (s.Top == 0 || v.Scroll.Shows(marked/g.cols()))
	if s.Marked.OK && (keepsMark || opensAtMark) {
		g.target = settings.Some(marked)
	}
	if g.target.OK {
		g.cursor.Index = min(g.target.Value, s.Range.Len()-1)
		g.target.Clear()
		v.JumpTo(g.cursor.Index)
	}
}

// scrollElement scrolls the element to the viewport, if that has moved.
func (g *Scroller) scrollElement() {
	v := &g.viewport
	if wanted := (geometry.Point{X: v.X, Y: v.Scroll.Y}); v.Moved && wanted != g.scrolled {
		browser.Of(g).ScrollTo(wanted.X, wanted.Y)
		g.scrolled = wanted
	}
	v.Moved = false
}

// settle follows a paint. It scrolls the element, and records the first number in view.
func (g *Scroller) settle() {
	v, drawn := &g.viewport, g.Scene
	g.scrollElement()
	if v.Top != drawn.Top {
		g.Scene.Top = v.Top
		g.Do.Record(func(s *state.State) {
			if s.Range == drawn.Range && s.View == drawn.View { // An action may have come since the last render.
				state.ScrollTo(s, v.Top)
			}
		})
	}
	PlaceReasons()
}

func (g *Scroller) onScroll(ctx app.Context, _ app.Event) {
	ctx.PreventUpdate()
	if g.measured() && !g.viewport.Moved {
		g.scrolled.X, g.scrolled.Y = browser.Of(g).Scrolled()
		g.viewport.Follow(g.scrolled.X, g.scrolled.Y)
		g.paint()
		g.settle()
	}
}

func (g *Scroller) onShow(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	i, err := strconv.ParseInt(browser.Detail(e), 10, 64)
	g.target = settings.SomeIf(err == nil, i)
	if g.Scene.Stage.W > 0 {
		g.arrange()
		g.paint()
		g.settle()
	}
}

func (g *Scroller) onClick(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	if n, ok := NumberAt(browser.Target(e)); ok {
		g.Do.Act(state.With(state.Mark, n))
	}
}

func (g *Scroller) onKey(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	if !g.measured() {
		return
	}
	s, v, cols := g.Scene, &g.viewport, g.cols()
	if first, last := v.Scroll.Visible(); g.cursor.Index/cols < first || g.cursor.Index/cols > last {
		g.cursor.Index = v.Scroll.Top() * cols // The cursor carries on from what is in view.
	}
	fromRow := g.cursor.Index / cols
	table := layout.Table{Count: s.Range.Len(), PerRow: cols, RowsPerPage: max(int64(s.Stage.H/v.Cells.H), 1)}
	press := g.cursor.Press(e, s, table)
	if press == Ignored {
		return
	}
	if key := browser.Key(e); key == "PageDown" || key == "PageUp" { // The view turns a whole page with the cursor.
		v.Scroll = v.Scroll.To(max(v.Scroll.Top()+g.cursor.Index/cols-fromRow, 0), 0)
	}
	v.Reveal(g.cursor.Index)
	g.paint()
	g.settle()
	if press == Tapped || s.Marked.OK {
		g.Do.Act(state.With(state.Mark, s.Range.At(g.cursor.Index)))
	}
}
