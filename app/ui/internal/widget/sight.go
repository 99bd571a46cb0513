package widget

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
)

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

func holds(outer, inner geometry.Box) bool {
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
