package painter

import (
	"fmt"
	"strings"
	"testing"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

func painterFor(t *testing.T, rules ...string) Painter {
	g, err := core.NewGame(rules...)
	if err != nil {
		t.Fatal(err)
	}
	return New(say.Names{Game: g}, settings.Words, layout.Cells{})
}

func TestACellShowsAsMuchAsItsSideAllows(t *testing.T) {
	paint := painterFor(t, "3=Fizz", "5=Buzz")
	for side, want := range map[Side]string{
		FaceUp: "2 bands, word true, label true", Coloured: "2 bands, word false, label false",
		FaceDown: "0 bands, word false, label false",
	} {
		html := string(paint.Cell(Cell{N: 15, Matches: 3, Side: side}))
		got := fmt.Sprintf("%d bands, word %v, label %v", strings.Count(html, `"band `),
			strings.Contains(html, ">Buzz<"), strings.Contains(html, `data-label="FizzBuzz"`))
		if got != want || !strings.Contains(html, ">15<") {
			t.Errorf("side %d has %s: %s", side, got, html)
		}
	}
}

func TestFaceDownCellsDifferOnlyInTheirNumbers(t *testing.T) {
	paint := painterFor(t, "3=Fizz", "5=Buzz")
	plain := paint.Cell(Cell{N: 7, Side: FaceDown})
	if matched := paint.Cell(Cell{N: 7, Matches: 3, Side: FaceDown}); matched != plain {
		t.Errorf("%s gives its answer away beside %s", matched, plain)
	}
}

func TestAUsersWordStaysText(t *testing.T) {
	const word = `"><img src=x>&'`
	cell := Cell{N: 3, Matches: 1, Note: &Note{Kind: "wrong", Text: word, Spoken: word}}
	html := string(painterFor(t, "3="+word).Cell(cell))
	if strings.Contains(html, "<img") || !strings.Contains(html, `data-label="&#34;&gt;&lt;img src=x&gt;&amp;&#39;"`) {
		t.Error(html)
	}
}

func TestOnlyTheCellsThatDifferAreReplaced(t *testing.T) {
	paint := painterFor(t, "3=Fizz")
	gridWith := func(ringed ...int) Grid {
		cells := make([]Cell, 6)
		for _, i := range ringed {
			cells[i].Ringed = true
		}
		return paint.Grid(InRows(cells, 3))
	}
	for want, grid := range map[string]Grid{
		"[] true": gridWith(), "[{1 1}] true": gridWith(4), "[{0 0} {0 1} {1 2}] false": gridWith(0, 1, 5),
	} {
		if got := fmt.Sprint(grid.changedCells(gridWith(), 0, 2)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
