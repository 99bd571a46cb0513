package ui

import (
	"context"
	"time"

	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

const (
	longestRun  = 12 * time.Millisecond // that a job may keep the browser waiting
	reportEvery = 150 * time.Millisecond
)

// replaceJob stops the job of that name. It returns a function that starts the work in its place.
func (p *page) replaceJob(name state.JobName, work state.Work) (start func()) {
	if stop := p.jobs[name]; stop != nil {
		stop()
	}
	if work == nil {
		return func() {}
	}
	wanted, stop := context.WithCancel(context.Background())
	p.jobs[name] = stop
	deliver := func(action state.Action) {
		ifStillWanted := func(s *state.State) {
			if wanted.Err() == nil {
				action(s)
			}
		}
		browser.Quietly(p.ctx, func() { p.apply(ifStillWanted) })
	}
	return func() { go runJob(wanted, work, deliver) }
}

func runJob(wanted context.Context, work state.Work, deliver func(state.Action)) {
	browser.WaitForPaint()
	rested, reported := time.Now(), time.Now()
	job := state.Job{
		CarryOn: func() bool {
			if time.Since(rested) > longestRun {
				browser.GiveWay()
				rested = time.Now()
			}
			return wanted.Err() == nil
		},
		Report: func(progress state.Action) {
			if time.Since(reported) > reportEvery {
				reported = time.Now()
				deliver(progress)
			}
		},
	}
	if job.CarryOn() {
		deliver(work(job))
	}
}
