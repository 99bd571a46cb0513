package thumbnail

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/picture"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/browser"
)

// corner is the top left corner of a link's pattern, with a pixel for each number.
type corner struct {
	app.Compo
	Link string
}

func (c *corner) Render() app.UI { return app.Canvas() }

func (c *corner) OnMount(ctx app.Context) {
	const across, down = 120, 60
	ctx.PreventUpdate()
	s, _ := settings.FromQuery(c.Link)
	width := int64(picture.PageAt(s.Range, s.PatternWidth(), 0).Width)
	matches := make([]core.Matches, across*down)
	for row := range int64(down) {
		copy(matches[row*across:], s.Game.MatchAll(s.Range.Slice(row*width, across)))
	}
	var pixels browser.Pixels
	pixels.Replace(picture.Solid(matches, picture.NewPalette(s.Game.RulesOn()), nil), 0)
	pixels.Draw(browser.Of(c), across, down)
}
