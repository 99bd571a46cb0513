package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/ui/internal/widget"
)

// progress says how far the task in force has got.
func progress(s settings.Settings) (begun, finished bool) {
	switch p := s.Play; s.Task() {
	case settings.Colour:
		_, playing := p.Colouring.Rule(s.Round())
		return p.Colouring != tasks.Colouring{}, !playing
	case settings.Guess:
		return p.Guessing.Probed.Len()+p.Guessing.Guesses > 0, s.Unsolved() == 0
	default:
		_, playing := p.Saying.Asked(s.Round())
		return p.Saying.Answered+p.Saying.Again.Len() > 0, !playing
	}
}

func isUnderWay(s settings.Settings) bool {
	begun, finished := progress(s)
	return begun && !finished
}

// offersRound reports whether the task is at its start, and has a kept round. That is
// never resumed unasked, since the tablet may be another pupil's by now.
func offersRound(s state.Scene) bool {
	_, kept := s.Rounds.Find(s.Settings)
	begun, finished := progress(s.Settings)
	return kept && !begun && !finished
}

// move makes an action one of the pupil's moves. Only a move changes the kept rounds,
// so opening a link or going back to one never does.
func move(action state.Action) state.Action {
	return func(s *state.State) {
		if offersRound(s.Scene) {
			return
		}
		before := s.Settings
		action(s)
		switch {
		case s.Query() == before.Query():
		case isUnderWay(s.Settings):
			state.KeepRound(s)
		case isUnderWay(before):
			state.DropRound(s)
		}
	}
}

// resume takes up the kept round, and leaves the other tasks as they are.
func resume(s *state.State) {
	kept, found := s.Rounds.Find(s.Settings)
	if !found {
		return
	}
	s.Play.Page = kept.Play.Page
	switch s.Task() {
	case settings.Colour:
		s.Play.Colouring = kept.Play.Colouring
	case settings.Guess:
		s.Play.Guessing = kept.Play.Guessing
	default:
		s.Play.Saying = kept.Play.Saying
		s.Shuffle = kept.Shuffle
	}
}

// offer stands in the place of the task until the pupil has chosen.
func offer(do widget.Dispatch) app.UI {
	return widget.Div("alone offer").Body(widget.Div("stack").Body(
		widget.Div().Role("status").Body(app.H2().Text(say.Text("A round was left unfinished."))),
		do.Button("Carry on", resume).Class("primary"),
		do.Button("Start again", state.DropRound),
	))
}
