package browser

import (
	"math"

	"fizzbuzz/app/internal/geometry"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

const (
	doubleTapTime  = 350 // milliseconds, from press to press
	doubleTapReach = 20  // pixels: less than from one small cell to the next
)

// tap is the press of a finger, pen or mouse.
type tap struct {
	geometry.Point
	time      float64 // the event's own, so a slow phone judges as a fast one does
	onControl bool
	repeating Element // the control under it, if that counts every tap
}

func (t tap) doubles(first tap) bool {
	counted := t.repeating.Exists() && t.repeating.Is(first.repeating)
	return !counted && t.time-first.time < doubleTapTime && math.Hypot(t.X-first.X, t.Y-first.Y) < doubleTapReach
}

// DropSecondTaps makes a double tap one tap, whatever is under the pointer by then. Keys and
// scripts are never held back. The arguments select the controls, and those that count every tap.
func DropSecondTaps(controls, repeating string) {
	var press tap
	last := tap{time: math.Inf(-1)}
	intercept("pointerdown", func(e app.Event) {
		press = tap{PointOf(e), e.Get("timeStamp").Float(), Target(e).Within(controls), Target(e).Closest(repeating)}
	})
	intercept("mousedown", func(e app.Event) {
		if last.onControl && press.doubles(last) { // elsewhere it may select a word
			e.PreventDefault() // or it would move the focus, or open a menu
		}
	})
	intercept("click", func(e app.Event) {
		switch byPointer := e.Get("isTrusted").Bool() && e.Get("detail").Int() > 0; {
		case !byPointer || press.time == last.time: // a label passes its click on
		case press.doubles(last):
			e.PreventDefault()
			e.Call("stopPropagation")
		default:
			last = press
		}
	})
}

// intercept handles an event at once, before it reaches its target.
func intercept(event string, handle func(app.Event)) {
	const capture = true
	app.Window().Call("addEventListener", event, callback(func(e app.Value) { handle(app.Event{Value: e}) }), capture)
}

var (
	pressed bool
	waiting []func()
)

// WatchPresses lets [WhenReleased] work.
func WatchPresses(ctx app.Context) {
	Listen(ctx, "pointerdown", func(app.Event) { pressed = true })
	for _, event := range []string{"pointerup", "pointercancel", "contextmenu", "keydown", "blur"} {
		Listen(ctx, event, func(app.Event) {
			pressed = false
			for _, call := range waiting {
				call()
			}
			waiting = nil
		})
	}
}

// WhenReleased makes a call once no pointer is down. What moves before that loses its click.
func WhenReleased(call func()) {
	if pressed {
		waiting = append(waiting, call)
	} else {
		call()
	}
}

// AfterClick makes a call once the click that is on its way, if any, has been handled.
func AfterClick(call func()) { app.Window().Call("setTimeout", once(func(app.Value) { call() })) }
