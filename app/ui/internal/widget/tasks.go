package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
)

// TaskTitles names the tasks.
var TaskTitles = map[settings.Task]say.Phrase{
	settings.Say:    "Say it",
	settings.Sort:   "Sort it",
	settings.Colour: "Colour it",
	settings.Guess:  "Find the rule",
}

// TaskChooser offers some tasks.
func TaskChooser(s settings.Settings, do Dispatch, tasks ...settings.Task) app.UI {
	var choices []app.UI
	for _, task := range tasks {
		choices = append(choices, do.Choice(TaskTitles[task], task == s.Task(), state.With(state.ChooseTask, task)))
	}
	return Group("choices loose tasks", "Task", choices...)
}

// CircleChooser offers the rules for the Venn's circles, if more are on than it has.
func CircleChooser(s settings.Settings, do Dispatch) app.UI {
	choices := []app.UI{Span("caption", say.Text("Choose up to three"))}
	for i := range s.Game.On() {
		choice := do.Choice("", s.Circled().Has(i), state.With(state.ToggleCircle, i))
		choices = append(choices, choice.Text(s.Names().Rule(i)))
	}
	return If(s.Game.RulesOn().Len() > settings.MaxCircles, Group("choices loose", "Rules with a circle", choices...))
}

// NoPuzzle tells a teacher of each rule to be found that fits none of the numbers.
func NoPuzzle(id string, s settings.Settings) app.UI {
	if s.Task() != settings.Guess || s.Pupil {
		return Nothing()
	}
	round := s.Round()
	var sentences []string
	for _, name := range s.Names().Each(round.Unused()) {
		const unused = "No number from {range} fits the rule for {word}, so nobody can find it."
		sentences = append(sentences, say.Text(unused, say.Current.Range(round.Numbers), name))
	}
	if sentences != nil {
		sentences = append(sentences, say.Text("Change the rule or the numbers."))
	}
	return Problem(id, strings.Join(sentences, " "))
}
