package widget

import (
	"strconv"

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
