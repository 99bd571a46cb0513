package ui

import (
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// html renders the whole page as it would be on a laptop.
func (m *model) html() string {
	m.Apply(state.With(state.Resize, geometry.Size{W: 1000, H: 680}))
	return htmlOf(m.view(widget.Dispatch{}))
}

func htmlOf(part app.UI) string {
	return goQuoted.ReplaceAllStringFunc(app.HTMLString(part), func(value string) string {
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
		{"pupil=1&to=5&said=5&missed=FA", "scores", "Fizz0 of 1Buzz0 of 1Plain numbers3 of 3"},
		{"pupil=1&to=4&said=4", "scores", "Fizz1 of 1Plain numbers3 of 3"},
		{"pupil=1&words=0&off=2", "said", "No rule|Multiples of 3"},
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

// node is an element of a rendered page, or with no attributes a piece of text.
type node struct {
	name       string // the tag, or the text
	attributes map[string]string
	children   []*node
	parent     *node
}

func parse(page string) *node {
	at := &node{attributes: map[string]string{}}
	for token := range tokens(page) {
		switch token := token.(type) {
		case xml.StartElement:
			child := &node{name: token.Name.Local, attributes: map[string]string{}, parent: at}
			for _, a := range token.Attr {
				child.attributes[a.Name.Local] = a.Value
				if a.Value == a.Name.Local { // go-app leaves out the value "true", and the decoder puts the name there.
					child.attributes[a.Name.Local] = "true"
				}
			}
			at.children = append(at.children, child)
			at = child
		case xml.EndElement:
			at = at.parent
		case xml.CharData:
			at.children = append(at.children, &node{name: strings.TrimSpace(string(token)), parent: at})
		}
	}
	return at
}

// all returns the node and everything in it, in the page's order.
func (n *node) all() (nodes []*node) {
	var add func(*node)
	add = func(n *node) {
		nodes = append(nodes, n)
		for _, child := range n.children {
			add(child)
		}
	}
	add(n)
	return nodes
}

func (n *node) has(class string) bool {
	return slices.Contains(strings.Fields(n.attributes["class"]), class)
}

// closest returns the node, or the nearest around it, that passes a test. It returns nil if none does.
func (n *node) closest(test func(*node) bool) *node {
	for n != nil && !test(n) {
		n = n.parent
	}
	return n
}

func (n *node) isIn(class string) bool {
	return n.closest(func(n *node) bool { return n.has(class) }) != nil
}

func (n *node) text() string {
	var text strings.Builder
	for _, part := range n.all() {
		if part.attributes == nil {
			text.WriteString(part.name)
		}
	}
	return text.String()
}

// String writes a line for each node, with its attributes in order.
func (n *node) String() string {
	var lines strings.Builder
	for _, part := range n.all() {
		lines.WriteString(part.name)
		for _, name := range slices.Sorted(maps.Keys(part.attributes)) {
			lines.WriteString(" " + name + "=" + part.attributes[name])
		}
		lines.WriteString("\n")
	}
	return lines.String()
}

func firstDifference(a, b string) string {
	linesA, linesB := strings.Split(a, "\n"), strings.Split(b, "\n")
	i := 0
	for i < min(len(linesA), len(linesB))-1 && linesA[i] == linesB[i] {
		i++
	}
	return fmt.Sprintf("after %q comes %q, or else %q", linesA[max(i-3, 0):i], linesA[i], linesB[i])
}
