package e2e

import "testing"

func TestARefusedHistoryCallIsTriedAgain(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=present")
	p.js(`history.replaceState = () => { throw new DOMException("too many", "SecurityError") }`)
	p.next(3)
	p.expectQuery("view=present")
	p.js("delete history.replaceState")
	p.expectQuery("view=present&shown=3")
}
