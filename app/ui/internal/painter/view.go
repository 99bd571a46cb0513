package painter

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/ui/internal/browser"
)

// View puts the grid in the page.
func (g Grid) View() app.UI {
	if app.IsServer {
		return g.Whole()
	}
	return &gridView{Grid: g}
}

// gridView remembers what it has drawn, so that it can replace only what has changed.
type gridView struct {
	app.Compo
	Grid  Grid
	drawn Grid
}

func (v *gridView) Render() app.UI { return EmptyGrid() }

func (v *gridView) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	v.OnUpdate(ctx)
}

func (v *gridView) OnUpdate(app.Context) {
	v.Grid.Replace(v.drawn, browser.Of(v))
	v.drawn = v.Grid
}
