package widget

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/painter"
)

// Conditions is the controls for a draft's conditions.
type Conditions struct {
	Draft     state.Draft
	Revise    func(*state.State, state.Revision)
	Do        Dispatch
	NumberPad bool // a phone shows only digits for its numbers, and so cannot type 10^18
}

// View draws them.
func (c Conditions) View() app.UI {
	var tests []app.UI
	for i := range c.Draft.Tests {
		tests = append(tests, c.condition(i))
	}
	return Div("stack").Body(
		Div("stack").Body(tests...),
		If(len(tests) > 1, Group("choices", "Conditions that must hold",
			c.Do.Choice("Any of these", !c.Draft.All, c.action(func(d *state.Draft) { d.All = false })),
			c.Do.Choice("All of these", c.Draft.All, c.action(func(d *state.Draft) { d.All = true })),
		)),
		If(len(tests) < core.MaxConditions,
			c.Do.Button("Add a condition", c.action((*state.Draft).AddTest)).Class("link add")),
	)
}

func (c Conditions) action(change func(*state.Draft)) state.Action {
	return state.With(c.Revise, state.Revision{Change: change})
}

func (c Conditions) setTest(i int, test state.Test, unfinished bool) {
	change := func(d *state.Draft) { d.SetTest(i, test) }
	c.Do.Act(state.With(c.Revise, state.Revision{Change: change, Unfinished: unfinished}))
}

func (c Conditions) condition(i int) app.UI {
	test, several := c.Draft.Tests[i], len(c.Draft.Tests) > 1
	remove := c.action(func(d *state.Draft) { d.RemoveTest(i) })
	values := c.stepper(i, state.Value)
	if test.Kind == core.Remainder {
		values = Div("two-values").Body(
			Caption("Remainder"), c.stepper(i, state.Remainder), Caption("Divided by"), values)
	}
	crowded := several || test.Kind == core.Remainder || len(test.Values[state.Value]) > 4
	menuEms := painter.TextWidth(say.Current.Kind(test.Kind, test.Not))
	return Div("test", TextIf(crowded && test.Kind.TakesValue(), "two-lines")).Style("--ems", "%.2f", menuEms).Body(
		c.kindMenu(i),
		If(test.Kind.TakesValue(), values),
		If(several, c.Do.IconButton("Remove condition {position}", IconClose, remove, say.Number(i+1))),
	)
}

var stepperNames = map[state.Part]struct{ field, down, up say.Phrase }{
	state.Value:     {"Value {position}", "Decrease value {position}", "Increase value {position}"},
	state.Remainder: {"Remainder {position}", "Decrease remainder {position}", "Increase remainder {position}"},
}

// stepper is a number of condition i, between buttons that step it.
func (c Conditions) stepper(i int, part state.Part) app.UI {
	test, position, names := c.Draft.Tests[i], say.Number(i+1), stepperNames[part]
	step := func(label say.Phrase, icon IconPath, by int64) app.UI {
		return c.Do.IconButton(label, icon, c.action(func(d *state.Draft) { d.StepValue(i, part, by) }), position).
			Class(Repeats).Aria("disabled", test.Stepped(part, by) == test)
	}
	input := app.Input().Aria("label", say.Text(names.field, position))
	if c.NumberPad {
		input = input.Attr("inputmode", "numeric")
	}
	if i == c.Draft.FirstValue() && (part == state.Remainder || test.Kind != core.Remainder) {
		input = input.ID(state.ValueID)
	}
	typed := func(text string, by Edit) {
		test.Values[part] = text
		c.setTest(i, test, by == Typing)
	}
	return Div("stepper").
		Body(step(names.down, IconMinus, -1), TextInput(input, test.Values[part], typed), step(names.up, IconPlus, +1))
}

// kindMenu offers every kind of condition, and then each one's opposite.
func (c Conditions) kindMenu(i int) app.UI {
	test := c.Draft.Tests[i]
	test.Values[state.Remainder] = cmp.Or(test.Values[state.Remainder], "1")
	var options []Option
	tests := map[string]state.Test{}
	for _, not := range []bool{false, true} {
		for _, kind := range core.Kinds() {
			phrase := kind.Phrase(not)
			options = append(options, Option{Value: phrase, Label: say.Current.Kind(kind, not)})
			tests[phrase] = state.Test{Kind: kind, Not: not, Values: test.Values}
		}
	}
	menu := app.Select().Aria("label", say.Text("Condition {position}", say.Number(i+1)))
	choose := func(phrase string) { c.setTest(i, tests[phrase], test.Values[state.Value] == "") }
	return Dropdown(menu, test.Kind.Phrase(test.Not), options, choose)
}
