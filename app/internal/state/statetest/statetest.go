// Package statetest plays the page's part in the tests of a screen, with no browser.
package statetest

import (
	"maps"

	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
)

// Page is a state, with what its actions have asked for.
type Page struct {
	state.State
	Last    state.Effects
	Jobs    map[state.JobName]state.Work
	updates []state.Action
}

// Open starts on a link, with these updates after each action.
func Open(query string, updates ...state.Action) *Page {
	link, _ := settings.FromQuery(query)
	p := &Page{Jobs: map[state.JobName]state.Work{}, updates: updates}
	return p.Do(state.With(state.Arrive, link))
}

// Do applies one action after another.
func (p *Page) Do(actions ...state.Action) *Page {
	for _, action := range actions {
		p.Last = p.Apply(action, p.updates...)
		maps.Copy(p.Jobs, p.Last.Jobs)
	}
	return p
}

// Wait runs the jobs to their ends.
func (p *Page) Wait() *Page {
	for name, work := range p.Jobs {
		delete(p.Jobs, name)
		if work != nil {
			p.Do(work(state.Job{CarryOn: func() bool { return true }, Report: func(state.Action) {}}))
		}
	}
	return p
}
