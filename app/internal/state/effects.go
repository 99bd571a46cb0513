package state

import "fizzbuzz/app/internal/settings"

// Effects are what an action asks of the page, which does each of them once.
type Effects struct {
	Show        settings.Maybe[int64] // bring the number at this index into sight
	Focus       string                // move the focus to the element with this id
	Request     func()                // ask something of the browser, such as to print, after the render
	Jobs        map[JobName]Work      // start these; nil stops one
	NewStep     bool                  // add the link to the history, rather than replace the current entry
	StoreRounds bool                  // write the kept rounds to the browser's storage

	wantsStep bool    // see [State.MakeStep]
	gesture   gesture // that the action is part of, if any
}

// JobName names slow work. A new job stops any with the same name, and the old one's result is ignored.
type JobName string

// Work is slow, and runs after the page has been painted. It returns what to do with its result.
type Work func(Job) Action

// Job lets work give way to the browser, and show its progress.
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

// Stop stops a job, if it is running.
func (s *State) Stop(name JobName) { s.Start(name, nil) }
