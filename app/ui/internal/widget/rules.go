package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/painter"
)

// Bands returns the colour and shape of each rule in m.
func Bands(m core.Matches) (bands []app.UI) {
	for _, i := range m.Rules() {
		bands = append(bands, app.Span().Class("band", painter.RuleClass(i)))
	}
	return bands
}

// Swatch shows rule i's colour and shape.
func Swatch(i int) app.UI { return app.Span().Class("swatch band", painter.RuleClass(i)) }

// RuleKey lists the rules that are on, in words.
func RuleKey(names say.Names) app.UI { return ruleKey(names, names.Game.RulesOn(), Swatch) }

// RuleSwitches lists every rule in words, with its switch.
func (do Dispatch) RuleSwitches(s settings.Settings) app.UI {
	return ruleKey(s.Names(), s.Game.AllRules(), func(i int) app.UI { return do.RuleSwitch(s, i) })
}

// RuleSwitch turns rule i on and off.
func (do Dispatch) RuleSwitch(s settings.Settings, i int) app.HTMLButton {
	rule := s.Game.Rules[i]
	return do.Switch("", !rule.Off, state.With(state.ToggleRule, i)).Aria("label", s.Names().Rule(i))
}

// ruleKey tells the style sheet how wide its text is, so that the big screen can keep it to one row.
func ruleKey(names say.Names, rules core.Matches, lead func(i int) app.UI) app.UI {
	const wording, emsAroundText = "{word} if it {rule}", 3.6
	var items []app.UI
	ems := 0.0
	for _, i := range rules.Rules() {
		rule, plain := names.Game.Rules[i], names.Rule(i)
		text := Span("name-only", plain)
		if !names.IsCondition(i) {
			text = app.Span().Body(Bold(wording, plain, say.Current.Describe(rule))...)
			plain = say.Text(wording, plain, say.Current.Describe(rule))
		}
		ems += painter.TextWidth(plain) + emsAroundText
		items = append(items, app.Li().Class("card", painter.RuleClass(i), TextIf(rule.Off, "off")).Body(lead(i), text))
	}
	if names.FirstOnly() {
		items = append(items, app.Li().Text(say.Text("Only the first rule that fits speaks.")))
	}
	return app.Ul().Class("key").Style("--rules", "%d", rules.Len()).Style("--ems", "%.1f", ems+1).Body(items...)
}
