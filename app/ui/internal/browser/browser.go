// Package browser holds every call to JavaScript, behind typed Go functions.
// It knows nothing of the page.
package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func document() app.Value  { return app.Window().Get("document") }
func navigator() app.Value { return app.Window().Get("navigator") }
func newObject() app.Value { return app.Window().Get("Object").New() }

// Root returns the html element, which scrolls the whole page.
func Root() Element { return Element{document().Get("documentElement")} }

// IsFramed reports whether the page is inside another.
func IsFramed() bool {
	return app.IsClient && !app.Window().Get("parent").Equal(app.Window().Get("self"))
}

// PixelRatio returns how many of the screen's own pixels make one of CSS's.
func PixelRatio() float64 { return max(app.Window().Get("devicePixelRatio").Float(), 0.1) }

// SetTitle names the tab.
func SetTitle(title string) { document().Set("title", title) }

// callback wraps f for JavaScript. Release it when it is done with.
func callback(f func(argument app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any { // go-app's signature
		f(append(args, app.Undefined())[0])
		return nil
	})
}

// once wraps f for JavaScript to call one time.
func once(f func(argument app.Value)) app.Func {
	var fn app.Func
	fn = callback(func(argument app.Value) {
		fn.Release()
		f(argument)
	})
	return fn
}

// await calls done with a promise's value, or with false if it is rejected.
func await(promise app.Value, done func(value app.Value, ok bool)) {
	outcomes := app.Window().Get("Promise").Call("allSettled", app.Window().Get("Array").Call("of", promise))
	outcomes.Then(func(all app.Value) {
		done(all.Index(0).Get("value"), all.Index(0).Get("status").String() == "fulfilled")
	})
}

// waitFor is [await] for a goroutine, which it blocks.
func waitFor(promise app.Value) (value app.Value, ok bool) {
	done := make(chan struct{})
	await(promise, func(result app.Value, kept bool) {
		value, ok = result, kept
		close(done)
	})
	<-done
	return value, ok
}

// try runs calls that some browsers and frames refuse. A JavaScript exception
// arrives in Go as a panic.
func try(calls func()) {
	defer func() { _ = recover() }()
	calls()
}

// WaitForPaint blocks its goroutine until the next frame is on the screen. A
// hidden tab has no frames, so it does not wait for long.
func WaitForPaint() {
	frame := make(chan struct{})
	app.Window().Call("requestAnimationFrame", once(func(app.Value) { close(frame) }))
	select {
	case <-frame:
	case <-time.After(100 * time.Millisecond):
	}
	GiveWay()
}

// GiveWay blocks its goroutine until the browser has had a turn. time.Sleep
// will not do: Go may wake again before it has handed over.
func GiveWay() {
	turn := make(chan struct{})
	app.Window().Call("setTimeout", once(func(app.Value) { close(turn) }))
	<-turn
}
