package browser

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fizzbuzz/app/internal/geometry"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Quietly runs f in go-app's turn. Unlike ctx.Dispatch, it causes no render.
func Quietly(ctx app.Context, f func()) {
	ctx.Dispatch(func(ctx app.Context) {
		ctx.PreventUpdate()
		f()
	})
}

// Listen handles an event anywhere in the window. It causes no render.
func Listen(ctx app.Context, event string, handle func(app.Event)) {
	app.Window().Call("addEventListener", event, callback(func(e app.Value) {
		Quietly(ctx, func() { handle(app.Event{Value: e}) })
	}))
}

// Send sends the element an event of the page's own, with some text.
func (e Element) Send(event, detail string) {
	options := newObject()
	options.Set("detail", detail)
	e.node().Call("dispatchEvent", app.Window().Get("CustomEvent").New(event, options))
}

// Detail returns the text of an event that came from [Element.Send].
func Detail(e app.Event) string { return e.Get("detail").String() }

// Kind returns the name of an event, such as "input".
func Kind(e app.Event) string { return e.Get("type").String() }

// Target returns the element that an event came from.
func Target(e app.Event) Element { return Element{e.Get("target")} }

// IsTaken reports whether a handler has claimed the event.
func IsTaken(e app.Event) bool { return e.Get("defaultPrevented").Bool() }

// PointOf returns where a pointer's event happened.
func PointOf(e app.Event) geometry.Point {
	return geometry.Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()}
}

// IsFirstFinger reports whether a pointer is a mouse, or went down when no other finger was.
func IsFirstFinger(e app.Event) bool { return e.Get("isPrimary").Bool() }

// IsMouse reports whether a pointer is one whose drags never scroll.
func IsMouse(e app.Event) bool { return e.Get("pointerType").String() == "mouse" }

// IsPressed reports whether a finger, or a mouse's main button, is down.
func IsPressed(e app.Event) bool { return e.Get("buttons").Int()&1 == 1 }

// IsPlainClick reports whether no key was held, as one is to open a link elsewhere.
func IsPlainClick(e app.Event) bool { return !hasAny(e, "ctrlKey", "metaKey", "altKey", "shiftKey") }

// Key names the key of an event as the help panel does. It returns "" for a
// key that belongs to the browser or to an input method.
func Key(e app.Event) string {
	const composing = 229 // Safari has ended the composition by then, and only this key code tells.
	switch key := e.Get("key").String(); {
	case hasAny(e, "isComposing"), e.Get("keyCode").Truthy() && e.Get("keyCode").Int() == composing:
		return ""
	case key == "Home", key == "End": // with Ctrl too
		return key
	case hasAny(e, "ctrlKey", "metaKey", "altKey"):
		return ""
	case isFullStop(e):
		return "."
	case key == " ":
		return "Space"
	case len(key) == 1:
		return strings.ToUpper(key)
	case utf8.RuneCountInString(key) == 1 && strings.HasPrefix(e.Get("code").String(), "Key"):
		return strings.TrimPrefix(e.Get("code").String(), "Key") // A letter of another script goes by its position.
	default:
		return strings.TrimPrefix(key, "Arrow")
	}
}

// isFullStop reports whether the key is where a clicker's full stop is, whatever the keyboard's
// layout types there. A key that types one of the letters A to Z keeps its letter.
func isFullStop(e app.Event) bool {
	key := strings.ToUpper(e.Get("key").String())
	isLetter := len(key) == 1 && "A" <= key && key <= "Z"
	return e.Get("code").String() == "Period" && !isLetter && !hasAny(e, "shiftKey")
}

// KeyIsHeld reports whether a key event only repeats one before it.
func KeyIsHeld(e app.Event) bool { return e.Get("repeat").Truthy() }

func hasAny(e app.Event, flags ...string) bool {
	return slices.ContainsFunc(flags, func(flag string) bool { return e.Get(flag).Truthy() })
}

// Inserted returns the text that a beforeinput event is about to put in a field.
func Inserted(e app.Event) string {
	if data := e.Get("data"); data.Truthy() {
		return data.String()
	}
	return ""
}
