// Package code is the screen that follows a number through a program.
package code

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/ways"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// Model is what Code shows beyond the link.
type Model struct {
	explained ways.ID                     // the way whose bug has been explained, while that way shows
	typed     settings.Maybe[state.Typed] // in the field that follows a number
	copied    copyReport
}

// Screen describes Code to the frame.
func (m *Model) Screen(s state.Scene) screen.Screen {
	return screen.Screen{
		Help: "Ways to write the exercise, in three languages. Choose a number to see the lines that run for it.",
		Commands: []widget.Command{
			{Help: "Follow the next number", Keys: widget.ForwardKeys, Action: state.With(m.stepNumber, +1)},
			{Help: "Follow the number before", Keys: widget.BackKeys, Action: state.With(m.stepNumber, -1)},
			{Keys: []say.Phrase{"F5"}, Action: func(*state.State) {}}, // A clicker's play button must not reload.
		},
		View:       m.view,
		Sized:      true,
		Skip:       screen.Skip{Label: "Skip to the listing", To: "#" + widget.StageID},
		Enter:      func() { widget.Stage().FocusInPlace() },
		TakesFocus: true,
		OwnRules:   s.Way == ways.Digits || ways.Unfit(s.Game) != "",
	}
}

// Update hides the bug's explanation again when another way is shown.
func (m *Model) Update(s *state.State) {
	if s.View != settings.Code || s.Way != m.explained {
		m.explained = ""
	}
}

func showSyntax(s *state.State, syntax ways.Syntax) { s.Syntax = syntax }

// run is the chosen program, and what it does for the numbers on the screen.
type run struct {
	program  ways.Program
	listing  ways.Listing
	followed ways.Trace   // empty if no number is followed
	results  []ways.Trace // one for each number on the page of results
}

func runOf(s state.Scene) run {
	program := ways.Find(s.Way).For(s.Exercise)
	r := run{program: program, listing: program.Listing(s.Syntax)}
	if s.Try.OK {
		r.followed = program.Follow(s.Try.Value, s.Syntax)
	}
	numbers, _, _ := resultsPage(s)
	for n := range numbers.All() {
		r.results = append(r.results, program.Follow(n, s.Syntax))
	}
	return r
}

func (m *Model) view(s state.Scene, do widget.Dispatch) app.UI {
	r := runOf(s)
	var languages []app.UI
	for _, syntax := range []ways.Syntax{ways.Python, ways.JavaScript, ways.Go} {
		choice := do.Choice("", syntax == s.Syntax, state.With(showSyntax, syntax))
		languages = append(languages, choice.Text(syntax.Name()))
	}
	return widget.Div("code").Lang("en").Body(
		wayList(s.Way, do),
		widget.Div("way").Body(
			widget.Div("way-heading").Body(
				app.H2().Text(r.program.Title),
				wayMenu(s.Way, do),
				widget.Group("choices loose", "Programming language", languages...),
				m.copyButton(do, r.listing.String()),
			),
			widget.Div("way-note").Body(append(limits(s.Settings), app.P().Text(noteOn(r.program)))...),
			listingView(s, r),
			m.following(s, do, r),
		),
	)
}

// noteOn promises wrong answers only if there are some.
func noteOn(program ways.Program) string {
	if !program.HasBug() {
		return program.Note()
	}
	if _, shows := program.FirstWrong(); !shows {
		return "It has a bug, but under these rules the bug does not show in " + program.Searched().String() + "."
	}
	return program.Note()
}

// limits says where the program is not what the page's settings ask for.
func limits(s settings.Settings) (sentences []app.UI) {
	if reason := ways.Unfit(s.Game); reason != "" && s.Way != ways.Digits {
		sentences = append(sentences, app.P().Class("limit").Text(reason+", so this is classic FizzBuzz."))
	}
	largest := core.FormatNumber(ways.LargestInJavaScript)
	if !s.Syntax.Holds(s.Range) || s.Try.OK && !s.Syntax.Holds(core.Range{From: s.Try.Value}) {
		sentences = append(sentences, app.P().Class("limit").Text("JavaScript rounds numbers past "+largest+
			", so it cannot hold these. The page is exact, but the program may differ or never end."))
	}
	return sentences
}

// wayList stands at the side. A phone has [wayMenu] in its place.
func wayList(chosen ways.ID, do widget.Dispatch) app.UI {
	group := func(title string, withBug bool) app.UI {
		parts := []app.UI{app.P().Class("caption").Aria("hidden", true).Text(title)}
		for _, way := range ways.All {
			if way.HasBug() == withBug {
				choice := do.Choice("", way.ID == chosen, state.With(state.ShowWay, way.ID))
				parts = append(parts, choice.Text(way.Title))
			}
		}
		return app.Div().Role("group").Aria("label", title).Body(parts...)
	}
	return widget.Div("ways").Body(group("Ways to write it", false), group("Spot the bug", true))
}

func wayMenu(chosen ways.ID, do widget.Dispatch) app.UI {
	var options []widget.Option
	for _, way := range ways.All {
		options = append(options, widget.Option{Value: string(way.ID), Label: way.Title})
	}
	return widget.Dropdown(app.Select().Aria("label", "Ways to write it"), string(chosen), options, func(id string) {
		do.Act(state.With(state.ShowWay, ways.ID(id)))
	})
}
