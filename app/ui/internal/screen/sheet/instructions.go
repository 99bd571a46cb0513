package sheet

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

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
	maskedAs            string // if the rule shows only on paper, what the preview calls it
}

func instructions(s settings.Settings, part part) []instruction {
	switch s.Task() {
	case settings.Colour:
		return shapeInstructions(s,
			"Shade each number that fits a rule. Under it, draw the shape of every rule that fits.")
	case settings.Sort:
		lines := shapeInstructions(s, "Write each number in its place. If no rule fits, write it outside the circles.")
		if s.NoWords { // The circles' names say it all.
			return lines[:1]
		}
		return lines
	case settings.Guess:
		return guessInstructions(s, part)
	}
	if s.NoWords {
		return shapeInstructions(s, "Under each number, draw the shape of every rule that fits.")
	}
	return sayInstructions(s)
}

// namesOn returns the rules' names on one part. The worksheet never names a rule that is to be found.
func namesOn(s settings.Settings, part part) say.Names {
	names := s.Round().Names()
	names.Game = names.Game.Revealed()
	if s.Task() == settings.Guess && part == worksheet {
		names.Game = names.Game.Hiding(names.Game.AllRules())
	}
	return names
}

func sayInstructions(s settings.Settings) (lines []instruction) {
	for _, rule := range s.Game.On() {
		before, after := say.Around("Write {word} if the number {rule}.", say.Current.Describe(rule))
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

func shapeInstructions(s settings.Settings, task say.Phrase) []instruction {
	lines, names := []instruction{{before: say.Text(task)}}, namesOn(s, worksheet)
	for i := range names.Game.On() {
		lines = append(lines, shapeMeaning(names, i))
	}
	return lines
}

// guessInstructions never name a rule on the worksheet. The key names them only on paper,
// since the class may be looking at the preview.
func guessInstructions(s settings.Settings, part part) []instruction {
	lines := []instruction{{before: say.Text("Each shape marks the numbers that fit one rule. What is each rule?")}}
	for i := range s.Game.On() {
		line := shapeMeaning(namesOn(s, part), i)
		if part == answerKey {
			line.maskedAs = namesOn(s, worksheet).Rule(i)
		}
		lines = append(lines, line)
	}
	return lines
}

// shapeMeaning says what rule i's shape stands for. If the rule is hidden, it leaves a line for the pupil to.
func shapeMeaning(names say.Names, i int) instruction {
	rule := names.Game.Rules[i]
	line := instruction{shape: settings.Some(i), word: names.Rule(i), answerLine: rule.IsHidden()}
	if rule.IsHidden() {
		line.before, line.after = say.Around("{word}: the number")
	} else if !names.IsCondition(i) {
		line.before, line.after = say.Around("{word}: the number {rule}.", say.Current.Describe(rule))
	}
	return line
}

func (line instruction) draw() app.UI {
	isMasked := line.maskedAs != ""
	text := app.Span().Class(widget.TextIf(isMasked, "on-paper")).
		Body(app.Text(line.before), app.Strong().Text(line.word), app.Text(line.after))
	masked := app.Span().Class("on-screen").Body(widget.Bold("{word}: the rule shows only on paper.", line.maskedAs)...)
	return app.P().Class(widget.TextIf(line.shape.OK, "with-shape"), widget.TextIf(line.answerLine, "to-answer")).Body(
		widget.If(line.shape.OK, app.Span().Class("ink-shape", painter.RuleClass(line.shape.Value))),
		text,
		widget.If(isMasked, masked),
		widget.If(line.answerLine, app.Span().Class("answer-line")),
	)
}
