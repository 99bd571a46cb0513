package e2e

import (
	"fmt"
	"testing"
)

const rowGroup = `document.querySelector("[role=rowgroup]")`

// browserAlone records the rows that an action gives, and the rows that doing it again gives. Then it takes the
// grid away from the program. It returns a function that times putting those rows in place from their HTML.
func browserAlone(b *testing.B, address, act string) func() float64 {
	p := newTab(b, address)
	p.open("")
	p.js(`window.slider = user.find("Columns slider"); window.recorded = []
		for (let i = 0; i < 2; i++) {
			await user.time(() => {` + act + `}, () => ` + rowGroup + `.innerHTML)
			recorded.push({html: ` + rowGroup + `.outerHTML, top: stage.scrollTop})
		}
		stage.replaceWith(stage.cloneNode(true))`)
	const swap = `recorded.reverse(); ` + rowGroup + `.outerHTML = recorded[1].html
		if (recorded[1].top) stage.scrollTop = recorded[1].top`
	return func() float64 { return eval[float64](p, "user.time(() => {"+swap+"}, () => recorded[1].html)") }
}

func BenchmarkTheGridAgainstTheBrowserAlone(b *testing.B) {
	const slide = `slider.value = %d - slider.value; slider.dispatchEvent(new Event("input"))`
	const lastRow = rowGroup + `.lastChild.innerHTML`
	h := benchHost(b)
	for _, c := range []struct{ name, query, act string }{
		{"columns-14-15", "?to=1000&cols=14", fmt.Sprintf(slide, 14+15)},
		{"columns-26-27", "?to=1000&cols=26", fmt.Sprintf(slide, 26+27)},
		{"scroll-one-row", "?to=1e6&at=500001", "stage.scrollTop += " + rowGroup + ".lastChild.offsetHeight"},
	} {
		b.Run(c.name, func(b *testing.B) {
			address := h.URL + "/app/" + c.query
			compare(b, 41, "ms", timed(b, address, c.act, lastRow), browserAlone(b, address, c.act))
		})
	}
}
