package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

// keepsFocus selects the controls that are used again and again, such as the field for called-out numbers.
const keepsFocus = ".keeps-focus, #field-reveal"

// returnFocusToStage moves the focus to the stage once a pointer has used a control, or Enter has
// ended the typing. So a clicker never presses that control again. Only a screen that takes the focus does this.
func (p *page) returnFocusToStage(ctx app.Context) {
	pointed := false
	release := func(e app.Event, controls string, used bool) {
		control := browser.Target(e).Closest(controls)
		hasFocus := browser.Focused().Is(control) // The action may have moved it already.
		if used && hasFocus && !control.Within("dialog, "+keepsFocus) {
			p.focusStage()
		}
	}
	browser.Listen(ctx, "pointerdown", func(app.Event) { pointed = true })
	browser.Listen(ctx, "click", func(e app.Event) { release(e, "button, summary, [type=range]", pointed) })
	browser.Listen(ctx, "change", func(e app.Event) { release(e, "select", pointed) })
	browser.Listen(ctx, "keydown", func(e app.Event) {
		pointed = false
		release(e, "input", browser.Key(e) == "Enter")
	})
}

func (p *page) focusStage() {
	if p.model.screen().TakesFocus {
		widget.Stage().FocusInPlace()
	}
}

// rescueFocus moves the focus to a neighbour, or else to the stage, if a render has removed what had it.
func rescueFocus(focused, group browser.Element) {
	switch {
	case focused.Exists() || !browser.Focused().Is(browser.Find("body")):
	case group.Exists():
		group.Find("select, button").Focus()
	default:
		widget.Stage().FocusInPlace()
	}
}
