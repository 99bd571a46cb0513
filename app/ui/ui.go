// Package ui is the page's frame: the root component, the header, the dialogs and
// the table of screens. It applies actions, and carries out their effects.
package ui

import (
	"embed"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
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
