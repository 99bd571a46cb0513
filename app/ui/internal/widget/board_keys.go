package widget

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

// On the big screen the arrows and Space are a clicker's. There the board takes them only after
// Enter, or when Tab has led to it, and gives them back on Escape, PageUp or PageDown.

func (b *Board) showsCursor() bool {
	hasClicker := b.Scene.IsBig() && b.Scene.ShowsPicture()
	return b.Tap != nil && (b.hasKeys || !hasClicker)
}

// placeCursor puts the cursor on one of the layout's cells, and returns that cell's id.
func (b *Board) placeCursor() (id string) {
	numbers := b.layout.numbers()
	if !b.showsCursor() || numbers == nil {
		return ""
	}
	if !b.cursor.OK || !slices.Contains(numbers, b.cursor.Value) {
		b.cursor = settings.Some(numbers[max(slices.Index(numbers, b.layout.Current.Value), 0)])
	}
	for _, row := range b.layout.Rows {
		for i := range row.Cells {
			if row.Cells[i].N == b.cursor.Value {
				id = row.Cells[i].SetCursor()
			}
		}
	}
	return id
}

func (b *Board) takeKeys(taken bool) {
	if b.hasKeys != taken {
		b.hasKeys = taken
		b.paint()
	}
}

func (b *Board) onKeyUp(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	if browser.Key(e) == "Tab" {
		b.takeKeys(true)
	}
}

func (b *Board) onBlur(ctx app.Context, _ app.Event) {
	ctx.PreventUpdate()
	b.takeKeys(false)
}

func (b *Board) onKeyDown(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	switch key := browser.Key(e); {
	case b.Tap == nil:
	case key == "Escape", key == "PageUp", key == "PageDown":
		b.takeKeys(false)
	case !b.showsCursor():
		b.takeKeys(key == "Enter")
	case key == "Enter", key == "Space":
		e.PreventDefault()
		if b.cursor.OK && !browser.KeyIsHeld(e) {
			b.Do.Act(state.With(b.Tap, b.cursor.Value))
		}
	default:
		b.moveCursor(e)
	}
}

func (b *Board) moveCursor(e app.Event) {
	numbers := b.layout.numbers()
	from := slices.Index(numbers, b.cursor.Value)
	if from < 0 {
		return
	}
	table := layout.Table{Count: int64(len(numbers)), PerRow: int64(b.layout.PerRow)}
	if to, moves := table.Move(int64(from), browser.Key(e)); moves {
		e.PreventDefault()
		b.cursor = settings.Some(numbers[to])
		b.paint()
		ShowInStage(".cursor")
	}
}
