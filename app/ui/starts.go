package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/lessons"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/thumbnail"
	"fizzbuzz/app/ui/internal/widget"
)

// startAt goes to a link as one step in the history, with the controls folded as they are on a first visit.
func (m *model) startAt(s *state.State, link settings.Settings) {
	if link.Lesson.Name != "" && !s.Big {
		enterBig(s)
	}
	m.arrive(s, link)
	s.Unfolded = false
	s.MakeStep()
}

// blankPage is what each of the things to try starts from. It has all that the user has chosen in the menu.
func (m *model) blankPage() settings.Settings {
	blank := m.Afresh()
	blank.Spell = m.Spell
	return blank
}

// thingsToTry are links, so they can be opened in a new tab.
func (m *model) thingsToTry(do widget.Dispatch) app.UI {
	card := func(title say.Phrase, link, pictured settings.Settings, below app.UI) app.UI {
		follow := func(ctx app.Context, e app.Event) { // It spares a plain click the reloading of the program.
			ctx.PreventUpdate()
			if browser.IsPlainClick(e) {
				e.PreventDefault()
				do.Act(state.With(m.startAt, link))
			}
		}
		anchor := app.A().Attr("href", "?"+link.Query()).OnClick(follow, widget.Fresh())
		return app.Li().Body(anchor.Body(app.Strong().Text(say.Text(title)), thumbnail.Of(pictured)), below)
	}
	var starts, firstSteps []app.UI
	for _, start := range lessons.Starts {
		link := m.blankPage().With(start.Link)
		starts = append(starts, card(start.Title, link, link, widget.Caption(start.Caption)))
	}
	for _, lesson := range lessons.All {
		base, below := m.blankPage(), app.UI(widget.Caption(lesson.Caption))
		if lesson.Name == lessons.TwoTables {
			base, below = m.withTables(), m.tablesChooser(do)
		}
		base.NoWords = m.NoWords
		base.Lesson.Name = lesson.Name
		firstSteps = append(firstSteps, card(lesson.Title, base.AtStep(0), base.AtStep(lesson.Pictured), below))
	}
	return widget.Div("starts stack").Body(
		app.H3().Text(say.Text("Patterns and games")), app.Ul().Style("--across", "5").Body(starts...),
		app.H3().Text(say.Text("Lessons for the big screen")), app.Ul().Style("--across", "4").Body(firstSteps...),
	)
}

// The times tables that a card offers.
const lowestTable, highestTable = 2, 12

// offeredTables returns those that the user has chosen on the card, or else those in force.
func (m *model) offeredTables() lessons.Tables {
	if m.frame.tables != (lessons.Tables{}) {
		return m.frame.tables
	}
	if tables, _ := lessons.TablesOf(m.Game); max(tables[0], tables[1]) <= highestTable {
		return tables
	}
	return lessons.UsualTables
}

// withTables returns what the lesson for two tables starts from. It has the teacher's words and question.
func (m *model) withTables() settings.Settings {
	words := core.Classic().Game.Rules
	if _, inForce := lessons.TablesOf(m.Game); inForce {
		words = m.Game.Rules
	}
	base, tables := m.blankPage(), m.offeredTables()
	base.Game, _ = core.NewGame(fmt.Sprint(tables[0], "=", words[0].Word), fmt.Sprint(tables[1], "=", words[1].Word))
	base.Question = m.Question
	return base
}

// tablesChooser has a stepper for each table. Each passes over the other's number.
func (m *model) tablesChooser(do widget.Dispatch) app.UI {
	tables := m.offeredTables()
	button := func(label say.Phrase, icon widget.IconPath, i int, by int64) app.UI {
		stepped := tables
		stepped[i] += by
		if stepped[0] == stepped[1] {
			stepped[i] += by
		}
		if stepped[i] < lowestTable || stepped[i] > highestTable {
			stepped = tables
		}
		choose := func(*state.State) { m.frame.tables = stepped }
		return do.IconButton(label, icon, choose, say.Number(i+1)).
			Class(widget.Repeats).Aria("disabled", stepped == tables)
	}
	stepper := func(i int) app.UI {
		return widget.Div("stepper").Body(
			button("Decrease table {position}", widget.IconMinus, i, -1),
			app.Output().Text(say.Number(tables[i])),
			button("Increase table {position}", widget.IconPlus, i, +1),
		)
	}
	return widget.Group("tables", "Two times tables", stepper(0), stepper(1))
}
