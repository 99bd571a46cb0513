package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Download is a file in the making, held by the browser rather than by Go.
type Download struct{ parts app.Value }

// NewDownload returns an empty file to write to.
func NewDownload() Download { return Download{app.Window().Get("Array").New()} }

func (d Download) Write(data []byte) (int, error) {
	part := app.Window().Get("Uint8Array").New(len(data))
	d.parts.Call("push", part)
	return app.CopyBytesToJS(part, data), nil
}

// Save offers the file to the user.
func (d Download) Save(name string) {
	options := newObject()
	options.Set("type", "application/octet-stream") // with no type, some browsers add .txt to the name
	address := app.Window().Get("URL").Call("createObjectURL", app.Window().Get("Blob").New(d.parts, options))
	link := document().Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { app.Window().Get("URL").Call("revokeObjectURL", address) })
}

// Copy tries the clipboard, then the old way. If both fail, the field's
// text is left selected.
func (e Element) Copy(done func(copied bool)) {
	fallBack := func(_ app.Value, copied bool) {
		if !copied {
			e.Focus()
			copied = document().Call("execCommand", "copy").Truthy()
		}
		done(copied)
	}
	if clipboard := navigator().Get("clipboard"); clipboard.Truthy() {
		await(clipboard.Call("writeText", e.Text()), fallBack)
	} else {
		fallBack(nil, false)
	}
}
