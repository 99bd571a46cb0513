package panel

import (
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// ruleList is the presets, two switches, and a card for each rule with the editor under its own.
// The switches must stand above the rules, whose height they change.
func ruleList(s state.State, do widget.Dispatch, has Contents) app.UI {
	var rules []app.UI
	for i := range s.Game.Rules {
		rules = append(rules, ruleCard(s, do, i, has), editor(s, do.WhileTyping(), i))
	}
	mystery := do.Switch("Mystery", s.IsMystery(), state.ToggleMystery).
		Title(say.Text("Hide the conditions, for pupils to guess"))
	words := do.Switch("Words", !s.NoWords, state.ToggleWords).
		Title(say.Text("Without words, each rule is named by its condition"))
	return app.Section().Class("rule-list").Body(
		widget.Div("heading extra").Body(app.H2().Text(say.Text("Rules")), presets(s, do)),
		widget.Div("rule-switches extra").
			Body(widget.If(s.View != settings.Check, words), widget.If(s.Lesson.Name == "", mystery)),
		app.Ul().Class("rules").Body(rules...),
		widget.If(s.CanAddRule(), do.Button("Add a rule", state.AddRule).Class("link add extra")),
	)
}

// presets is a menu that lies unseen over its chosen line, which can then wrap.
func presets(s state.State, do widget.Dispatch) app.UI {
	inForce, exact := s.PresetAmong(say.Presets())
	menu := app.Select().Aria("label", say.Text("Preset"))
	chosen := widget.Option{Value: "custom", Label: say.Text("Custom")}
	var options []widget.Option
	for _, preset := range core.Presets() {
		option := widget.Option{Value: preset.Name, Label: say.Text(widget.Presets[preset.Name].Title)}
		if s.IsMystery() { // A title would spell out the rules behind the mystery's words.
			option.Label = say.Text(widget.Presets[preset.Name].Name)
		}
		if exact && preset.Name == inForce.Name {
			chosen = option
		}
		options = append(options, option)
	}
	if !exact {
		options = append(options, chosen)
		menu = menu.OnKeyDown(openBeforeChoosing)
	}
	choose := func(name string) { do.Act(state.With(state.ChoosePreset, name)) }
	return widget.Div("preset").Body(
		widget.Span("opens", chosen.Label).Aria("hidden", true),
		widget.Dropdown(menu, chosen.Value, options, choose),
	)
}

// openBeforeChoosing protects the user's own rules, since an arrow or a letter on a closed menu chooses at once.
func openBeforeChoosing(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	key := browser.Key(e)
	moves := slices.Contains([]string{"Up", "Down", "Left", "Right", "Home", "End"}, key)
	if moves || utf8.RuneCountInString(key) == 1 {
		e.PreventDefault()
		browser.Target(e).ShowPicker()
	}
}

// ruleCard is a rule's switch and its text, which opens the editor except in a mystery.
func ruleCard(s state.State, do widget.Dispatch, i int, has Contents) app.UI {
	rule, name, saysID := s.Game.Rules[i], s.Names().Rule(i), fmt.Sprint("says-", i)
	condition := say.Text("if it {rule}", say.Current.Describe(rule))
	word := app.Strong().Text(name)
	says := app.P().ID(saysID).Class("says").Body(withValues(condition)...)
	if s.Names().IsCondition(i) {
		word, says = app.Strong().Class("condition").Body(withValues(name)...), app.P().ID(saysID).Class("says")
	}
	text := widget.Div("rule-text").Body(word, says)
	if s.MayEdit() {
		// A button's name must hold all of its text, so the description stands
		// beside it. A click on either bubbles up to the one handler.
		button := app.Button().Type("button").ID(state.EditID(i)).Body(word).
			Aria("label", say.Text("Edit {word}", name)).Aria("describedby", saysID).
			Aria("expanded", s.Editing(i))
		toggle := do.Handler(state.With(state.EditRule, i))
		if s.Editing(i) {
			toggle = do.WhileTyping().Handler(state.CloseEditor)
		}
		text = widget.Div("rule-text edit").OnClick(toggle, widget.Fresh()).
			Body(button, widget.If(has.InSight != nil, total(s, i)), says)
	}
	reveal := do.Button("Reveal", state.With(state.RevealRule, i)).
		Aria("label", say.Text("Reveal the rule for {word}", name))
	card := app.Li().Class("rule card", painter.RuleClass(i), widget.TextIf(rule.Off, "off"))
	return card.Class(widget.TextIf(s.Editing(i), "open")).
		Body(do.RuleSwitch(s.Settings, i).Aria("describedby", saysID), text, widget.If(rule.IsHidden(), reveal))
}

var number = regexp.MustCompile(`-?\d+([,.'’\x{a0}\x{202f}]\d+)*`)

// withValues sets off the numbers in a description, since those are what people change.
func withValues(description string) (parts []app.UI) {
	values := number.FindAllString(description, -1)
	for i, text := range number.Split(description, -1) {
		parts = append(parts, app.Text(text))
		if i < len(values) {
			parts = append(parts, widget.Span("value", values[i]))
		}
	}
	return parts
}

// total says how many numbers meet rule i, once all are counted.
func total(s state.State, i int) app.UI {
	var sum int64
	for m, count := range s.Count.Tally {
		if m.Has(i) {
			sum += count
		}
	}
	known := s.Count.Status == state.Done && !s.Game.Rules[i].Off
	return widget.Span("total", widget.TextIf(known, say.Numbers(sum)))
}
