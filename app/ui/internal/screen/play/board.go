package play

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// board is a page of the round's numbers.
type board struct {
	app.Compo
	Scene   state.Scene
	Page    int
	NoWords bool
	Cell    func(i int) painter.Cell // for the number at index i
	// Choose hears of a tap or a key on the number at index i, if there is a use for one.
	Choose func(i int)
	// Sweep hears of each number that a drag passes over, and of where it began.
	Sweep func(start, i int)

	cursor int          // the cell that the keyboard is on, counted from the page's first
	drags  map[int]drag // one for each finger
	swept  bool         // the last press has reached another cell, so it is no tap
}

// answered is the cell of the number at index i, with its answer showing.
func answered(round tasks.Round, i int) painter.Cell {
	return painter.Cell{N: round.At(i), Matches: round.Game.Match(round.At(i))}
}

// drag is a finger, or a mouse, that went down on a cell.
type drag struct {
	start int
	at    browser.Point
}

// arrange sizes a page's cells. It never scrolls sideways: where the wanted columns would
// not suit a finger, it has ten, or as many as fit.
func arrange(space layout.Size, wantedCols, count int, content layout.Content) (cells layout.Cells, cols int) {
	const usualCols, fewestCols, smallestTarget = 10, 5, 30
	most := max(int(space.W/max(content.Narrowest(), smallestTarget)), 1)
	cols = wantedCols
	if cols < fewestCols || cols > most {
		cols = min(usualCols, most)
	}
	rows := (count-1)/cols + 1
	return layout.Fill(space, min(cols, count), int64(rows), content), cols
}

func (b *board) numbers() core.Range {
	return b.Scene.Round().Numbers.Slice(int64(b.Page*tasks.PageSize), tasks.PageSize)
}

func (b *board) arrangement() (cells layout.Cells, cols int) {
	return arrange(b.Scene.Stage, b.Scene.Cols, int(b.numbers().Len()), painter.Content(b.Scene.Game, b.numbers()))
}

// focused returns the index in the round of the cell that the keyboard is on.
func (b *board) focused() int {
	first, end := b.Scene.Round().Page(b.Page)
	return min(first+b.cursor, end-1)
}

// fits reports whether the board needs no scrolling. Otherwise a finger must scroll, and cannot sweep.
func (b *board) fits() bool {
	cells, cols := b.arrangement()
	return float64(layout.Rows(b.numbers(), cols))*cells.H <= b.Scene.Stage.H
}

func (b *board) OnInit() { b.drags = map[int]drag{} }

func (b *board) Render() app.UI {
	first, end := b.Scene.Round().Page(b.Page)
	sweeps, still := widget.TextIf(b.Sweep != nil && b.fits(), "sweeps"), widget.TextIf(b.Choose == nil, "still")
	stage := widget.Div("stage board", sweeps, still).
		ID(widget.StageID).Role("grid").TabIndex(0).Aria("label", widget.NumbersLabel(b.numbers())).
		Style("--rows", "%d", (end-first-1)/10+1).OnClick(b.onClick).OnKeyDown(b.onKey).
		On("pointerdown", b.onPress).On("pointermove", b.onMove)
	if b.Sweep != nil {
		stage = stage.Aria("multiselectable", true)
	}
	if b.Scene.Stage.W == 0 {
		return stage
	}
	sizes, cols := b.arrangement()
	face := settings.Words
	if b.NoWords {
		face = settings.Numbers
	}
	paint := painter.New(b.Scene.Game, face, sizes)
	var cells []painter.HTML
	for i := first; i < end; i++ {
		cell := b.Cell(i)
		if b.Choose != nil && i == b.focused() {
			stage = stage.Aria("activedescendant", cell.SetCursor())
		}
		cells = append(cells, paint.Cell(cell))
	}
	return stage.Body(paint.Grid(cells, cols).View())
}

// indexAt returns the index in the round of the cell that an element is in.
func (b *board) indexAt(element browser.Element) (int, bool) {
	n, onCell := widget.NumberAt(element)
	i, _ := b.Scene.Range.Index(n)
	return int(i), onCell
}

func (b *board) onClick(_ app.Context, e app.Event) {
	if i, ok := b.indexAt(browser.Target(e)); ok && b.Choose != nil && !b.swept {
		b.cursor = i % tasks.PageSize
		b.Choose(i)
	}
	b.swept = false
}

func (b *board) onPress(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	mayDrag := b.fits() || browser.IsMouse(e)
	b.swept = false
	delete(b.drags, browser.PointerOf(e))
	if i, onCell := b.indexAt(browser.Target(e)); onCell && mayDrag && b.Sweep != nil {
		b.drags[browser.PointerOf(e)] = drag{start: i, at: browser.PointOf(e)}
	}
}

// onMove follows a drag along its line, since a quick one reports its place less often than it changes cell.
func (b *board) onMove(ctx app.Context, e app.Event) {
	const stride = 6 // pixels
	ctx.PreventUpdate()
	finger, to := browser.PointerOf(e), browser.PointOf(e)
	d, dragging := b.drags[finger]
	if !dragging || !browser.IsPressed(e) || b.Sweep == nil {
		delete(b.drags, finger)
		return
	}
	steps, last := math.Floor(math.Hypot(to.X-d.at.X, to.Y-d.at.Y)/stride)+1, d.start
	for step := 1.0; step <= steps; step++ {
		point := browser.Point{X: d.at.X + (to.X-d.at.X)*step/steps, Y: d.at.Y + (to.Y-d.at.Y)*step/steps}
		cell := browser.At(point).Closest(".cell")
		if i, onCell := b.indexAt(cell); onCell && i != last && isWellInside(point, cell.Box()) {
			b.swept = true
			b.Sweep(d.start, i)
			last = i
		}
	}
	b.drags[finger] = drag{start: d.start, at: to}
}

// isWellInside reports whether a point is in an oval that leaves out a box's corners and edges.
func isWellInside(p browser.Point, box browser.Box) bool {
	const reach = 0.42 // of the box's width and height, from its middle
	across, down := (p.X-box.Left)/(box.Right-box.Left), (p.Y-box.Top)/(box.Bottom-box.Top)
	return math.Hypot(across-0.5, down-0.5) < reach
}

func (b *board) onKey(ctx app.Context, e app.Event) {
	key := browser.Key(e)
	if b.Choose == nil || key == "PageDown" { // a clicker's way to move on
		return
	}
	_, cols := b.arrangement()
	table := layout.Table{Count: b.numbers().Len(), PerRow: int64(cols), RowsPerPage: tasks.PageSize}
	to, moves := table.Move(int64(b.focused()%tasks.PageSize), key)
	if !moves && key != "Space" && key != "Enter" {
		return
	}
	e.PreventDefault()
	b.cursor = int(to)
	if !moves {
		b.Choose(b.focused())
	}
	ctx.Defer(func(app.Context) { widget.ShowInStage(".cursor") })
}
