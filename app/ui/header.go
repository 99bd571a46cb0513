package ui

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

func opening(label say.Phrase, dialog state.Dialog) widget.Command {
	return widget.Command{Label: label, Class: "quiet", Action: state.With(state.OpenDialog, dialog)}
}

// Share and Download hand the settings on, so they wait while a field has a fault.
var (
	shareCommand    = unlessFault(opening("Share", state.Share))
	downloadCommand = unlessFault(opening("Download", state.Download))
)

func unlessFault(command widget.Command) widget.Command {
	command.Action = state.UnlessFault(command.Action)
	return command
}

var openMenu = state.With(state.OpenDialog, state.Menu)

// commonCommands work on every screen. Those with a label are in the menu.
var commonCommands = []widget.Command{
	downloadCommand,
	{Label: "Help", Help: "Open this help", Keys: []say.Phrase{"?"}, Action: state.With(state.OpenDialog, state.Help)},
	{Help: "Close whatever is open", Keys: []say.Phrase{"Escape"}, Action: state.Escape},
}

func isProgramming(view settings.View) bool { return view == settings.Code || view == settings.Check }

func showProgramming(s *state.State) {
	if !isProgramming(s.View) {
		state.Show(s, settings.Code)
	}
}

// header has the name, the tabs and the tools. What has the class "roomy" goes to the menu in a narrow window.
type header struct {
	app.Compo
	View     settings.View
	Language string // so that it is drawn again in a new one
	tabs     []tab
	do       widget.Dispatch
}

func (h *header) Render() app.UI {
	var tabs []app.UI
	add := func(title say.Phrase, class string, current bool, action state.Action) {
		button := h.do.Button(title, action).Class("tab", class)
		if current {
			button = button.Aria("current", "page")
		}
		tabs = append(tabs, button)
	}
	for _, tab := range h.tabs {
		if !isProgramming(tab.name) && tab.name != settings.Spotlight { // Only the big screen has the spotlight.
			roomy := widget.TextIf(tab.name == settings.Sheet, "roomy")
			add(tab.title, roomy, tab.name == h.View, state.With(state.Show, tab.name))
		}
	}
	add("Programming", "roomy", isProgramming(h.View), showProgramming)
	add("Things to try", "narrow", false, state.With(state.OpenDialog, state.Starts))
	return app.Header().Class("top").Body(
		app.H1().Body(app.Span().Class("logo"), widget.Span("name", productName)),
		app.Nav().Aria("label", say.Text("Views")).Body(widget.UntilReady("tabs", tabs...)),
		widget.UntilReady("tools", h.do.Buttons([]widget.Command{
			{Label: "Things to try", Class: "quiet roomy", Action: state.With(state.OpenDialog, state.Starts)},
			shareCommand,
			opening("Menu", state.Menu),
			{Label: "Big screen", Class: "primary roomy", Action: enterBig},
		})...),
	)
}

// programmingTabs chooses between the two screens that share a tab.
func (m *model) programmingTabs(do widget.Dispatch) app.UI {
	var choices []app.UI
	for _, tab := range m.tabs() {
		if isProgramming(tab.name) {
			choices = append(choices, do.Choice(tab.title, tab.name == m.View, state.With(state.Show, tab.name)))
		}
	}
	mark := widget.Caption("This screen is in English only.")
	choices = append(choices, widget.If(m.language.inForce != english, mark))
	return widget.If(isProgramming(m.View), widget.Group("choices loose", "Programming", choices...))
}

// menu holds the rarer commands, and whatever the header has no room for.
func (m *model) menu(do widget.Dispatch) app.UI {
	fromHeader := []widget.Command{
		{Label: "Worksheet", Class: "narrow", Action: state.With(state.Show, settings.Sheet)},
		{Label: "Programming", Class: "narrow", Action: showProgramming},
		{Label: "Big screen", Class: "narrow", Action: enterBig},
	}
	if m.Big {
		fromHeader = []widget.Command{opening("Things to try", state.Starts), shareCommand}
	}
	theme := func(label say.Phrase, theme settings.Theme) app.UI {
		return do.Choice(label, m.theme() == theme, state.With(m.chooseTheme, theme))
	}
	return widget.Div("stack").Body(
		widget.Div("items").Body(do.Buttons(slices.Concat(m.screen().More, fromHeader, commonCommands))...),
		widget.Chooser("Theme", theme("System", ""), theme("Light", "light"), theme("Dark", "dark")),
		m.languageChooser(do),
	)
}

// theme returns the link's theme, or else the last that was chosen in the menu.
func (m *model) theme() settings.Theme { return cmp.Or(m.Theme, m.usualTheme) }

// chooseTheme puts a theme in the link, and has it remembered for links that name none.
func (m *model) chooseTheme(s *state.State, theme settings.Theme) {
	s.Theme = theme
	m.usualTheme = theme
	s.Effects.Request = func() { storedTheme.Store(widget.TextIf(theme != "", "theme="+string(theme))) }
}
