package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// ignore takes the result of a request that the browser is free to refuse.
func ignore(app.Value, bool) {}

func isFullScreen() bool { return document().Get("fullscreenElement").Truthy() }

// HasFullScreen is false on iPhones, and in frames that do not allow it.
func HasFullScreen() bool { return document().Get("fullscreenEnabled").Truthy() }

// ToggleFullScreen fills the screen with the page, or stops doing so.
func ToggleFullScreen() {
	if isFullScreen() {
		ExitFullScreen()
	} else {
		EnterFullScreen()
	}
}

// EnterFullScreen fills the screen with the page, where the browser can.
func EnterFullScreen() {
	if HasFullScreen() {
		try(func() { await(document().Get("documentElement").Call("requestFullscreen"), ignore) })
	}
}

// ExitFullScreen goes back to the browser's window.
func ExitFullScreen() {
	if isFullScreen() {
		await(document().Call("exitFullscreen"), ignore)
	}
}
