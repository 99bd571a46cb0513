// Package ui is the page's frame: the root component, the header, the dialogs and
// the table of screens. It applies actions, and carries out their effects.
package ui

import (
	"context"
	"embed"
	"encoding/json"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

// Styles holds each screen's style sheet.
//
//go:embed internal/screen/*/*.css
var Styles embed.FS

// Run starts the app in the browser, and never returns.
func Run() {
	// One route for every path lets the bundle be hosted in any folder.
	app.RouteWithRegexp(".*", func() app.Composer { return &page{} })
	app.RunWhenOnBrowser()
}

// Prerender returns the default page as go-app encodes it. It takes no
// settings on purpose: go-app does not escape attributes.
func Prerender() string {
	var p page
	p.model.Open("", false)
	return app.HTMLString(&p)
}

// page is the root component. It holds the model, and carries out the effects of its actions.
type page struct {
	app.Compo
	model   model
	ctx     app.Context
	address address
	jobs    map[state.JobName]context.CancelFunc
	opening state.Effects // of the first link, until the page is mounted

	storedMystery string // as the browser's storage has it

	entered settings.View   // the screen whose Enter has run
	big     bool            // as of the last render
	stage   browser.Element // whose size is watched
	unwatch func()
}

// OnInit reads the link, since the first render comes before OnMount. It waits
// for the link's language and measures the prerendered grid, so that nothing flickers.
func (p *page) OnInit() {
	_ = json.Unmarshal([]byte(browser.Root().Data("languages")), &say.Offered) // the site builder wrote it
	p.model.language.usual = browser.Root().Data("usual")
	p.model.View = settings.Grid
	p.model.Stage = widget.Stage().Room()
	p.model.Remembered = browser.Query() // where storage is blocked
	p.opening = p.open(browser.CameBack())
	delete(p.opening.Jobs, fetchingLanguage)
	p.model.fetchLanguage(p.model.language.askedFor)(&p.model.State)
}

// open reads the link, and what another page of this site may have stored.
func (p *page) open(cameBack bool) state.Effects {
	load(&p.model.State)
	return p.model.Open(browser.Query(), cameBack)
}

func (p *page) OnMount(ctx app.Context) {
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
	browser.Listen(ctx, "visibilitychange", func(app.Event) { browser.KeepAwake(p.big) })
	p.listenToKeys(ctx)
	browser.Listen(ctx, "drop", func(e app.Event) { // boot.js has kept the browser from opening the files
		if !p.model.Play.Pupil {
			p.act(state.With(p.model.screens.check.TakeFiles, browser.DroppedFiles(e)))
		}
	})
	p.arrived(p.opening)
}

// act carries out what the user does.
func (p *page) act(action state.Action) {
	for _, step := range p.model.steps(action) {
		p.apply(step)
	}
}

func (p *page) apply(action state.Action) {
	effects := p.model.Apply(action)
	p.address.want(p.model.link.Query, effects.NewStep)
	p.run(effects)
}

// arrived follows a link that came from the address bar. The address is rewritten at once if it may
// spell out a mystery's rules, is a pupil's link in the old form, or may lack the theme and language.
func (p *page) arrived(effects state.Effects) {
	query := p.model.link.Query
	mustMatch := p.model.IsMystery() || p.model.Play.Pupil || p.model.Taste != settings.Taste{}
	p.address.arrive(query, mustMatch && browser.Query() != query)
	p.run(effects)
	p.afterRender(func() { browser.Root().SetAttribute("data-ready", "") })
}

// run carries out each effect once.
func (p *page) run(effects state.Effects) {
	current := p.model.screen()
	p.writeAddress(p.ctx)
	p.store(effects)
	if effects.Show.OK && current.Show != nil {
		current.Show(effects.Show.Value)
	}
	if effects.Draw {
		current.Draw()
	}
	for name, work := range effects.Jobs {
		p.start(name, work)
	}
	focused := browser.Focused()
	group := focused.Closest(".editor, .rules li, dialog")
	p.afterRender(func() {
		browser.ByID(effects.Focus).Focus()
		rescueFocus(focused, group)
		p.settle()
		if effects.Request != nil {
			effects.Request()
		}
	})
}

// afterRender asks for a render, and runs then after it.
func (p *page) afterRender(then func()) {
	p.ctx.Dispatch(func(ctx app.Context) { ctx.Defer(func(app.Context) { then() }) })
}

// rescueFocus gives the keys to a neighbour, or else to the stage, if a render has removed what had them.
func rescueFocus(focused, group browser.Element) {
	switch {
	case focused.Exists() || !browser.Focused().Is(browser.Find("body")):
	case group.Exists():
		group.Find("select, button").Focus()
	default:
		widget.Stage().FocusInPlace()
	}
}

// settle lets the screen catch up with a render.
func (p *page) settle() {
	current := p.model.screen()
	browser.SetTitle(p.model.title())
	browser.AskBeforeLeaving(p.model.screens.check.HasOutput())
	browser.Root().SetAttribute("data-theme", string(p.model.Theme))
	browser.Root().SetAttribute("lang", p.model.language.inForce)
	if p.entered != p.model.View {
		p.entered = p.model.View
		if current.Enter != nil {
			current.Enter()
		}
	}
	p.settleBigScreen()
	if current.Settle != nil {
		current.Settle()
	}
	widget.PlaceReasons()
	if stage := widget.Stage(); current.Sized && stage.Exists() && !stage.Is(p.stage) {
		p.unwatch()
		p.stage = stage
		p.unwatch = stage.OnResize(p.ctx, p.measure)
		p.measure()
	}
}

// settleBigScreen keeps the screen awake while it is big, and leaves full screen afterwards.
func (p *page) settleBigScreen() {
	if p.big == p.model.IsBig() {
		return
	}
	p.big = p.model.IsBig()
	browser.KeepAwake(p.big)
	if p.big {
		widget.Stage().FocusInPlace()
	} else {
		browser.ExitFullScreen()
	}
}

func (p *page) measure() {
	if room := p.stage.Room(); p.stage.Exists() && room != p.model.Stage && p.entered == p.model.View {
		p.apply(state.With(state.Resize, room))
	}
}
