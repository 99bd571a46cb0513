package play

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

// probe shows the label of the number at index i.
func (m *Model) probe(s *state.State, i int) {
	s.Play.Guessing.Probed = s.Play.Guessing.Probed.With(i)
	m.probed = settings.Some(i)
}

// draft returns the guess in the making. Until it is touched, that is the last
// guess, or else a start on the first unsolved rule.
func (m *Model) draft(s settings.Settings) state.Draft {
	touched, last, unsolved := m.draftGuess, s.Play.Guessing, s.Unsolved()
	switch {
	case touched.OK && unsolved.Has(touched.Value.Index) || unsolved == 0:
		return touched.Value
	case last.Last.Conditions != nil && unsolved.Has(last.About):
		return state.DraftOf(last.About, last.Last)
	}
	i := unsolved.Rules()[0]
	return state.DraftOf(i, core.Rule{Word: s.Game.Rules[i].Word, Conditions: []core.Condition{{Divisor: 2}}})
}

func (m *Model) revise(s *state.State, revision state.Revision) {
	if s.Unsolved() == 0 {
		return
	}
	draft := m.draft(s.Settings)
	old := draft.Tests
	draft.Revise(revision)
	if !slices.Equal(draft.Tests, old) { // A field reports its text again after Enter, and the message must stay.
		draft.Problem = nil
	}
	m.draftGuess = settings.Some(draft)
}

// guessAbout turns the guess to rule i.
func (m *Model) guessAbout(s *state.State, i int) {
	m.revise(s, state.Revision{Change: func(d *state.Draft) {
		d.Index = i
		d.Word = s.Game.Rules[i].Word
	}})
}

// makeGuess states the guess in the making. One with a fault says so, and the
// same one twice running counts once.
func (m *Model) makeGuess(s *state.State) {
	draft, last := m.draft(s.Settings), s.Play.Guessing
	rule, err := draft.Rule()
	m.probed.Clear()
	switch {
	case s.Unsolved() == 0:
	case err != nil:
		draft.Problem = err
		m.draftGuess = settings.Some(draft)
	case draft.Index != last.About || !rule.SameConditions(last.Last):
		s.Play.Guessing = last.Guess(s.Round(), draft.Index, rule)
	}
	if s.Play.Guessing.Solved.Has(draft.Index) {
		state.ForgetHidden(s, draft.Index)
	}
}

// newMystery replaces the rules with random ones, or says why it cannot. Where it can, it
// avoids rules that have a kept round, since the new mystery takes that round's place.
func (m *Model) newMystery(s *state.State, seed int64) {
	const tries = 50
	round := s.Round()
	for try := range int64(tries) {
		game, err := tasks.NewMystery(round, s.Level, seed+try)
		if err != nil {
			m.problem = err
			return
		}
		state.NewGame(s, game, true)
		state.RestartRound(s)
		if !s.KeepsAnotherRound() {
			break
		}
	}
	state.KeepRound(s)
	*m = Model{} // The new rules may be the same as the old.
}

func (m *Model) guess(s state.Scene, do widget.Dispatch) sections {
	round, guessing, solved := s.Round(), s.Play.Guessing, s.Unsolved() == 0
	grid := board{page: s.Play.Page}
	grid.cell = func(i int) painter.Cell {
		if !solved && !guessing.Probed.Has(i) {
			return painter.Cell{N: round.At(i), Side: painter.FaceDown}
		}
		cell := answered(round, i)
		cell.Class = widget.TextIf(m.probed == settings.Some(i), "current")
		return cell
	}
	outcome := say.Phrase("Solved!")
	if !s.IsMystery() {
		outcome = "Revealed"
	}
	// The link stays a mystery once it is solved, so that it can be played again.
	revealed := say.Names{Game: s.Game.Revealed(), NoWords: s.NoWords}
	var controls app.UI = widget.Div("score stack").Body(app.H2().Text(say.Text(outcome)), widget.RuleKey(revealed))
	if !solved {
		grid.tap = m.probe
		controls = m.guessForm(s, do)
	}
	tally := widget.Div("tally").Body(
		app.Span().Text(say.Count(guessing.Probed.Len(), "{count} probe", "{count} probes")+" "),
		app.Span().Text(say.Count(guessing.Guesses, "{count} guess", "{count} guesses")),
	)
	return sections{
		options: widget.Div("toolbar").Body(
			pager(s, do),
			widget.Problem("mystery-problem", say.Sentence(m.problem)),
			widget.NoPuzzle("no-puzzle", s.Settings),
		),
		prompt:   widget.Div("heading").Body(m.guessFeedback(s), tally),
		controls: controls,
		board:    grid.view(s, do),
	}
}

func (m *Model) mysteryMaker(s state.Scene, do widget.Dispatch) app.UI {
	levels := []widget.Option{
		{Value: string(tasks.Easy), Label: say.Text("One multiple")},
		{Value: string(tasks.Medium), Label: say.Text("Two multiples")},
		{Value: string(tasks.Hard), Label: say.Text("Digits and more")},
	}
	choose := func(level string) { do.Act(func(s *state.State) { s.Level = tasks.Level(level) }) }
	return widget.Div("new-mystery").Body(
		widget.Dropdown(app.Select().Aria("label", say.Text("Level")), string(s.Level), levels, choose),
		do.Button("New mystery", state.With(m.newMystery, newSeed())),
	)
}

func (m *Model) guessForm(s state.Scene, do widget.Dispatch) app.UI {
	draft := m.draft(s.Settings)
	var words []app.UI
	for i := range s.Game.On() {
		found := !s.Unsolved().Has(i)
		word := do.Choice("", i == draft.Index, state.With(m.guessAbout, i)).Disabled(found).
			Body(widget.Swatch(i), app.Text(s.Names().Rule(i)+widget.TextIf(found, " ✓")))
		words = append(words, word)
	}
	canAdd := widget.TextIf(len(draft.Tests) < core.MaxConditions, "can-add") // Then Guess shares a line with Add.
	return widget.Div("guess stack keeps-focus", canAdd).OnKeyDown(do.OnEnter(m.makeGuess)).Body(
		widget.Group("choices loose", "Rule to guess", append(words, widget.Span("muted", say.Text("if it")))...),
		widget.Conditions{Draft: draft, Revise: m.revise, Do: do, NumberPad: true}.View(),
		do.Button("Guess", m.makeGuess).Class("primary"),
	)
}

// guessFeedback answers the last probe or guess. It is always in view, so it also says what is wrong with a guess.
func (m *Model) guessFeedback(s state.Scene) app.UI {
	text, right := s.Play.Guessing.Verdict(s.Round())
	switch problem := m.draft(s.Settings).Problem; {
	case problem != nil && !m.probed.OK && s.Unsolved() != 0:
		return feedback(widget.Problem("guess-problem", say.Sentence(problem))).Class("faulty")
	case m.probed.OK:
		return feedback(remark("{message}.", s.Names().Fact(s.Round().At(m.probed.Value))))
	case text != "":
		return judged(right, app.Strong().Text(text))
	case s.Unsolved() == 0:
		return feedback(remark("Every rule is known."))
	}
	return feedback(remark("Tap numbers to test them, then make a guess."))
}
