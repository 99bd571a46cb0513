package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

const askID, nextID = "ask", "next"

// give answers the number in question.
func (m *Model) give(s *state.State, rules core.Matches) {
	s.Play.Saying = s.Play.Saying.Answer(s.Round(), rules)
	m.moveOn(s)
}

// moveOn moves the focus to what comes next: Next, or else the heading of the question or of the first try.
func (m *Model) moveOn(s *state.State) {
	m.picked = 0
	s.Effects.Focus = askID
	if s.Play.Saying.Waiting {
		s.Effects.Focus = nextID
	}
}

// pick adds a rule to the answer in the making, or takes it out.
func (m *Model) pick(_ *state.State, rule core.Matches) { m.picked ^= rule }

// confirm gives what is picked. The buttons may have changed since, and then only those that are left count.
func (m *Model) confirm(s *state.State) {
	if picked := m.picked & s.Round().Choices().Parts; picked != 0 {
		m.give(s, picked)
	}
	m.picked = 0
}

func (m *Model) nextQuestion(s *state.State) {
	s.Play.Saying.Waiting = false
	m.moveOn(s)
}

// toggleShuffle asks in the order of a seed, or in turn. It is too late after the first answer.
func toggleShuffle(s *state.State, seed int64) {
	if s.Shuffle != 0 {
		seed = 0
	}
	if s.Play.Saying.Answered == 0 {
		s.Shuffle = seed
	}
}

// answer is a button, and a key, for the number in question.
type answer struct {
	label  string
	rules  core.Matches
	isPart bool // it is one part of an answer, to be confirmed
	action state.Action
}

// answers lists the answers on offer. The first is for a number that fits no rule.
// In Sort it, an answer's index is its region.
func (m *Model) answers(s settings.Settings) []answer {
	round := s.Round()
	asked, playing := s.Play.Saying.Asked(round)
	if !playing || s.Task() != settings.Say && s.Task() != settings.Sort {
		return nil
	}
	plain, choices := core.Numeral(round.At(asked)), round.Choices()
	if s.NoWords {
		plain = round.Names().Of(0)
	}
	answers := []answer{{label: plain, action: state.With(m.give, 0)}}
	for _, rules := range choices.Whole {
		answers = append(answers, answer{round.Names().Of(rules), rules, false, state.With(m.give, rules)})
	}
	for _, i := range choices.Parts.Rules() {
		rule := core.Matches(0).With(i)
		answers = append(answers, answer{round.Names().Rule(i), rule, true, state.With(m.pick, rule)})
	}
	return answers
}

// choose presses the answer at an index, if there is one.
func (m *Model) choose(s *state.State, index int) {
	if answers := m.answers(s.Settings); index < len(answers) {
		answers[index].action(s)
	}
}

// answerKeys press the answers of Say it, in order. They are letters, since a pupil who is shown 2 may well
// type 2. The first four lie side by side on most keyboards, and the big screen has no other use for any of them.
var answerKeys = [core.MaxRules + 1]say.Phrase{"H", "J", "K", "L", "U", "I", "O", "P", "N"}

func (m *Model) keyCommands() (commands []widget.Command) {
	for k, key := range answerKeys {
		press := func(s *state.State) {
			if s.Task() == settings.Say {
				m.choose(s, k)
			}
		}
		commands = append(commands, widget.Command{Keys: []say.Phrase{key}, Action: m.move(press), Once: true})
	}
	return commands
}

func (m *Model) say(s state.Scene, do widget.Dispatch) sections {
	round, saying := s.Round(), s.Play.Saying
	asked, _ := saying.Asked(round)
	unanswered := saying.Unanswered(round)
	cell := func(i int) painter.Cell {
		cell := answered(round, i)
		cell.Class = widget.TextIf(i == asked, "current")
		if unanswered.Has(i) {
			cell.Side = painter.FaceDown
		}
		return cell
	}
	task := m.asking(s, do, m.answerButtons(s.Settings, do))
	task.prompt = instruction(s, "Choose what to say for this number.", true)
	if s.NoWords {
		task.prompt = instruction(s, "Choose the rules that this number fits.", true)
	}
	task.board = board{page: asked / tasks.PageSize, cell: cell}.view(s, do)
	return task
}

// asking is all that Say it and Sort it share: the number in question, and the reply to the last answer.
func (m *Model) asking(s state.Scene, do widget.Dispatch, answers app.UI) sections {
	round, saying := s.Round(), s.Play.Saying
	asked, _ := saying.Asked(round)
	numeral := core.Numeral(round.At(asked))
	toGo := say.Count(saying.Questions(round)-saying.Answered, "{count} to go", "{count} to go")
	return sections{
		controls: widget.Div("question").
			Body(widget.Span("tally", toGo), headline(numeral).DataSet("ask", numeral), answers),
		reply: widget.Div("reply", widget.TextIf(saying.Waiting, "waiting")).Body(
			lastAnswer(s.Settings, say.Text("Now {n}.", numeral)),
			widget.If(saying.Waiting, do.Button("Next", m.nextQuestion).ID(nextID).Class("primary")),
		),
	}
}

func headline(text string) app.HTMLH2 {
	return app.H2().ID(askID).Class("asked").TabIndex(-1).
		Body(widget.Span("", text).Style("--ems", "%.2f", painter.TextWidth(text)))
}

// lastAnswer judges the answer just given. upNext is for screen readers.
func lastAnswer(s settings.Settings, upNext string) app.UI {
	round, saying, spoken := s.Round(), s.Play.Saying, widget.Span("unseen", upNext)
	if saying.Answered == 0 {
		return feedback()
	}
	last := saying.Order(round)[saying.Answered-1]
	n := round.At(last)
	s.Game = round.Game // Sort it says nothing of the rules that have no circle.
	fact := widget.Fact(s, n)
	switch {
	case saying.Waiting:
		return judged(false, remark("Not quite. {fact}.", fact), widget.ReasonList(s, n))
	case saying.Missed.Has(last):
		return feedback(spoken)
	}
	return judged(true, remark("Yes! {fact}.", fact), spoken)
}

func (m *Model) answerButtons(s settings.Settings, do widget.Dispatch) app.UI {
	var buttons []app.UI
	for k, a := range m.answers(s) {
		parts := []app.UI{widget.Span("said", a.label)}
		for _, i := range a.rules.Rules() {
			parts = append(parts, widget.Swatch(i))
		}
		button := do.Button("", inRound(s, a.action))
		button = button.Aria("label", a.label).Aria("keyshortcuts", string(answerKeys[k]))
		button = button.Style("--ems", "%.2f", painter.TextWidth(a.label))
		if a.isPart {
			button = button.Aria("pressed", m.picked&a.rules != 0)
		} else if s.NoWords && a.rules.Len() == 1 && s.Game.RulesOn().Len() > 1 {
			button = button.Aria("description", say.Text("only")) // The style sheet shows it too.
		}
		buttons = append(buttons, button.Body(parts...))
	}
	named := widget.TextIf(s.NoWords, "named")
	if s.Round().Choices().Parts == 0 {
		return widget.Group("answers", "Answers", buttons...).Class(named)
	}
	confirm := do.Button("Confirm", m.confirm).Class("primary").Aria("disabled", m.picked == 0)
	return widget.Group("answers many", "Pick all that fit, and confirm", append(buttons, confirm)...).Class(named)
}
