package ui

import (
	"time"

	"fizzbuzz/app/ui/internal/browser"
)

// Safari 16 throws after 100 history calls in 30 seconds. A burst of 55, then
// one every 700 ms, stays below that.
const (
	pace  = 700 * time.Millisecond
	burst = 55 * pace
)

// address keeps the address bar in step with the link. It holds back changes
// that come faster than a browser takes them.
type address struct {
	query     string // that it should show
	newStep   bool   // that goes after the history's current entry, not in its place
	unwritten bool
	busyUntil time.Time
	retrying  bool
}

// arrive notes a link that came from the address bar. The address stays as it was
// typed until something changes, unless it must be overwritten at once.
func (a *address) arrive(query string, overwrite bool) {
	a.query, a.newStep, a.unwritten = query, false, overwrite
	if overwrite {
		a.busyUntil = time.Time{}
	}
}

func (a *address) want(query string, newStep bool) {
	a.unwritten = a.unwritten || newStep || query != a.query
	a.newStep = a.newStep || newStep
	a.query = query
}

// flush writes the wanted link. If it is too soon, or write reports that the
// browser refused, it returns how long to wait before trying again.
func (a *address) flush(now time.Time, write func(query string, newStep bool) bool) (wait time.Duration) {
	if !a.unwritten {
		return 0
	}
	backlog := max(a.busyUntil.Sub(now), 0)
	if backlog > burst {
		return backlog - burst
	}
	a.busyUntil = now.Add(backlog + pace)
	taken := write(a.query, a.newStep)
	if !taken {
		return pace
	}
	a.arrive(a.query, false)
	return 0
}

func (p *page) writeAddress() {
	wait := p.address.flush(time.Now(), browser.WriteHistory)
	if wait > 0 && !p.address.retrying {
		p.address.retrying = true
		retry := func() {
			p.address.retrying = false
			p.writeAddress()
		}
		time.AfterFunc(wait, func() { browser.Quietly(p.ctx, retry) }) // ctx.After would hold up the engine.
	}
}
