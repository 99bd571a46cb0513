package widget

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

// StageID is the id of the element in which a screen draws its numbers.
const StageID = state.StageID

// Stage returns that element.
func Stage() browser.Element { return browser.ByID(StageID) }

// NumberAt returns the number of the cell that an element is in. So one handler serves every cell.
func NumberAt(element browser.Element) (n int64, onCell bool) {
	n, err := strconv.ParseInt(element.Closest("[data-n]").Data("n"), 10, 64)
	return n, err == nil
}

// InSight reports whether the stage shows the whole of any cell whose number matches just these rules.
func InSight(g core.Game, m core.Matches) bool {
	stage := Stage().Box()
	for _, cell := range Stage().FindAll("[data-n]") {
		if n, _ := NumberAt(cell); g.Match(n) == m && holds(stage, cell.Box()) {
			return true
		}
	}
	return false
}

func holds(outer, inner browser.Box) bool {
	return inner.Left >= outer.Left && inner.Right <= outer.Right &&
		inner.Top >= outer.Top && inner.Bottom <= outer.Bottom
}

// ShowInStage scrolls the stage, and only the stage, to an element inside it.
func ShowInStage(selector string) {
	element := Stage().Find(selector)
	if !element.Exists() {
		return
	}
	outer, inner, room := Stage().Box(), element.Box(), Stage().Room()
	Stage().ScrollBy(
		overhang(inner.Left, inner.Right, outer.Left, outer.Left+room.W),
		overhang(inner.Top, inner.Bottom, outer.Top, outer.Top+room.H),
	)
}

// overhang returns how far a stretch sticks out of its bounds: less than 0 before them.
func overhang(start, end, low, high float64) float64 { return min(start-low, 0) + max(end-high, 0) }

// PlaceReasons puts their card beside the number that they explain. It keeps
// to the stage, so it covers no control, unless that would cut it short.
func PlaceReasons() {
	card := browser.Find(".reasons.open")
	if !card.Exists() || !Stage().Exists() {
		return
	}
	card.SetAttribute("style", "")
	bounds, size := layout.Box(Stage().Box()), card.Box()
	anchor := layout.Box(Stage().Find("[aria-selected], .marker").Box())
	if anchor.Bottom <= bounds.Top || anchor.Top >= bounds.Bottom { // The number is out of sight, so use the corner.
		anchor = layout.Box{Top: bounds.Bottom, Bottom: bounds.Bottom}
	}
	anchor.Top = max(anchor.Top, bounds.Top)
	anchor.Bottom = min(anchor.Bottom, bounds.Bottom)
	wanted := layout.Size{W: size.Right - size.Left, H: size.Bottom - size.Top}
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
