package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// The big screen gives a screen the whole window, between a strip of rules and a bar for the clicker.

func enterBig(s *state.State) {
	s.Big = true
	s.Unfolded = false
	s.Effects.Request = browser.EnterFullScreen
}

func exitBig(s *state.State) {
	if s.View == settings.Spotlight {
		s.View = settings.Grid
	}
	if s.Cards.Dealt {
		state.ShowAll(s)
		s.Cards = settings.Cards{}
		s.NoNumerals = s.NoNumerals && s.Game.RulesOn() != 0 // With no rule on, the numerals are the answers.
	}
	s.ChosenPen = settings.NoPen
	s.Big = false
	s.Unfolded = false
	s.Lesson = settings.Lesson{}
}

// closeSettings is Escape. It never leaves the big screen, since some clickers send it.
// In a lesson it closes only the reasons, since the numbers that are picked out belong to the step.
func closeSettings(s *state.State) {
	switch {
	case s.Unfolded:
		s.Unfolded = false
	case s.Lesson.Name != "":
		state.Unmark(s)
	default:
		state.Escape(s)
	}
}

var fullScreen = widget.Command{
	Label: "Full screen", Keys: []say.Phrase{"F"}, Action: state.Calling(browser.ToggleFullScreen),
}

func (m *model) toggleBlank(*state.State) { m.frame.blank = !m.frame.blank }

// onBigScreen gives a screen the commands of a clicker.
func (m *model) onBigScreen(current screen.Screen) screen.Screen {
	if m.View.IsPicture() {
		current = m.asBoard(current)
	}
	if m.Lesson.Name != "" {
		current = m.inLesson(current)
	}
	if current.Next != nil {
		current.Commands = slices.Concat([]widget.Command{
			{Help: "Next", Keys: widget.ForwardKeys, Action: current.Next, Once: m.Lesson.Name != ""},
			{Help: "Back", Keys: widget.BackKeys, Action: current.Back},
		}, current.Commands)
	}
	current.Commands = slices.Concat([]widget.Command{
		{Help: "Change the rules, range or columns", Keys: []say.Phrase{"R"}, Action: state.ToggleFold},
		{Help: "Leave the big screen", Keys: []say.Phrase{"X"}, Action: exitBig},
		// A clicker's play button sends these two in turn.
		{Keys: []say.Phrase{"F5"}, Action: state.Calling(browser.EnterFullScreen)},
		{Keys: []say.Phrase{"Escape"}, Action: closeSettings},
	}, current.Commands)
	current.More = append(current.More,
		widget.Command{Label: "Blank", Help: "Blank the screen", Keys: []say.Phrase{".", "B"}, Action: m.toggleBlank})
	if browser.HasFullScreen() {
		current.More = append(current.More, fullScreen)
	}
	current.Panel.Question = true
	current.TakesFocus = true
	return current
}

// strip has the rules, with their switches where answers show.
func (m *model) strip(do widget.Dispatch, current screen.Screen) app.UI {
	rules := widget.If(!current.OwnRules, widget.RuleKey(m.Names()))
	if current.Panel.InSight != nil && !m.Unfolded {
		rules = do.RuleSwitches(m.Settings)
	}
	blank := do.Button("", m.toggleBlank).Class("blank").Aria("label", say.Text("The screen is blank. Bring it back"))
	pager := widget.Nothing()
	if current.Page.OK && m.View != settings.Pattern { // The pattern has its own.
		pager = do.Pager(m.Range, current.Page.Value, state.TurnTo)
	}
	return app.Header().Class("strip").Body(
		app.H1().Class("unseen").Text(productName),
		widget.If(!m.Pupil, widget.Div("tools").Body(
			pager,
			do.Button("Menu", openMenu).Class("quiet"),
			widget.If(current.Panel.Controls, do.Choice("Settings", m.Unfolded, state.ToggleFold).Class("quiet")),
			do.Button("Exit", exitBig).Class("quiet"),
		)),
		rules,
		widget.If(current.Panel.Solid && !m.Unfolded, panel.CombinedColours(m.Scene)),
		widget.Question(m.Question),
		widget.If(m.frame.blank, blank),
	)
}
