package play

import (
	"strconv"
	"strings"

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
func (m *Model) give(s *state.State, words []string) {
	s.Play.Saying = s.Play.Saying.Answer(s.Round(), words)
	m.moveOn(s)
}

// moveOn moves the focus to what comes next: Next, the missed numbers, or else the question or the score.
func (m *Model) moveOn(s *state.State) {
	m.picked = 0
	s.Effects.Focus = askID
	_, playing := s.Play.Saying.Asked(s.Round())
	if s.Play.Saying.Waiting || !playing && s.Play.Saying.Missed.Len() > 0 {
		s.Effects.Focus = nextID
	}
}

// pickWord adds a rule's word to the answer in the making, or takes it out.
func (m *Model) pickWord(_ *state.State, rule core.Matches) { m.picked ^= rule }

func (m *Model) confirmWords(s *state.State) {
	if m.picked != 0 {
		m.give(s, s.Round().WordsOf(m.picked))
	}
}

func (m *Model) nextQuestion(s *state.State) {
	s.Play.Saying.Waiting = false
	m.moveOn(s)
}

// toggleShuffle asks in the order of a seed, or in turn. It is too late after the first answer.
func toggleShuffle(s *state.State, seed int64) {
	if s.Play.Saying.Shuffle != 0 {
		seed = 0
	}
	if s.Play.Saying.Answered == 0 {
		s.Play.Saying.Shuffle = seed
	}
}

func replayMissed(s *state.State) {
	s.Play.Saying = s.Play.Saying.ReplayMissed()
	s.MakeStep()
}

// answer is a button, and a key, for the number in question.
type answer struct {
	label  string
	rules  core.Matches
	isWord bool // it is one word of an answer, to be confirmed
	action state.Action
}

// answers lists the answers on offer: the numeral first.
func (m *Model) answers(s settings.Settings) []answer {
	round := s.Round()
	asked, playing := s.Play.Saying.Asked(round)
	if !playing || s.Task() != settings.Say {
		return nil
	}
	numeral, choices := core.Numeral(round.At(asked)), round.Choices()
	answers := []answer{{label: numeral, action: state.With(m.give, []string{numeral})}}
	for _, matches := range choices.Labels {
		label, words := s.Game.Join(matches), s.Game.Words(matches)
		answers = append(answers, answer{label: label, rules: matches, action: state.With(m.give, words)})
	}
	for _, i := range choices.Words.Rules() {
		rule := core.Matches(0).With(i)
		answers = append(answers, answer{s.Game.Join(rule), rule, true, state.With(m.pickWord, rule)})
	}
	return answers
}

// answerKeys gives each answer the key of its position.
func (m *Model) answerKeys() (commands []widget.Command) {
	for k := range core.MaxRules + 1 {
		press := func(s *state.State) {
			if answers := m.answers(s.Settings); k < len(answers) {
				answers[k].action(s)
			}
		}
		key := say.Phrase(strconv.Itoa(k + 1))
		commands = append(commands, widget.Command{Keys: []say.Phrase{key}, Action: move(press), Once: true})
	}
	return commands
}

func (m *Model) say(s state.Scene, do widget.Dispatch) sections {
	round, saying := s.Round(), s.Play.Saying
	asked, playing := saying.Asked(round)
	unanswered := saying.Unanswered(round)
	cell := func(i int) painter.Cell {
		cell := answered(round, i)
		cell.Class = widget.TextIf(playing && i == asked, "current")
		if unanswered.Has(i) {
			cell.Side = painter.FaceDown
		}
		return cell
	}
	task := sections{
		options: do.Switch("Shuffle", saying.Shuffle != 0, state.With(toggleShuffle, newSeed())).
			Class(widget.TextIf(saying.Answered > 0, "spent")),
		prompt:   ruleKey(s),
		controls: m.score(s.Settings, do),
		reply:    widget.Div("unseen").Body(lastAnswer(s, "")),
		board:    board{page: asked / tasks.PageSize, cell: cell}.view(s, do),
	}
	if numeral := core.Numeral(round.At(asked)); playing {
		task.controls = m.question(s.Settings, do, numeral)
		task.reply = widget.Div("reply", widget.TextIf(saying.Waiting, "waiting")).Body(
			lastAnswer(s, say.Text("Now {n}.", numeral)),
			widget.If(saying.Waiting, do.Button("Next", m.nextQuestion).ID(nextID).Class("primary")),
		)
	}
	return task
}

func (m *Model) question(s settings.Settings, do widget.Dispatch, numeral string) app.UI {
	round, saying := s.Round(), s.Play.Saying
	streak, best := saying.Streaks(round)
	return widget.Div("question").Body(
		widget.Div("tally").Body(
			app.Span().Text(say.Count(saying.Questions(round)-saying.Answered, "{count} to go", "{count} to go")),
			app.Span().Text(say.Text("Streak {count}", say.Number(streak))),
			app.Span().Text(say.Text("Best {count}", say.Number(best))),
		),
		headline(numeral).DataSet("ask", numeral),
		m.answerButtons(s, do),
	)
}

func headline(text string) app.HTMLH2 {
	return app.H2().ID(askID).Class("asked").TabIndex(-1).
		Body(widget.Span("", text).Style("--ems", "%.2f", painter.TextWidth(text)))
}

// lastAnswer judges the answer just given. upNext is for screen readers.
func lastAnswer(s state.Scene, upNext string) app.UI {
	round, saying, spoken := s.Round(), s.Play.Saying, widget.Span("unseen", upNext)
	if saying.Answered == 0 {
		return feedback()
	}
	last := saying.Order(round)[saying.Answered-1]
	n := round.At(last)
	fact := widget.IsLabel(s.Game, n)
	if s.Answer(n) != s.Game.Label(n) {
		fact = say.Text("{n} is {answer}", core.Numeral(n), s.Answer(n))
	}
	switch {
	case saying.Waiting:
		return judged(false, remark("Not quite. {fact}.", fact), widget.ReasonList(s.Settings, n))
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
		button = button.Aria("label", a.label).DataSet("key", k+1).Style("--ems", "%.2f", painter.TextWidth(a.label))
		if a.isWord {
			button = button.Aria("pressed", m.picked&a.rules != 0)
		}
		buttons = append(buttons, button.Body(parts...))
	}
	if s.Round().Choices().Words == 0 {
		return widget.Group("answers", "Answers", buttons...)
	}
	confirm := do.Button("Confirm", m.confirmWords).Class("primary").Aria("disabled", m.picked == 0)
	return widget.Group("answers many", "Pick the words and confirm, or choose the number", append(buttons, confirm)...)
}

func (m *Model) score(s settings.Settings, do widget.Dispatch) app.UI {
	round, saying := s.Round(), s.Play.Saying
	_, bestStreak := saying.Streaks(round)
	var missed []string
	for _, i := range saying.Order(round) {
		if saying.Missed.Has(i) {
			missed = append(missed, core.Numeral(round.At(i)))
		}
	}
	return widget.Div("score question", widget.TextIf(missed == nil, "perfect")).Body(
		widget.Div("toolbar").Body( // above the score, where no answer has been
			widget.If(missed != nil, do.Button("Try the missed again", replayMissed).ID(nextID).Class("primary")),
			do.Button("Start again", startAgain),
		),
		headline(say.Text("{right} of {total}", say.Number(saying.Answered-len(missed)), say.Number(saying.Answered))),
		widget.If(missed == nil, app.P().Class("praise").Text(say.Text("Every one right!"))),
		app.P().Text(say.Text("Best streak: {count}", say.Number(bestStreak))),
		widget.If(missed != nil, app.P().Text(say.Text("Missed: {list}", strings.Join(missed, ", ")))),
	)
}
