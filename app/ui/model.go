package ui

import (
	"slices"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/lessons"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/screen/check"
	"fizzbuzz/app/ui/internal/screen/code"
	"fizzbuzz/app/ui/internal/screen/grid"
	"fizzbuzz/app/ui/internal/screen/pattern"
	"fizzbuzz/app/ui/internal/screen/play"
	"fizzbuzz/app/ui/internal/screen/sheet"
	"fizzbuzz/app/ui/internal/screen/spotlight"
	"fizzbuzz/app/ui/internal/screen/venn"
	"fizzbuzz/app/ui/internal/widget"
)

// model is everything that the page knows. It changes only by [model.Apply].
type model struct {
	state.State
	screens    screens
	frame      frame
	language   language
	usualTheme settings.Theme // the last that was chosen in the menu

	opened bool // a link has been opened in this visit
}

// screens holds each screen's own model.
type screens struct {
	pattern pattern.Model
	play    play.Model
	code    code.Model
	check   check.Model
}

// frame is what belongs to the banner and the dialogs. No screen is drawn from it.
type frame struct {
	faultyLink string               // it is read at each render, so that its problems are in the language of the moment
	forPupils  settings.Maybe[bool] // what Share offers, once the user has chosen
	tables     lessons.Tables       // on the card of the lesson for two tables, once the user has chosen
	stepLeft   settings.Settings    // the lesson's step that the class has just come from, as they left it
	saving     saving
	measured   settings.View // the screen that the stage's size is for
	// A screen opens at the size that it last had, and is then measured. Mostly that saves a second render.
	lastStages map[settings.View]geometry.Size
	blank      bool // the big screen is black
}

// updates follow every action. Each brings what a screen keeps, such as a verdict, up to date with the state.
func (m *model) updates() []state.Action {
	return []state.Action{
		m.updateFrame,
		m.screens.pattern.Update,
		m.screens.play.Update,
		m.screens.code.Update,
		m.screens.check.Update,
		m.followLanguage,
	}
}

// Apply runs an action and the updates, and returns what they ask of the page.
func (m *model) Apply(action state.Action) state.Effects {
	effects := m.State.Apply(action, m.updates()...)
	if effects.NewStep {
		m.frame.faultyLink = ""
	}
	return effects
}

// updateFrame drops what belonged to a screen or a dialog that has gone.
func (m *model) updateFrame(s *state.State) {
	if m.frame.measured != s.View {
		if m.frame.lastStages == nil {
			m.frame.lastStages = map[settings.View]geometry.Size{}
		}
		m.frame.lastStages[m.frame.measured] = s.Stage
		m.frame.measured = s.View
		s.Stage = m.frame.lastStages[s.View]
	}
	if !s.Big {
		m.frame.blank = false
	}
	if s.Dialog != state.Share {
		m.frame.forPupils.Clear()
	}
	if s.Dialog != state.Starts {
		m.frame.tables = lessons.Tables{}
	}
}

// steps returns what to apply, in turn, for something that the user does.
func (m *model) steps(action state.Action) (steps []state.Action) {
	if m.Panel.IsTyping() {
		steps = append(steps, state.FinishTyping)
	}
	if m.Refusal != "" {
		steps = append(steps, func(s *state.State) { s.Refusal = "" })
	}
	if m.Dialog == state.Menu {
		steps = append(steps, state.With(state.OpenDialog, state.NoDialog))
	}
	return append(steps, action)
}

// Open goes to the link in the address bar. If Back or Forward led there, the tab's mystery stays hidden.
func (m *model) Open(query string, cameBack bool) state.Effects {
	link, problems := settings.FromQuery(query)
	if cameBack {
		mystery, _ := settings.FromQuery(m.Remembered)
		link = link.HideShared(mystery)
	}
	if cameBack && m.opened { // Within one visit, the preferences are no part of the history.
		link.Preferences = m.Preferences
	}
	m.opened = true
	effects := m.Apply(state.With(m.arrive, link))
	effects.NewStep = false // it is in the history already
	m.frame.faultyLink = widget.TextIf(problems != nil && !m.Damaged.OK, query)
	return effects
}

// arrive starts afresh on a link. Outputs to check, and work that still fits, are kept.
func (m *model) arrive(s *state.State, link settings.Settings) {
	state.Arrive(s, link)
	m.frame.blank = false
	m.frame.stepLeft = settings.Settings{}
	m.screens = screens{pattern: m.screens.pattern, check: m.screens.check}
}

// tab is a screen's entry in the table of screens.
type tab struct {
	name     settings.View
	title    say.Phrase
	describe func(state.Scene) screen.Screen
}

func (m *model) tabs() []tab {
	return []tab{
		{settings.Grid, "Grid", grid.Screen},
		{settings.Pattern, "Pattern", m.screens.pattern.Screen},
		{settings.Venn, "Venn", venn.Screen},
		{settings.Spotlight, "Spotlight", spotlight.Screen},
		{settings.Play, "Play", m.screens.play.Screen},
		{settings.Sheet, "Worksheet", sheet.Screen},
		{settings.Code, "Code", m.screens.code.Screen},
		{settings.Check, "Check output", m.screens.check.Screen},
	}
}

func (m *model) tab() tab { return m.tabOf(m.View) }

func (m *model) tabOf(name settings.View) tab {
	tabs := m.tabs()
	return tabs[slices.IndexFunc(tabs, func(t tab) bool { return t.name == name })]
}

// screen describes the current screen. Pupils get it with nothing around it.
func (m *model) screen() screen.Screen {
	if m.Damaged.OK {
		return screen.Screen{View: damagedLink}
	}
	current := m.tab().describe(m.Scene)
	if m.HandsOut() {
		current = m.handOut(m.Scene)
	}
	if m.Pupil {
		current.Panel = panel.Contents{}
		return current
	}
	if m.Big {
		current = m.onBigScreen(current)
	}
	if m.View.IsPicture() {
		current.More = append(current.More, printCommand)
	}
	current.Commands = slices.Concat(current.Commands, current.More, commonCommands)
	return current
}
