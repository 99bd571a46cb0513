package browser

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// File is a file or a folder that the user has given.
type File struct {
	Path     string // its name, after those of any folders that were given with it
	Size     int64
	IsFolder bool
	handle   app.Value
}

func fileOf(path string, handle app.Value) File {
	return File{Path: path, Size: int64(handle.Get("size").Float()), handle: handle}
}

// DroppedFiles returns the files and folders of a drop event. It must be called during the event.
func DroppedFiles(e app.Event) (files []File) {
	items := e.Get("dataTransfer").Get("items")
	for i := range items.Length() {
		entry, handle := items.Index(i).Call("webkitGetAsEntry"), items.Index(i).Call("getAsFile")
		if entry.Truthy() && entry.Get("isDirectory").Bool() {
			files = append(files, File{Path: entry.Get("name").String(), IsFolder: true, handle: entry})
		} else if handle.Truthy() {
			files = append(files, fileOf(handle.Get("name").String(), handle))
		}
	}
	return files
}

// TakePickedFiles returns the files of a file input's change event. It empties
// the input, so that the same files can be chosen again.
func TakePickedFiles(e app.Event) (files []File) {
	list := e.Get("target").Get("files")
	for i := range list.Length() {
		handle := list.Index(i)
		path := cmp.Or(handle.Get("webkitRelativePath").String(), handle.Get("name").String())
		files = append(files, fileOf(path, handle))
	}
	e.Get("target").Set("value", "")
	return files
}

// List blocks its goroutine until it has what a folder holds. A folder that cannot be listed comes back as
// a file that cannot be read, and so does such an entry.
func (f File) List() (inside []File) {
	reader := f.handle.Call("createReader")
	for { // The browser hands over the entries in batches, and ends with an empty one.
		entries, ok := waitForCallback(reader, "readEntries")
		if !ok {
			return append(inside, File{Path: f.Path})
		}
		if entries.Length() == 0 {
			return inside
		}
		for i := range entries.Length() {
			inside = append(inside, fileOfEntry(f.Path+"/"+entries.Index(i).Get("name").String(), entries.Index(i)))
		}
	}
}

func fileOfEntry(path string, entry app.Value) File {
	if entry.Get("isDirectory").Bool() {
		return File{Path: path, IsFolder: true, handle: entry}
	}
	if handle, ok := waitForCallback(entry, "file"); ok {
		return fileOf(path, handle)
	}
	return File{Path: path}
}

// waitForCallback calls a method that takes one function for success and one for failure, as a promise's does.
func waitForCallback(object app.Value, method string) (value app.Value, ok bool) {
	return waitFor(app.Window().Get("Promise").New(object.Get(method).Call("bind", object)))
}

// Read blocks its goroutine until it has the file's bytes, or knows that it cannot be read.
func (f File) Read() (data []byte, ok bool) {
	if f.handle == nil {
		return nil, false
	}
	buffer, ok := waitFor(f.handle.Call("arrayBuffer"))
	if ok {
		data = make([]byte, buffer.Get("byteLength").Int())
		app.CopyBytesToGo(data, app.Window().Get("Uint8Array").New(buffer))
	}
	return data, ok
}
