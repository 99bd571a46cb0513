package painter

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// Paper is a picture as it prints: a heading, a shape for each rule, and then the picture's parts.
func Paper(g core.Game, heading string, parts ...HTML) HTML {
	var key []HTML
	for i, rule := range g.On() {
		text := Text(say.Text("{word} {rule}", rule.Word, say.Rule(rule)))
		key = append(key, Element("li", nil, span("ink-shape "+RuleClass(i)), text))
	}
	return div("", append([]HTML{Element("h2", nil, Text(heading)), Element("ul", nil, key...)}, parts...)...)
}
