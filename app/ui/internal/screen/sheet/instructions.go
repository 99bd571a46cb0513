package sheet

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// instruction is a paragraph above a sheet's boxes, with a rule's word in bold.
type instruction struct {
	shape               settings.Maybe[int] // the rule whose shape stands beside it
	before, word, after string
	answerLine          bool
	onPaperOnly         bool // the preview has just the word
}

func instructions(s settings.Settings, part part) []instruction {
	switch s.Task() {
	case settings.Colour:
		return colourInstructions(s)
	case settings.Guess:
		return guessInstructions(s, part)
	default:
		return sayInstructions(s)
	}
}

func sayInstructions(s settings.Settings) (lines []instruction) {
	for _, rule := range s.Game.On() {
		before, after := say.Around("Write {word} if the number {rule}.", say.Rule(rule))
		lines = append(lines, instruction{before: before, word: rule.Word, after: after})
	}
	var rest say.Phrase
	switch {
	case len(lines) < 2:
		rest = "If no rule fits, write the number."
	case s.Game.First:
		rest = "If several rules fit, write only the first word. If no rule fits, write the number."
	case s.Game.Sep == "":
		rest = "If several rules fit, write all their words in this order. If no rule fits, write the number."
	default:
		rest = "If several rules fit, write all their words in this order, with “{separator}” between them. " +
			"If no rule fits, write the number."
	}
	return append(lines, instruction{before: say.Text(rest, s.Game.Sep)})
}

func colourInstructions(s settings.Settings) []instruction {
	task := say.Text("Shade each number that fits a rule. Under it, draw the shape of every rule that fits.")
	lines := []instruction{{before: task}}
	for i := range s.Game.On() {
		lines = append(lines, shapeMeaning(s.Game, i, false))
	}
	return lines
}

// guessInstructions never name a rule on the worksheet. The key names them only on paper,
// since the class may be looking at the preview.
func guessInstructions(s settings.Settings, part part) []instruction {
	lines := []instruction{{before: say.Text("Each shape marks the numbers that fit one rule. What is each rule?")}}
	for i := range s.Game.On() {
		line := shapeMeaning(s.Game.Revealed(), i, part == worksheet)
		line.onPaperOnly = part == answerKey
		lines = append(lines, line)
	}
	return lines
}

// shapeMeaning says what rule i's shape stands for, or leaves a line for the pupil to.
func shapeMeaning(g core.Game, i int, toAnswer bool) instruction {
	meaning := say.Phrase("{word}: the number {rule}.")
	if toAnswer {
		meaning = "{word}: the number"
	}
	before, after := say.Around(meaning, say.Rule(g.Rules[i]))
	return instruction{settings.Some(i), before, g.Rules[i].Word, after, toAnswer, false}
}

func (line instruction) height() float64 {
	return instructionHeight(measureWords(line.before+line.word+line.after), line.answerLine)
}

func (line instruction) draw() app.UI {
	text := app.Span().Class(widget.TextIf(line.onPaperOnly, "on-paper")).
		Body(app.Text(line.before), app.Strong().Text(line.word), app.Text(line.after))
	masked := app.Span().Class("on-screen").Body(widget.Bold("{word}: the rule shows only on paper.", line.word)...)
	return app.P().Class(widget.TextIf(line.shape.OK, "with-shape"), widget.TextIf(line.answerLine, "to-answer")).Body(
		widget.If(line.shape.OK, app.Span().Class("ink-shape", painter.RuleClass(line.shape.Value))),
		text,
		widget.If(line.onPaperOnly, masked),
		widget.If(line.answerLine, app.Span().Class("answer-line").Style("width", "%dem", answerLineEms)),
	)
}

// measureWords measures in bold, and with the spaces, so it errs on the wide side.
func measureWords(text string) layout.Words { return painter.Widths(strings.SplitAfter(text, " ")) }
