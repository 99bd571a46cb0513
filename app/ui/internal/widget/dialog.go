package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

// Dialog is a modal window. The browser's own element traps the focus, closes
// on Escape and gives the focus back.
type Dialog struct {
	app.Compo
	Title   say.Phrase
	Class   string
	Content func() app.UI
	Do      Dispatch

	pressedInside bool
}

// OnMount is called by go-app.
func (d *Dialog) OnMount(app.Context) { browser.Of(d).ShowModal() }

// Render is called by go-app.
func (d *Dialog) Render() app.UI {
	closed := d.Do.Handler(state.With(state.OpenDialog, state.NoDialog))
	dialog := app.Elem("dialog").Class(d.Class).Aria("labelledby", "dialog-title")
	return dialog.On("close", closed).On("pointerdown", d.onPress).OnClick(d.onClick).Body(
		Div("stack dialog-body").Body(
			Div("heading").Body(
				app.H2().ID("dialog-title").Text(say.Text(d.Title)),
				IconButton("Close", IconClose, d.close),
			),
			d.Content(),
		),
	)
}

func (d *Dialog) close(app.Context, app.Event) { browser.Of(d).Close() }

// isOutside reports whether an event was beside the window. Such an event lands on the element itself.
func (d *Dialog) isOutside(e app.Event) bool { return browser.Target(e).Is(browser.Of(d)) }

func (d *Dialog) onPress(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	d.pressedInside = !d.isOutside(e)
}

// onClick closes on a click outside. A drag that began inside, as to select some text, is none.
func (d *Dialog) onClick(ctx app.Context, e app.Event) {
	if d.isOutside(e) && !d.pressedInside {
		d.close(ctx, e)
	}
}
