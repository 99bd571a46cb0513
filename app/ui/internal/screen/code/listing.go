package code

import (
	"regexp"
	"strconv"
	"sync"
	"unicode"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/ways"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// listingView marks the lines that ran for the number that is followed, and shows each step beside its line.
func listingView(s state.Scene, r run) app.UI {
	trace := r.followed
	widths := measure(r.listing, append([]ways.Trace{trace}, r.results...))
	size := typeSize(widths, s.Stage)
	var lines []painter.HTML
	for i, line := range r.listing {
		class := widget.TextIf(line.Source == "", " blank-line") +
			widget.TextIf(s.Try.OK && line.Followed && !line.Ran(trace), " skipped") +
			widget.TextIf(widths[i].isCrowded(lineEms(s.Stage, size)), " crowded")
		parts := []painter.HTML{painter.Element("code", nil, highlight(line.Source, s.Syntax)...)}
		if step, shows := line.Step(trace); shows && step.Answers {
			parts = append(parts, answer(r.program, s.Try.Value, trace.Answer))
		} else if shows {
			parts = append(parts, working(step, s.Syntax))
		}
		lines = append(lines, painter.Element("div", []painter.Attribute{
			painter.Attr("class", class),
			painter.Attr("data-line", strconv.Itoa(i+1)),
			painter.Attr("data-ran", widget.TextIf(line.Ran(trace), "true")),
		}, parts...))
	}
	return widget.Div("listing stage").ID(widget.StageID).TabIndex(0).Role("group").
		Aria("label", s.Syntax.Name()+" source").Style("--type", "%s", painter.Px(size)).Body(painter.Block(lines...))
}

func working(step ways.Step, syntax ways.Syntax) painter.HTML {
	parts := []painter.HTML{painter.Span("", painter.Text(step.Working))}
	if step.Outcome != ways.NoTest {
		outcome := painter.Attr("data-outcome", strconv.FormatBool(step.Outcome == ways.Held))
		said := painter.Text(syntax.Says(step.Outcome))
		parts = append(parts, painter.Element("b", []painter.Attribute{outcome}, said))
	}
	return painter.Span("working", parts...)
}

// answer has the colours of the result's cell.
func answer(program ways.Program, n int64, text string) painter.HTML {
	var parts []painter.HTML
	for _, i := range rulesThatSay(program.Game(), n, text).Rules() {
		parts = append(parts, painter.Span(painter.RuleClass(i)))
	}
	parts = append(parts, painter.Element("bdi", nil, painter.Text(text)))
	return painter.Span("working", painter.Span("returned", parts...))
}

// tokens finds strings, comments, and words or numbers.
var tokens = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(\\.|[^"])*"|` + "`.*`" + `|#.*|//.*|\w+`)
})

func highlight(source string, syntax ways.Syntax) (parts []painter.HTML) {
	end := 0
	for _, at := range tokens().FindAllStringIndex(source, -1) {
		token := source[at[0]:at[1]]
		if class := classOf(token, syntax); class != "" {
			parts = append(parts, painter.Text(source[end:at[0]]), painter.Span(class, painter.Text(token)))
			end = at[1]
		}
	}
	return append(parts, painter.Text(source[end:]))
}

// classOf returns the class that colours a token, or "" for a name.
func classOf(token string, syntax ways.Syntax) string {
	switch first := rune(token[0]); {
	case first == '"' || first == '`':
		return "token-string"
	case first == '#' || first == '/':
		return "token-comment"
	case unicode.IsDigit(first) || token == syntax.Says(ways.Held) || token == syntax.Says(ways.Failed):
		return "token-constant"
	case syntax.HasKeyword(token):
		return "token-keyword"
	}
	return ""
}
