// Package paper is what the page prints: a heading and some lines of text over one of the board's
// own pictures. The board and the worksheets both print through it, and paper.css turns it to ink.
package paper

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// These are in CSS pixels, and fit within the margins of an upright sheet of A4 or of Letter.
const (
	Width  = 680
	height = 945
)

// Page is all that stands above the picture.
type Page struct {
	Heading     string // on every sheet that the picture runs on to
	ForPupil    bool   // it has a line for a name
	Question    string
	AnswerLines int // below the question
	Lines       []Line
}

// AnswerLines is how many lines a pupil gets for the answer to a question.
const AnswerLines = 3

// Line is an instruction, or what a rule's shape stands for. Its word is in bold.
type Line struct {
	Shape               settings.Maybe[int] // the rule whose shape stands beside it
	Before, Word, After string
	ToComplete          bool // it ends in a line to write on
}

// Meaning says what rule i's shape stands for. A hidden rule is left for the pupil to complete.
func Meaning(names say.Names, i int) Line {
	rule := names.Game.Rules[i]
	line := Line{Shape: settings.Some(i), Word: names.Rule(i), ToComplete: rule.IsHidden()}
	if rule.IsHidden() {
		line.Before, line.After = say.Around("{word}: the number")
	} else if !names.IsCondition(i) {
		line.Before, line.After = say.Around("{word}: the number {rule}.", say.Current.Describe(rule))
	}
	return line
}

// Meanings returns the [Meaning] of each rule that is on.
func Meanings(names say.Names) (lines []Line) {
	for i := range names.Game.On() {
		lines = append(lines, Meaning(names, i))
	}
	return lines
}

// OfBoard returns the page for a picture that holds some of the range's numbers.
func OfBoard(s settings.Settings, held core.Range) Page {
	page := Page{Question: s.Question, AnswerLines: AnswerLines, Lines: Meanings(s.Names())}
	page.Heading = widget.NumbersLabel(s.Range)
	if held.Len() < s.Range.Len() {
		page.Heading = say.Text("Numbers {part}, out of {range}", say.Current.Range(held), say.Current.Range(s.Range))
	}
	return page
}

// Room estimates how much of the first sheet is left for the picture.
func (p Page) Room() geometry.Size {
	const heading, questionLine, textLine, least = 60, 28, 21, 300 // The style sheet has the same heights.
	wrapped := func(text string, fontSize float64) float64 {
		const raggedness = 1.08
		return math.Ceil(raggedness * fontSize * painter.TextWidth(text) / Width)
	}
	used := float64(heading)
	if p.Question != "" {
		used += (wrapped(p.Question, 21) + float64(p.AnswerLines) + 1) * questionLine
	}
	for _, line := range p.Lines {
		used += wrapped(line.Before+line.Word+line.After, 15) * textLine
		if line.ToComplete {
			used += textLine
		}
	}
	return geometry.Size{W: Width, H: max(height-used, least)}
}

// Over draws the page over a picture.
func (p Page) Over(picture ...painter.HTML) painter.HTML {
	top := []painter.HTML{painter.Element("h2", nil, painter.Text(p.Heading))}
	if p.ForPupil {
		top = append(top, painter.Div("name-line", "", painter.Text(say.Text("Name"))))
	}
	var lines []painter.HTML
	for _, line := range p.Lines {
		lines = append(lines, line.html())
	}
	body := []painter.HTML{question(p.Question, p.AnswerLines), painter.Div("instructions", "", lines...)}
	body = append(body, picture...)
	return painter.Div("paper", "",
		painter.Div("every-sheet", "", painter.Div("paper-top", "", top...)), painter.Div("paper-body", "", body...))
}

// Question heads a screen that prints as it stands. It shows only on paper.
func Question(text string) app.UI {
	return widget.Div("on-paper").Body(painter.Block(question(text, 0)))
}

func question(text string, answerLines int) painter.HTML {
	if text == "" {
		return ""
	}
	parts := []painter.HTML{painter.Element("h2", []painter.Attribute{painter.Attr("dir", "auto")}, painter.Text(text))}
	for range answerLines {
		parts = append(parts, painter.Div("writing-line", ""))
	}
	return painter.Div("paper-question", "", parts...)
}

func (l Line) html() painter.HTML {
	var parts []painter.HTML
	if l.Shape.OK {
		parts = append(parts, painter.Div("ink-shape "+painter.RuleClass(l.Shape.Value), ""))
	}
	word := painter.Element("strong", nil, painter.Text(l.Word))
	parts = append(parts, painter.Element("p", nil, painter.Text(l.Before), word, painter.Text(l.After)))
	if l.ToComplete {
		parts = append(parts, painter.Div("answer-line", ""))
	}
	return painter.Div("line"+widget.TextIf(l.ToComplete, " to-complete"), "", parts...)
}
