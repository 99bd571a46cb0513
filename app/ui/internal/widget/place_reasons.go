package widget

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/ui/internal/browser"
)

// PlaceReasons puts the card of reasons beside the number that it explains. The card stays
// within the stage, where it covers no control, unless it is too tall for that.
func PlaceReasons() {
	card := browser.Find(".reasons.open")
	if !card.Exists() || !Stage().Exists() {
		return
	}
	card.SetAttribute("style", "")
	bounds, wanted := Stage().Box(), card.Box().Size()
	anchor := Stage().Find("[aria-selected], .marker").Box()
	if anchor.Bottom <= bounds.Top || anchor.Top >= bounds.Bottom { // The number is out of sight, so use the corner.
		anchor = geometry.Box{Top: bounds.Bottom, Bottom: bounds.Bottom}
	}
	anchor.Top = max(anchor.Top, bounds.Top)
	anchor.Bottom = min(anchor.Bottom, bounds.Bottom)
	place := layout.Beside(anchor, bounds, wanted)
	if place.Bottom-place.Top < wanted.H-1 {
		bounds.Top = 0
		place = layout.Beside(anchor, bounds, wanted)
	}
	height := place.Bottom - place.Top
	card.SetAttribute("style", fmt.Sprintf("left:%fpx;top:%fpx;height:%fpx", place.Left, place.Top, height))
}

// FollowScrolling is the handler for a stage that draws nothing as it scrolls.
func FollowScrolling(ctx app.Context, _ app.Event) {
	ctx.PreventUpdate()
	PlaceReasons()
}
