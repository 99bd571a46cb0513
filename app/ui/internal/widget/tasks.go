package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
)

// TaskTitles names the tasks.
var TaskTitles = map[settings.Task]say.Phrase{
	settings.Say:    "Say it",
	settings.Colour: "Colour it",
	settings.Guess:  "Find the rule",
}

// TaskChooser offers the three tasks.
func TaskChooser(s settings.Settings, do Dispatch) app.UI {
	var choices []app.UI
	for _, task := range settings.Tasks {
		choices = append(choices, do.Choice(TaskTitles[task], task == s.Task(), state.With(state.ChooseTask, task)))
	}
	return Group("choices loose tasks", "Task", choices...)
}
