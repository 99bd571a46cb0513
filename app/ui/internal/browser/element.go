package browser

import (
	"sync"

	"fizzbuzz/app/internal/geometry"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Element is a part of the page. It may be missing, or may have gone since it was found:
// go-app runs a deferred call after the render that removed it. Every method is safe to call even so.
type Element struct{ value app.Value }

// standIn is an element that is in no page. It has no size and no text, and nobody sees a change to it.
var standIn = sync.OnceValue(func() app.Value { return document().Call("createElement", "input") })

// node returns the element for a call to JavaScript, or a stand-in if it has gone.
func (e Element) node() app.Value {
	if !e.Exists() {
		return standIn()
	}
	return e.value
}

// ByID returns the element with that id.
func ByID(id string) Element { return Element{app.Window().GetElementByID(id)} }

// Find returns the first element that a selector matches.
func Find(selector string) Element { return Element{document()}.Find(selector) }

// Of returns the element that go-app has made of a component.
func Of(component app.UI) Element { return Element{component.JSValue()} }

// At returns the topmost element at a point.
func At(p geometry.Point) Element { return Element{document().Call("elementFromPoint", p.X, p.Y)} }

// Focused returns the element that has the focus.
func Focused() Element { return Element{document().Get("activeElement")} }

// Exists reports whether there is such an element, and it is still in the page.
func (e Element) Exists() bool {
	return e.value != nil && e.value.Truthy() && e.value.Get("isConnected").Truthy()
}

// Is reports whether two elements are one and the same.
func (e Element) Is(other Element) bool {
	return e.Exists() && other.Exists() && e.value.Equal(other.value)
}

// Find returns the first element inside that a selector matches.
func (e Element) Find(selector string) Element { return e.ask("querySelector", selector) }

// FindAll returns every element inside that a selector matches.
func (e Element) FindAll(selector string) (all []Element) {
	list := e.node().Call("querySelectorAll", selector)
	for i := range list.Length() {
		all = append(all, Element{list.Index(i)})
	}
	return all
}

// Closest returns the nearest element that a selector matches: this one, or one around it.
func (e Element) Closest(selector string) Element { return e.ask("closest", selector) }

func (e Element) ask(method, selector string) Element {
	if e.value == nil || !e.value.Truthy() || !e.value.Get(method).Truthy() { // An event's target may be the window.
		return Element{app.Null()}
	}
	return Element{e.value.Call(method, selector)}
}

// Within reports whether the element is, or is inside, what a selector matches.
func (e Element) Within(selector string) bool { return e.Closest(selector).value.Truthy() }

// Data returns the text of a data attribute.
func (e Element) Data(name string) string {
	if !e.Exists() {
		return ""
	}
	return e.value.Get("dataset").Get(name).String()
}

// SetAttribute changes an attribute that go-app does not write. An empty value removes it.
// It leaves alone a value that is there already, since setting lang makes the browser style the whole page again.
func (e Element) SetAttribute(name, value string) {
	node := e.node()
	if value == "" {
		node.Call("removeAttribute", name)
	} else if old := node.Call("getAttribute", name); old.IsNull() || old.String() != value {
		node.Call("setAttribute", name, value)
	}
}

// Text returns what a field or a menu holds.
func (e Element) Text() string { return e.node().Get("value").String() }

// SetText changes what a field or a menu holds, if that differs.
func (e Element) SetText(text string) {
	if e.Exists() && e.Text() != text {
		e.value.Set("value", text)
	}
}

// Focus gives the element the focus, and scrolls to it. Typing then replaces a field's text.
func (e Element) Focus() {
	if !e.mayFocus() {
		return
	}
	e.value.Call("focus")
	if e.Within("input, textarea[readonly]") {
		e.value.Call("select")
	}
}

// FocusInPlace gives the element the focus, and moves nothing.
func (e Element) FocusInPlace() {
	if e.mayFocus() {
		options := newObject()
		options.Set("preventScroll", true)
		e.value.Call("focus", options)
	}
}

// mayFocus leaves the focus with the page around a frame, until the user has come in.
func (e Element) mayFocus() bool {
	return e.Exists() && (!IsFramed() || document().Call("hasFocus").Bool())
}

// ShowPicker opens a menu's list, where the browser can.
func (e Element) ShowPicker() { try(func() { e.node().Call("showPicker") }) }

// ShowModal opens a dialog element over the page.
func (e Element) ShowModal() {
	if e.Exists() {
		e.value.Call("showModal")
	}
}

// Close closes it, and gives the focus back.
func (e Element) Close() {
	if e.Exists() {
		e.value.Call("close")
	}
}

// Box measures the element's outside.
func (e Element) Box() geometry.Box {
	box := e.node().Call("getBoundingClientRect")
	side := func(name string) float64 { return box.Get(name).Float() }
	return geometry.Box{Left: side("left"), Top: side("top"), Right: side("right"), Bottom: side("bottom")}
}

// Room measures the element's inside. It is zero if the element is missing.
func (e Element) Room() geometry.Size {
	node := e.node()
	return geometry.Size{W: node.Get("clientWidth").Float(), H: node.Get("clientHeight").Float()}
}

// WidthWith measures the element with some text in it, and empties it again.
func (e Element) WidthWith(text string) float64 {
	e.node().Set("textContent", text)
	box := e.Box()
	e.node().Set("textContent", "")
	return box.Right - box.Left
}

// OnResize calls resized whenever the element's size changes.
func (e Element) OnResize(ctx app.Context, resized func()) (stop func()) {
	fn := callback(func(app.Value) { Quietly(ctx, resized) })
	observer := app.Window().Get("ResizeObserver").New(fn)
	observer.Call("observe", e.node())
	return func() {
		observer.Call("disconnect")
		fn.Release()
	}
}

// Scrolled returns how far the element is scrolled.
func (e Element) Scrolled() (x, y float64) {
	node := e.node()
	return node.Get("scrollLeft").Float(), node.Get("scrollTop").Float()
}

// ScrollTo scrolls the element to a place.
func (e Element) ScrollTo(x, y float64) { e.node().Call("scrollTo", x, y) }

// ScrollBy scrolls it some way further.
func (e Element) ScrollBy(x, y float64) { e.node().Call("scrollBy", x, y) }
