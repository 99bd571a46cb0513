package state

import "fizzbuzz/app/internal/settings"

// Effects are what an action asks of the page, which does each of them once.
type Effects struct {
	Show        settings.Maybe[int64] // bring the number at this index into sight
	Focus       string                // move the focus to the element with this id
	Draw        bool                  // paint the screen's canvas, ahead of the render
	Request     func()                // ask something of the browser, such as to print, after the render
	Jobs        map[JobName]Work      // start these; nil stops one
	NewStep     bool                  // put the link after the history's current entry, not in its place
	NewRound    bool                  // the pupils' tasks have started again, so Play drops what was begun
	StoreRounds bool                  // write the unfinished rounds to the browser's storage

	wantsStep bool
	gesture   string // a run of changes that is one step: a slider's drag, or typing in the editor
}

// JobName names slow work. A new job takes the place of one with the same name,
// and nothing more is heard of the old one.
type JobName string

// Work is slow, and runs after the page has been painted. It returns what to do with its result.
type Work func(Job) Action

// Job is how work keeps in touch with the page.
type Job struct {
	// CarryOn lets the browser catch up, as WebAssembly has one thread. The work
	// must keep calling it, and must return when it says no.
	CarryOn func() bool
	// Report shows progress. Reports that come too fast are passed over.
	Report func(Action)
}

// Calling returns an action that does nothing but call the browser.
func Calling(call func()) Action { return func(s *State) { s.Effects.Request = call } }

// Start asks for a job.
func (s *State) Start(name JobName, work Work) {
	if s.Effects.Jobs == nil {
		s.Effects.Jobs = map[JobName]Work{}
	}
	s.Effects.Jobs[name] = work
}

// Stop gives a job up.
func (s *State) Stop(name JobName) { s.Start(name, nil) }

// MakeStep lets the browser's Back undo the action, even if it changes only the place.
func (s *State) MakeStep() { s.Effects.wantsStep = true }

// EndGesture makes the next change a step of its own.
func EndGesture(s *State) { s.gesture = "" }

// Finish ends an action that has led from one link to another, and returns its effects.
func (s *State) Finish(from, to settings.Link) Effects {
	effects := s.Effects
	if from.Options != to.Options || effects.wantsStep && from != to {
		effects.NewStep = effects.gesture == "" || effects.gesture != s.gesture
		s.gesture = effects.gesture
	}
	effects.NewStep = effects.NewStep && !s.Play.Pupil // A pupil's page adds nothing to the history.
	s.Effects = Effects{}
	return effects
}
