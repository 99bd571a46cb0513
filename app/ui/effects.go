package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

// run carries out each effect once, and has the page drawn again.
func (p *page) run(effects state.Effects) {
	current := p.model.screen()
	p.writeAddress()
	p.store(effects)
	p.countRenders(+1)
	var jobs []func()
	for name, work := range effects.Jobs {
		jobs = append(jobs, p.replaceJob(name, work))
	}
	focused := browser.Focused()
	group := focused.Closest(".editor, .rules li, dialog")
	rest := func() {
		for _, start := range jobs {
			start()
		}
		browser.ByID(effects.Focus).Focus()
		rescueFocus(focused, group)
		p.settle()
		if effects.Show.OK && current.Show != nil {
			current.Show(effects.Show.Value)
		}
		if effects.Request != nil {
			effects.Request()
		}
		p.countRenders(-1)
	}
	if p.entered != p.model.View || current.DrawAhead == nil || !current.DrawAhead(p.model.Scene) {
		p.afterRender(rest)
		return
	}
	go func() { // The canvas gets a frame to itself, and the controls follow in the next.
		browser.WaitForPaint()
		p.afterRender(rest)
	}()
}

// countRenders keeps the attribute data-drawing on the page for as long as it is behind the model.
// Whatever measures the page from outside, as a test does, waits for that to go.
func (p *page) countRenders(change int) {
	p.pendingRenders += change
	browser.Root().SetAttribute("data-drawing", widget.TextIf(p.pendingRenders > 0, "true"))
}

// afterRender asks for a render, and runs then after it, once new components have been told that they are mounted.
func (p *page) afterRender(then func()) {
	p.ctx.Dispatch(func(ctx app.Context) {
		ctx.Defer(func(ctx app.Context) { browser.Quietly(ctx, then) })
	})
}

// settle brings what go-app does not draw up to date with a render.
func (p *page) settle() {
	current := p.model.screen()
	browser.SetTitle(p.model.title())
	browser.AskBeforeLeaving(p.model.screens.check.HasOutput())
	browser.Root().SetAttribute("data-theme", string(p.model.theme()))
	browser.Root().SetAttribute("lang", p.model.language.inForce)
	p.preparePaper(browser.IsPrintingAlone())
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
	if stage := widget.Stage(); current.Sized && stage.Exists() && (!stage.Is(p.stage) || p.model.Stage.W == 0) {
		p.unwatch()
		p.stage = stage
		p.unwatch = stage.OnResize(p.ctx, p.measure)
		p.measure()
	}
}

// settleBigScreen keeps the screen awake while it is big, and leaves full screen afterwards.
func (p *page) settleBigScreen() {
	if p.big == p.model.Big {
		return
	}
	p.big = p.model.Big
	browser.KeepAwake(p.big)
	if p.big {
		widget.Stage().FocusInPlace()
	} else {
		browser.ExitFullScreen()
	}
}

func (p *page) measure() {
	room := p.stage.Room() // It is zero while the page is printed.
	if room.W > 0 && room != p.model.Stage && p.entered == p.model.View && !browser.IsPrinting() {
		p.apply(state.With(state.Resize, room))
	}
}
