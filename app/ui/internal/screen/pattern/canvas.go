package pattern

import (
	"slices"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/picture"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

const canvasID = "picture"

// canvas draws one page's matches, and does as little as it can when only their look changes.
type canvas struct {
	matches []core.Matches
	drawn   picture.Look
	drawnOn core.Matches // the rules that were on
	painted []byte       // kept only to be used again
	pixels  browser.Pixels
}

func (m *Model) canDraw(s state.Scene) bool { return m.canvas != nil && s.Stage.W > 0 }

// draw paints the scene on the canvas if it can, and reports whether anything has changed.
func (m *Model) draw(s state.Scene) (changed bool) { return m.canDraw(s) && m.canvas.draw(s) }

func (c *canvas) draw(s state.Scene) (changed bool) {
	element, wanted, on := browser.ByID(canvasID), lookOf(s), s.Game.RulesOn()
	square := squareOf(s)
	across, down := square.W*float64(wanted.Page.Width), square.H*float64(wanted.Page.Rows)
	element.SetAttribute("style", "width:"+painter.Px(across)+";height:"+painter.Px(down))
	if wanted == c.drawn && on == c.drawnOn {
		return false
	}
	// Single pixels are the same at any width: only where the rows break differs.
	samePixels := wanted.Side == 1 && c.drawn.Side == 1 && wanted.Chosen == c.drawn.Chosen && on == c.drawnOn
	if !samePixels {
		c.painted = wanted.Paint(c.matches, on, c.painted)
		c.pixels.Replace(c.painted, settings.MaxWidth)
	}
	width, height := wanted.Size()
	c.pixels.Draw(element, width, height)
	c.drawn, c.drawnOn = wanted, on
	return true
}

// pictureOf draws a page afresh, since the canvas on the screen may be unfinished, or may have moved on.
func pictureOf(game core.Game, look picture.Look) widget.File {
	save := func(name string, progress func(done int64) bool) bool {
		var pixels browser.Pixels
		matches := picture.Match(core.Exercise{Game: game, Range: look.Page.Numbers}, progress)
		pixels.Replace(look.Paint(matches, game.RulesOn(), nil), settings.MaxWidth)
		width, height := look.Size()
		return pixels.Save(name, "--surface", width, height)
	}
	return widget.File{Label: "The pattern as PNG", Numbers: look.Page.Numbers, Save: save}
}

// sideOf returns the side of a square that fits the stage, in the screen's own pixels.
func sideOf(s state.Scene) int {
	ratio := browser.PixelRatio()
	return pageOf(s.Settings).Square(int(s.Stage.W*ratio), int(s.Stage.H*ratio))
}

// squareOf returns the size at which a number's square shows, in CSS pixels. On the big screen the picture is
// stretched to fill the stage, until a square is twice as wide as it is high, or the other way round.
// A tall strip keeps its squares, and scrolls.
func squareOf(s state.Scene) geometry.Size {
	page, side := pageOf(s.Settings), float64(sideOf(s))/browser.PixelRatio()
	if !s.Big || page.IsTall() {
		return geometry.Size{W: side, H: side}
	}
	across, down := (s.Stage.W-1)/float64(page.Width), (s.Stage.H-1)/float64(page.Rows)
	return geometry.Size{W: min(across, 2*down), H: min(down, 2*across)}
}

func lookOf(s state.Scene) picture.Look {
	side := sideOf(s)
	if !picture.Banded(side, s.Game.RulesOn()) {
		side = 1 // CSS enlarges it
	}
	return picture.Look{Page: pageOf(s.Settings), Side: side, Chosen: s.Chosen}
}

// inSight reports whether a number that matches just the chosen rules is in the rows in view.
func (m *Model) inSight(s state.Scene, chosen core.Matches) bool {
	if m.canvas == nil {
		return false
	}
	side := squareOf(s).H
	_, top := widget.Stage().Scrolled()
	index := func(y float64) int { return min(int(y/side)*pageOf(s.Settings).Width, len(m.canvas.matches)) }
	inView, on := m.canvas.matches[index(top):index(top+s.Stage.H)], s.Game.RulesOn()
	return slices.ContainsFunc(inView, func(m core.Matches) bool { return m&on == chosen })
}
