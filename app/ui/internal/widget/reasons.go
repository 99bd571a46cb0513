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
				app.P().Body(Bold(ruleVerdict(s.Names(), matches, i), s.Names().Rule(i))...),
				app.P().Class("fact").Text(say.Current.Reason(rule, n)),
			),
		))
	}
	return app.Ul().Class("reason-list").Style("--rules", "%d", max(len(items), 1)).Body(items...)
}

// ruleVerdict says whether rule i is among the matches, and whether it speaks.
func ruleVerdict(names say.Names, matches core.Matches, i int) say.Phrase {
	switch {
	case !matches.Has(i):
		return "{word}: no"
	case names.FirstOnly() && matches.Before(i) != 0:
		return "{word}: yes, but an earlier rule speaks first"
	}
	return "{word}: yes"
}
