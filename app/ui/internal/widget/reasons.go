package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// ReasonList says what each rule that is on makes of n.
func ReasonList(s settings.Settings, n int64) app.HTMLUl {
	var items []app.UI
	matches := s.Game.Match(n)
	for i, rule := range s.Game.On() {
		items = append(items, app.Li().Class(TextIf(!matches.Has(i), "unmet")).Body(
			Swatch(i),
			Div().Body(
				app.P().Body(Bold(RuleVerdict(s.Game, matches, i), rule.Word)...),
				app.P().Class("fact").Text(say.Reason(rule, n)),
			),
		))
	}
	if items == nil {
		items = append(items, app.Li().Text(say.Text("Every rule is switched off.")))
	}
	return app.Ul().Class("reason-list").Style("--rules", "%d", len(items)).Body(items...)
}

// RuleVerdict says whether rule i is among the matches, and whether it speaks.
func RuleVerdict(g core.Game, matches core.Matches, i int) say.Phrase {
	switch {
	case !matches.Has(i):
		return "{word}: no"
	case g.First && matches.Before(i) != 0:
		return "{word}: yes, but an earlier rule speaks first"
	}
	return "{word}: yes"
}

// IsLabel writes "15 is FizzBuzz" or "7 stays a number".
func IsLabel(g core.Game, n int64) string {
	if g.Match(n) == 0 {
		return say.Text("{n} stays a number", core.Numeral(n))
	}
	return say.Text("{n} is {answer}", core.Numeral(n), g.Label(n))
}
