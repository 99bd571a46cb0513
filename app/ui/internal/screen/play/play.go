// Package play is the screen where pupils do the answering. It has a file for each of
// the tasks. Their rules are in package tasks, and their progress is in the link.
package play

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/ui/internal/panel"
	"fizzbuzz/app/ui/internal/screen"
	"fizzbuzz/app/ui/internal/widget"
)

// Model is what a pupil has begun but the link does not hold. It belongs to one round.
type Model struct {
	of   core.Exercise // the round's rules, none of them hidden, and its numbers
	task settings.Task

	picked     core.Matches                // rules on their way to being an answer
	probed     settings.Maybe[int]         // the index probed since the last guess
	draftGuess settings.Maybe[state.Draft] // once it has been touched
	problem    error                       // why no mystery could be made
	untried    bool                        // Check was pressed on a page with no marks

	wantsRestart bool // Start again was pressed, and the question is not yet answered
	focused      bool // the question has been given the focus
}

// firstAnswer selects whatever the pupil answers with, of which the first on the page counts.
const firstAnswer = ".offer button, .answers button, .sorter button, .board:not(.sorter)"

// Screen describes Play to the frame.
func (m *Model) Screen(s state.Scene) screen.Screen {
	return screen.Screen{
		Help:  "Now you answer: say it, sort it, colour it, or find the rule. Share has a link for pupils.",
		Panel: panel.Contents{Controls: true, Across: panel.Columns(s.Settings), Question: true},
		Commands: append(m.keyCommands(), []widget.Command{
			{Help: "Give the answer with that letter", Keys: answerKeys[:4]},
			{
				Help: "Confirm the words, or move on", Keys: []say.Phrase{"Enter", "Space", "PageDown", "Right"},
				Action: m.pressOn, Once: true,
			},
			{Help: "Move on the grid", Keys: []say.Phrase{"Left", "Right", "Up", "Down"}},
			{Help: "Colour or probe a number on the grid", Keys: []say.Phrase{"Space", "Enter"}},
		}...),
		View:       m.view,
		Sized:      true,
		TakesFocus: true,
		ForPupils:  true,
		Skip:       screen.Skip{Label: "Skip to the answers", To: firstAnswer},
	}
}

// Update drops what was begun for another round or another task.
func (m *Model) Update(s *state.State) {
	round := core.Exercise{Game: s.Round().Game.Revealed(), Range: s.Round().Numbers}
	if !m.of.Equal(round) || m.task != s.Task() {
		*m = Model{of: round, task: s.Task()}
	}
	m.focusQuestion(s)
}

// pressOn is Enter, or a clicker's forward key.
func (m *Model) pressOn(s *state.State) {
	if m.isAsking(s.Scene) {
		m.resume(s)
	} else {
		m.move(m.goOn)(s)
	}
}

// goOn confirms what is picked, or moves on from a wrong answer or a page that is coloured right.
func (m *Model) goOn(s *state.State) {
	switch {
	case s.Task() == settings.Colour:
		m.nextToColour(s)
	case s.Task() == settings.Guess:
	case m.picked != 0:
		m.confirm(s)
	default:
		m.nextQuestion(s)
	}
}

// isFinished reports whether Say it, Sort it or Colour it has come to its end.
func isFinished(s settings.Settings) bool {
	_, playing := s.Play.Saying.Asked(s.Round())
	if s.Task() == settings.Colour {
		_, playing = s.Play.Colouring.Rule(s.Round())
	}
	return !playing
}

// inRound drops a tap on a number if, by then, text that was typed has made the round another one.
func inRound(drawn settings.Settings, action state.Action) state.Action {
	return func(s *state.State) {
		now, was := s.Round().Numbers, drawn.Round().Numbers
		if now.Slice(0, was.Len()) == was {
			action(s)
		}
	}
}

// turnTo goes to the page that starts at index first.
func turnTo(s *state.State, first int64) {
	if page := min(int(first/tasks.PageSize), s.Round().Pages()-1); page != s.Play.Page {
		s.Play.Page = page
		s.Play.Colouring.Checked = false
	}
}

// sections is what a task puts in each place on the screen.
type sections struct{ options, prompt, controls, reply, board app.UI }

// instruction says what to do, below the rules if those are wanted. The big screen has them in its
// strip instead, and the style sheet leaves them out wherever the panel shows them.
func instruction(s state.Scene, task say.Phrase, withRules bool) app.UI {
	return app.Div().Body(
		widget.If(withRules && !s.Big, widget.RuleKey(s.Round().Names())),
		app.P().Class("instruction").Text(say.Text(task)),
	)
}

func (m *Model) view(s state.Scene, do widget.Dispatch) app.UI {
	moves := widget.Dispatch{Act: func(action state.Action) { do.Act(m.move(action)) }}
	asking := m.isAsking(s)
	restart := m.restartButton(s, do, asking)
	var task sections
	class := "task-" + string(s.Task())
	switch {
	case s.Game.RulesOn() == 0:
		task.prompt = app.H2().Text(say.Text("Switch a rule on to play."))
	case s.Task() == settings.Guess:
		task = m.guess(s, moves)
	case isFinished(s.Settings):
		task = firstTry(s, moves, restart)
		class = "first-try"
	case s.Task() == settings.Colour:
		task = m.colour(s, moves)
	case s.Task() == settings.Sort:
		task = m.sort(s, moves)
	default:
		task = m.say(s, moves)
	}
	controls := widget.Div("controls")
	if class == "first-try" { // A long result scrolls, and has no control of its own for the keyboard to reach.
		controls = controls.TabIndex(0)
	}
	play := widget.Div("play", class, widget.TextIf(asking, "asking")).Body(
		widget.If(s.Pupil && !s.Big, app.H1().Class("unseen").Text(say.Text(widget.TaskTitles[s.Task()]))),
		widget.If(!s.Pupil, widget.TaskChooser(s.Settings, do, settings.Tasks...)),
		widget.Div("toolbar").Body(
			widget.If(s.Range.Len() > tasks.MaxNumbers,
				widget.Caption("Playing the first {count} numbers.", say.Number(tasks.MaxNumbers))),
			m.setUp(s, do),
			task.options,
			widget.If(class != "first-try", restart),
		),
		widget.Div("prompt").Body(widget.If(!s.Big, widget.Question(s.Question)), task.prompt),
		controls.Body(task.controls),
		widget.If(task.reply != nil, task.reply),
		task.board,
	)
	return widget.Div("playing").Body(widget.If(asking, m.question(do)), play)
}

// setUp has the controls that make another task of this one. They are no moves, so they change no kept round.
// A pupil's page has only New mystery, once the mystery is solved: its link must go on naming the teacher's task.
func (m *Model) setUp(s state.Scene, do widget.Dispatch) app.UI {
	switch {
	case s.Task() == settings.Guess:
		return widget.If(!s.Pupil || s.Unsolved() == 0, m.mysteryMaker(s, do))
	case s.Pupil || s.Task() == settings.Colour:
		return widget.Nothing()
	}
	shuffle := do.Switch("Shuffle", s.Shuffle != 0, state.With(toggleShuffle, newSeed())).
		Class(widget.TextIf(s.Play.Saying.Answered > 0, "spent"))
	circles := widget.If(s.Task() == settings.Sort, widget.CircleChooser(s.Settings, do))
	return widget.If(!isFinished(s.Settings), widget.Div("toolbar").Body(circles, shuffle))
}

// feedback is where a task answers the pupil. It is always there, so that
// screen readers announce what comes into it.
func feedback(parts ...app.UI) app.HTMLDiv {
	return widget.Div("feedback").Role("status").Body(parts...)
}

// remark is the main words of some feedback.
func remark(p say.Phrase, values ...string) app.HTMLStrong {
	return app.Strong().Text(say.Text(p, values...))
}

func judged(right bool, parts ...app.UI) app.HTMLDiv {
	return feedback(parts...).Attr("data-right", strconv.FormatBool(right))
}

// pager turns the pages of a round of more than 100 numbers.
func pager(s state.Scene, do widget.Dispatch) app.UI {
	round := s.Round()
	pages := state.Page{First: int64(s.Play.Page * tasks.PageSize), Size: tasks.PageSize, Total: round.Numbers.Len()}
	return do.Pager(round.Numbers, pages, turnTo)
}

// newSeed returns a number from 1 to about a million, which is short in a link.
func newSeed() int64 { return time.Now().UnixMilli()%999_983 + 1 }
