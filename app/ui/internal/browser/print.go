package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

var (
	// printMedia is kept, since some browsers drop the listener of a query that nothing refers to.
	printMedia app.Value
	// askedToPrint tells a frame's own printing from that of the page around it.
	askedToPrint bool
)

// Print opens the browser's print dialog.
func Print() {
	askedToPrint = true
	app.Window().Call("print")
}

// OnPrint calls prepare with true just before this page is printed, and with false once it is back on the screen.
// In a frame, that is only after [Print].
func OnPrint(prepare func(printing bool)) {
	intercept("beforeprint", func(app.Event) { prepare(printsAlone()) })
	intercept("afterprint", func(app.Event) {
		askedToPrint = false
		prepare(false)
	})
	printMedia = app.Window().Call("matchMedia", "print")
	printMedia.Call("addEventListener", "change", callback(func(app.Value) { prepare(IsPrintingAlone()) }))
}

func printsAlone() bool { return askedToPrint || !IsFramed() }

// IsPrinting reports whether the page is laid out for paper.
func IsPrinting() bool { return printMedia != nil && printMedia.Get("matches").Bool() }

// IsPrintingAlone reports whether it is, and not as a part of the page around it.
func IsPrintingAlone() bool { return IsPrinting() && printsAlone() }

// Disable switches a style element off, or on again.
func (e Element) Disable(disabled bool) { e.node().Set("disabled", disabled) }
