package ui

import (
	"context"
	"encoding/json"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

// page is the root component. It holds the model, and carries out the effects of its actions.
type page struct {
	app.Compo
	model   model
	ctx     app.Context
	address address
	jobs    map[state.JobName]context.CancelFunc
	opening state.Effects // of the first link, until the page is mounted

	storedMystery string // as the browser's storage has it

	entered  settings.View   // the screen whose Enter has run
	big      bool            // as of the last render
	stage    browser.Element // whose size is watched
	unwatch  func()
	hasPaper bool // the last thing printed is still in the document

	pendingRenders int
}

// OnInit reads the link, since the first render comes before OnMount. It waits
// for the link's language and measures the prerendered grid, so that nothing flickers.
func (p *page) OnInit() {
	_ = json.Unmarshal([]byte(browser.Root().Data("languages")), &say.Offered) // the site builder wrote it
	p.model.language.usual = usualLanguage()
	p.model.usualTheme = storedLink(storedTheme).Theme
	p.model.language.inForce = english
	p.model.frame.measured = settings.Grid
	p.model.Stage = widget.Stage().Room()
	p.model.Remembered = browser.Query() // where storage is blocked
	p.opening = p.open(browser.CameBack())
	delete(p.opening.Jobs, fetchingLanguage)
	p.model.fetchFirstLanguage()
}

// open reads the link, and what another page of this site may have stored.
func (p *page) open(cameBack bool) state.Effects {
	load(&p.model.State)
	return p.model.Open(browser.Query(), cameBack)
}

func (p *page) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.ctx = ctx
	p.jobs = map[state.JobName]context.CancelFunc{}
	p.unwatch = func() {}
	browser.DisableRouter()
	storedMystery.Store(p.model.Remembered) // even if there is none, so that a reload adds none
	browser.WatchPresses(ctx)
	browser.DropSecondTaps("button, summary, a, dialog, .edit", "."+widget.Repeats+", [type=text], textarea")
	browser.Listen(ctx, "popstate", func(app.Event) { p.arrived(p.open(true)) })
	browser.Listen(ctx, "pageshow", func(e app.Event) {
		if browser.IsRestored(e) {
			p.arrived(p.open(true))
		}
	})
	browser.Listen(ctx, "storage", func(app.Event) { p.apply(load) }) // Another tab has kept a round.
	browser.WatchWakeLock()
	p.redrawOnceShown(ctx)
	browser.Listen(ctx, "keydown", p.runShortcut)
	p.returnFocusToStage(ctx)
	browser.OnPrint(p.preparePaper)
	browser.Listen(ctx, "drop", func(e app.Event) { // boot.js has kept the browser from opening the files
		if !p.model.Pupil {
			p.act(state.With(p.model.screens.check.TakeFiles, browser.DroppedFiles(e)))
		}
	})
	p.arrived(p.opening)
}

// redrawOnceShown is for a frame in a folded section of its host's page, where no text can be measured.
func (p *page) redrawOnceShown(ctx app.Context) {
	wasHidden := browser.Root().Room().W == 0
	browser.Root().OnResize(ctx, func() {
		isHidden := browser.Root().Room().W == 0
		if wasHidden && !isHidden {
			p.apply(func(*state.State) {})
		}
		wasHidden = isHidden
	})
}

func (p *page) dispatch() widget.Dispatch {
	return widget.Dispatch{Act: p.act, Apply: p.apply, Record: p.record}
}

// act carries out what the user does.
func (p *page) act(action state.Action) {
	for _, step := range p.model.steps(action) {
		p.apply(step)
	}
}

func (p *page) apply(action state.Action) {
	effects := p.model.Apply(action)
	p.address.want(p.model.Written.Query, effects.NewStep)
	p.run(effects)
}

// record notes in the link what the page shows already, so it draws nothing.
func (p *page) record(action state.Action) {
	p.model.Apply(action)
	p.address.want(p.model.Written.Query, false)
	p.writeAddress()
}

// arrived follows a link that came from the address bar. The address is rewritten at once if it may
// spell out a mystery's rules, is a pupil's link in the old form, or may lack the theme and language.
func (p *page) arrived(effects state.Effects) {
	query := p.model.Written.Query
	mustMatch := p.model.IsMystery() || p.model.Pupil || p.model.Preferences != settings.Default().Preferences
	p.address.arrive(query, mustMatch && browser.Query() != query)
	// This goes before the effects, since a screen cannot take the focus until it shows.
	p.afterRender(func() { browser.Root().SetAttribute("data-ready", "true") })
	p.run(effects)
}
