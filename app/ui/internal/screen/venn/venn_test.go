package venn

import (
	"cmp"
	"regexp"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/state/statetest"
	"fizzbuzz/app/ui/internal/widget"
)

func TestTheFactsBelowTheDiagram(t *testing.T) {
	fact := regexp.MustCompile(`The \w+ common [^<]*?\.`)
	for query, want := range map[string]string{
		"":                      "The lowest common multiple of 3 and 5 is 15.",
		"rule=4=A&rule=6=B":     "The lowest common multiple of 4 and 6 is 12.",
		"rule=4=A&rule=not+6=B": "",
		"rule=10^18=A&rule=3=B": "The lowest common multiple of 1,000,000,000,000,000,000 and 3 " +
			"is 3,000,000,000,000,000,000.",
		"preset=digits":                     "",
		"task=guess":                        "",
		"rule=factor+24=A":                  "",
		"rule=factor+24=A&rule=factor+36=B": "The highest common factor of 24 and 36 is 12.",
		"rule=factor+24=A&rule=factor+36=B&rule=factor+9=C": "The highest common factor of 24, 36 and 9 is 3.",
		"rule=factor+24=A&rule=not+factor+8=B":              "",
		"rule=factor+24=A&rule=factor+8+or+3=B":             "",
		"rule=factor+24=A&rule=4=B":                         "",
	} {
		p := statetest.Open(query)
		if got := fact.FindString(app.HTMLString(view(p.Scene, widget.Dispatch{}))); got != want {
			t.Errorf("?%s: got %q, want %q", query, got, want)
		}
	}
}

func TestChoosingCircles(t *testing.T) {
	const four = "rule=2=A&rule=3=B&rule=5=C&rule=7=D"
	for _, c := range []struct {
		query   string
		toggled []int
		want    core.Matches
	}{
		{four, nil, 0b0111}, {four, []int{3}, 0b1011}, {four, []int{0, 1, 2}, 0b0100},
		{"rule=x&" + four + "&circle=3", nil, 0b0010}, // a bad rule does not shift the positions
	} {
		p := statetest.Open(c.query)
		for _, i := range c.toggled {
			p.Do(state.With(state.ToggleCircle, i))
		}
		if got := p.Circled(); got != c.want {
			t.Errorf("?%s after %v: got %b, want %b", c.query, c.toggled, got, c.want)
		}
	}
}

func open(query string) *statetest.Page {
	return statetest.Open(query).Do(state.With(state.Resize, geometry.Size{W: 1000, H: 640}))
}

func TestSeeingItInColumnsGoesToWhatCanBeRead(t *testing.T) {
	links := map[int64]string{15: "cols=15", 36: "width=36&view=pattern", 105: "width=105&view=pattern"}
	for cols, want := range links {
		if got := open("view=venn").Do(state.With(showInColumns, cols)).Query(); got != want {
			t.Errorf("got ?%s, want ?%s", got, want)
		}
	}
}

func TestOneCircleInsideAnotherIsSaid(t *testing.T) {
	for query, want := range map[string]string{
		"rule=4=A&rule=8=B": "Of these numbers, every one in B is also in A.",
		"rule=4=A&rule=6=B": "", "rule=4=A&rule=200=B": "",
	} {
		if got := strings.Join(inside(open(query).Scene), " "); got != want {
			t.Errorf("?%s: got %q, want %q", query, got, want)
		}
	}
}

func TestNothingPlacedMovesAndNothingIsSaidUntilTheLast(t *testing.T) {
	cell := regexp.MustCompile(`data-n="(\d+)" style="([^"]*)" data-label`)
	told := regexp.MustCompile(`\d+ ?(</span><span>)?numbers?|common multiple|also in`)
	p, places := open("rule=4=A&rule=8=B&to=24&view=present&layout=venn"), map[string]string{}
	for placed := range 25 {
		page := app.HTMLString(view(p.Scene, widget.Dispatch{}))
		cells := cell.FindAllStringSubmatch(page, -1)
		if len(cells) != placed || told.MatchString(page) != (placed == 24) {
			t.Fatalf("with %d placed, %d show, and it says %q", placed, len(cells), told.FindString(page))
		}
		for _, c := range cells {
			if places[c[1]] = cmp.Or(places[c[1]], c[2]); places[c[1]] != c[2] {
				t.Fatalf("%s has moved", c[1])
			}
		}
		p.Do(state.RevealNext)
	}
}

func TestANumberThatWaitsLeavesNoHole(t *testing.T) {
	const sorted = "to=24&view=present&layout=venn&shown=24"
	placeOf := func(n, query string) string {
		page := app.HTMLString(view(open(query).Scene, widget.Dispatch{}))
		return regexp.MustCompile(`data-n="` + n + `" style="([^"]*)"`).FindStringSubmatch(page)[1]
	}
	if nine, six := placeOf("9", sorted+"&cover=6"), placeOf("6", sorted); nine != six {
		t.Errorf("9 is at %s, and has not taken the place of 6 at %s", nine, six)
	}
}
