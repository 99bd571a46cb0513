package ui

import (
	"encoding/xml"
	"errors"
	"html"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/state"
)

// html renders the whole page as it would be on a laptop.
func (m *model) html() string {
	m.Apply(state.With(state.Resize, layout.Size{W: 1000, H: 680}))
	return goQuoted.ReplaceAllStringFunc(app.HTMLString(&page{model: *m}), func(value string) string {
		unquoted, _ := strconv.Unquote(value[1:])
		return `="` + html.EscapeString(unquoted) + `"`
	})
}

// goQuoted matches an attribute's value, which go-app quotes for Go and not for HTML.
var goQuoted = regexp.MustCompile(`="(\\.|[^"\\])*"`)

// texts returns the text of each element that has a class, with "|" between them.
func (m *model) texts(class string) string {
	var texts []string
	depth := 0 // inside such an element
	for token := range tokens(m.html()) {
		switch token := token.(type) {
		case xml.StartElement:
			if depth > 0 {
				depth++
			} else if slices.Contains(strings.Fields(attribute(token, "class")), class) {
				texts, depth = append(texts, ""), 1
			}
		case xml.EndElement:
			depth = max(depth-1, 0)
		case xml.CharData:
			if depth > 0 {
				texts[len(texts)-1] += strings.TrimSpace(string(token))
			}
		}
	}
	return strings.Join(texts, "|")
}

func tokens(page string) iter.Seq[xml.Token] {
	return func(yield func(xml.Token) bool) {
		decoder := xml.NewDecoder(strings.NewReader(page))
		decoder.Strict, decoder.AutoClose = false, xml.HTMLAutoClose
		for {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				return
			} else if err != nil {
				panic(err)
			}
			if !yield(token) {
				return
			}
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func TestWhatThePageSays(t *testing.T) {
	for _, c := range []struct{ query, class, want string }{
		{"", "total", "33 numbers|20 numbers"},
		{"preset=whizz&off=2", "total", "35 numbers||15 numbers"},
		{"", "legend-row", "Plain numbers53|Fizz only27|Buzz only14|FizzBuzz6"},
		{"n=51&preset=digits", "fact", "51 contains a 5|51 = 3 × 17"},
		{"n=9&task=guess&known=2", "fact", "fits the mystery rule|9 ÷ 5 leaves 4"},
		{"pupil=1&to=5&said=5&missed=FA", "scores", "Fizz0 of 1Buzz0 of 1"},
		{"pupil=1&to=5&said=5", "praise", "Every one right!"},
		{"pupil=1&to=5&said=2&again=FA&missed=BA", "to-practise", "To practise:3, 5"},
		{"pupil=1&task=colour&coloured=2", "praise", ""},
		{"pupil=1&said=15&missed=AEA&wait=1", "fact", "15 = 3 × 5|15 = 5 × 3"},
		{"pupil=1&task=colour&to=10&marks=DA&checked=1", "slips", "2 missed|1 extra"},
		{"pupil=1&task=guess&probed=SA&guesses=1", "tally", "2 probes1 guess"},
	} {
		if got := after(c.query).texts(c.class); got != c.want {
			t.Errorf("?%s, .%s: got %q, want %q", c.query, c.class, got, c.want)
		}
	}
}
