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
//
// It drives go-app's engine itself, which go-app offers under the name NewTestEngine. The usual loop waits
// 8 ms before each render, which often costs a frame, and this one renders at once. The usual one
// also goes through the origin's storage, and deletes what looks expired, whichever site wrote it.
func Run() {
	engine := app.NewTestEngine()
	if err := engine.Load(&page{}); err != nil {
		panic(err)
	}
	for {
		engine.ConsumeNext()
	}
}

// Prerender returns the default page as go-app encodes it. It takes no
// settings on purpose: go-app does not escape attributes.
func Prerender() string {
	var p page
	p.model.Open("", false)
	return app.HTMLString(&p)
}
