package ui

import (
	"reflect"
	"slices"

	"fizzbuzz/app/internal/layout"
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
	"fizzbuzz/app/ui/internal/screen/present"
	"fizzbuzz/app/ui/internal/screen/sheet"
	"fizzbuzz/app/ui/internal/screen/venn"
	"fizzbuzz/app/ui/internal/widget"
)

// model is everything that the page knows. It changes only by [model.Apply].
type model struct {
	state.State
	screens  screens
	frame    frame
	language language

	link    settings.Link // written once for each action
	version int           // goes up whenever the screen must be drawn again
}

// screens holds each screen's own model.
type screens struct {
	grid    grid.Model
	pattern pattern.Model
	present present.Model
	play    play.Model
	code    code.Model
	check   check.Model
}

// frame is what belongs to the banner and the dialogs. No screen is drawn from it.
type frame struct {
	faultyLink string               // it is read at each render, so that its problems are in the language of the moment
	forPupils  settings.Maybe[bool] // what Share offers, once the user has chosen
	downloads  downloads
	blank      bool // the big screen is black
}

// repairs follow every action, in this order. Each drops what the action has outdated.
func (m *model) repairs() []state.Action {
	return []state.Action{
		state.CloseEditorInAMystery,
		state.FitPlace,
		state.Recount,
		m.screens.grid.Repair,
		m.screens.pattern.Repair,
		m.screens.present.Repair,
		m.screens.play.Repair,
		m.screens.code.Repair,
		m.screens.check.Repair,
		state.DropStaleSearch,
		state.DropStaleFields,
		m.followLanguage,
	}
}

// Apply runs an action and the repairs, and returns what they ask of the page.
func (m *model) Apply(action state.Action) state.Effects {
	old := *m
	action(&m.State)
	if m.View != old.View {
		m.Stage = layout.Size{}
	}
	for _, repair := range m.repairs() {
		repair(&m.State)
	}
	m.link = m.Link()
	effects := m.Finish(old.link, m.link)
	if effects.NewStep {
		m.frame.faultyLink = ""
	}
	m.frame.blank = m.frame.blank && m.IsBig()
	if m.Dialog != state.Share {
		m.frame.forPupils.OK = false
	}
	if effects.Show.OK || !reflect.DeepEqual(m.Scene, old.Scene) || !reflect.DeepEqual(m.screens, old.screens) {
		m.version++
	}
	return effects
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
		link = link.Guarding(mystery)
	}
	if cameBack && m.version > 0 { // within one visit, these choices are no part of the history
		link.Taste = m.Taste
		link.Code.Syntax = m.Code.Syntax
	}
	effects := m.Apply(state.With(m.arrive, link))
	effects.NewStep = false // it is in the history already
	m.frame.faultyLink = widget.TextIf(problems != nil && !m.Play.Damaged.OK, query)
	return effects
}

// arrive starts afresh on a link. Outputs to check, and work that still fits, are kept.
func (m *model) arrive(s *state.State, link settings.Settings) {
	state.Arrive(s, link)
	m.frame.blank = false
	m.screens = screens{grid: m.screens.grid, pattern: m.screens.pattern, check: m.screens.check}
}

// tab is a screen's entry in the table of screens.
type tab struct {
	name     settings.View
	title    say.Phrase
	describe func(state.Scene) screen.Screen
}

func (m *model) tabs() []tab {
	return []tab{
		{settings.Grid, "Grid", m.screens.grid.Screen},
		{settings.Pattern, "Pattern", m.screens.pattern.Screen},
		{settings.Venn, "Venn", venn.Screen},
		{settings.Present, "Present", present.Screen},
		{settings.Play, "Play", m.screens.play.Screen},
		{settings.Sheet, "Sheet", sheet.Screen},
		{settings.Code, "Code", m.screens.code.Screen},
		{settings.Check, "Check code", m.screens.check.Screen},
	}
}

func (m *model) tab() tab { return m.tabs()[slices.Index(settings.Views, m.View)] }

// screen describes the current screen. Pupils get it with nothing around it.
func (m *model) screen() screen.Screen {
	if m.Play.Damaged.OK {
		return screen.Screen{View: damagedLink}
	}
	current := m.tab().describe(m.Scene)
	if m.Play.Pupil {
		current.Parts = panel.Parts{}
		return current
	}
	if m.IsBig() {
		current = m.onBigScreen(current)
	}
	current.Commands = slices.Concat(current.Commands, current.More, commonCommands)
	return current
}
