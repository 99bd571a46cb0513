package painter

import (
	"math"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/layout"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// Paper is a picture as it prints: the question, a heading, a shape for each rule, and then the picture's parts.
func Paper(s settings.Settings, heading string, parts ...HTML) HTML {
	var key []HTML
	for i, rule := range s.Game.On() {
		text := s.Names().Rule(i)
		if !s.Names().IsCondition(i) {
			text = say.Text("{word} {rule}", text, say.Current.Describe(rule))
		}
		key = append(key, Element("li", nil, span("ink-shape "+RuleClass(i)), Text(text)))
	}
	top := []HTML{Question(s.Question, AnswerLines), Element("h2", nil, Text(heading)), Element("ul", nil, key...)}
	return div("", append(top, parts...)...)
}

// AnswerLines is how many lines a pupil gets for the answer to a question.
const AnswerLines = 3

// Question heads a paper, with lines below it to write on. No question gives nothing.
func Question(text string, lines int) HTML {
	if text == "" {
		return ""
	}
	parts := []HTML{Element("h2", []Attribute{{"dir", "auto"}}, Text(text))}
	for range lines {
		parts = append(parts, div("writing-line"))
	}
	return div("paper-question", parts...)
}

// PaperRoom returns what a sheet has left for a picture, below the question, the heading and the rules.
func PaperRoom(question string) geometry.Size {
	const fontSize, lineHeight, raggedness = 21, 28, 1.15
	room := geometry.Size{W: layout.PaperWidth, H: 790}
	if question != "" {
		lines := math.Ceil(raggedness * fontSize * TextWidth(question) / room.W)
		room.H -= (lines + AnswerLines + 1) * lineHeight
	}
	return room
}
