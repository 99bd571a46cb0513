package browser

// These calls change the children of an element that go-app has left empty. The caller must have escaped the HTML.

// Child returns the element's child at index i.
func (e Element) Child(i int) Element { return Element{e.node().Get("children").Index(i)} }

// SetHTML replaces all of the element's children.
func (e Element) SetHTML(html string) { e.node().Set("innerHTML", html) }

// PrependHTML adds children before the first.
func (e Element) PrependHTML(html string) { e.node().Call("insertAdjacentHTML", "afterbegin", html) }

// AppendHTML adds children after the last.
func (e Element) AppendHTML(html string) { e.node().Call("insertAdjacentHTML", "beforeend", html) }

// ReplaceWithHTML puts something else in the element's place.
func (e Element) ReplaceWithHTML(html string) { e.node().Set("outerHTML", html) }

// Remove takes the element out of the page.
func (e Element) Remove() { e.node().Call("remove") }
