package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

const productName = "FizzBuzz Explorer"

func (p *page) Render() app.UI { return p.model.view(p.dispatch()) }

// view draws the whole page. It changes nothing.
func (m *model) view(do widget.Dispatch) app.UI {
	current := m.screen()
	main, drawn := []app.UI{m.banner(do), m.programmingTabs(do)}, current.View(m.Scene, do)
	for _, tab := range m.tabs() { // Each has a place of its own, so none inherits another's elements.
		main = append(main, widget.If(tab.name == m.View, drawn))
	}
	// It is the way out of a frame, whose sandbox may stop Print and Download in silence.
	// The address "#" is the page's own, so it follows the scrolling. go-app would drop an empty one.
	newTab := app.A().Attr("href", "#").Target("_blank").Text(say.Text("Open in a new tab"))
	top := widget.If(!m.Pupil, &header{View: m.View, Language: m.language.inForce, tabs: m.tabs(), do: do})
	if m.Big {
		top = m.strip(do, current)
	}
	return widget.Div("app", "view-"+string(m.View),
		widget.TextIf(m.Cards.Dealt, "dealt"),
		widget.TextIf(m.Big, "big"),
		widget.TextIf(m.Unfolded, "unfolded"),
		widget.TextIf(m.Lesson.Name != "", "in-lesson"),
	).Body(
		widget.If(!m.Big && !m.Pupil, skipLink(current.Skip)),
		top,
		panel.View(m.State, do, current.Panel),
		app.Main().Body(main...),
		panel.Reasons(m.State, do, current.Panel),
		m.bar(do, current),
		widget.If(browser.IsFramed(), app.Aside().Class("framed").Aria("label", say.Text("Frame")).Body(newTab)),
		m.dialog(do),
		widget.If(m.Refusal != "", app.P().Class("notice refusal").Role("alert").Text(say.Text(m.Refusal))),
		widget.If(m.Dialog != state.Download, m.frame.saving.progress()),
	)
}

func skipLink(own screen.Skip) app.UI {
	link := cmp.Or(own, screen.Skip{Label: "Skip to the grid", To: "#" + widget.StageID})
	skip := func(_ app.Context, e app.Event) {
		e.PreventDefault() // Following it would be a step in the history.
		browser.Find(link.To).Focus()
	}
	return app.A().Class("skip").Href("#"+widget.StageID).Text(say.Text(link.Label)).OnClick(skip, widget.Fresh())
}

// title names the page in tabs and bookmarks. It never gives a rule away.
func (m *model) title() string {
	switch {
	case m.Written.Query == "", m.Damaged.OK:
		return productName
	case m.Question != "":
		return m.Question + " · " + productName
	case m.screen().OwnRules:
		return say.Text(m.tab().title) + " · " + productName
	}
	return say.Text("{screen}, {range}", say.Text(m.tab().title), say.Current.Range(m.Range)) + " · " + productName
}

// banner says what could not be done as the link asks.
func (m *model) banner(do widget.Dispatch) app.UI {
	var lines []app.UI
	if failed := m.language.failed; failed.OK {
		lines = append(lines, app.P().Body(
			app.Strong().Text(say.Text("The language could not be loaded.")+" "),
			do.Button("Try again", state.With(m.startFetching, failed.Value)).Class("link"),
		))
	}
	if m.frame.faultyLink != "" {
		lines = append(lines, app.P().Body(app.Strong().Text(say.Text("Part of this link was left out."))))
		_, problems := settings.FromQuery(m.frame.faultyLink)
		for _, problem := range problems[:min(len(problems), 5)] {
			lines = append(lines, app.P().Text(say.Error(problem)))
		}
	}
	dismiss := do.IconButton("Dismiss", widget.IconClose, func(*state.State) {
		m.frame.faultyLink = ""
		m.language.failed.Clear()
	})
	return widget.If(lines != nil, widget.Div("banner").Role("alert").Body(widget.Div().Body(lines...), dismiss))
}

// damagedLink stands in the place of a pupil's task.
func damagedLink(state.Scene, widget.Dispatch) app.UI {
	return widget.Div("alone").Body(widget.Div("stack").Role("alert").Body(
		app.H1().Text(say.Text("This link is damaged.")),
		app.P().Text(say.Text("Scan the code again, or ask your teacher for the whole link.")),
	))
}

func (m *model) dialog(do widget.Dispatch) app.UI {
	open := func(title say.Phrase, class string, content func(widget.Dispatch) app.UI) app.UI {
		return &widget.Dialog{Title: title, Class: class, Content: func() app.UI { return content(do) }, Do: do}
	}
	switch m.Dialog {
	case state.Menu:
		return open("Menu", "menu", m.menu)
	case state.Starts:
		return open("Things to try", "gallery", m.thingsToTry)
	case state.Share:
		return open("Share", "wide", m.share)
	case state.Download:
		return open("Download", "", m.download)
	case state.Help:
		return open("Help", "", m.help)
	case state.EndingMystery:
		return open("End the mystery?", "", endingMystery)
	}
	return widget.Nothing()
}

func endingMystery(do widget.Dispatch) app.UI {
	return widget.Div("stack").Body(
		app.P().Text(say.Text("This task shows the rules.")),
		widget.Div("toolbar").Body(
			do.Button("Keep the mystery", state.With(state.OpenDialog, state.NoDialog)).Class("primary"),
			do.Button("End the mystery", state.EndMystery),
		),
	)
}
