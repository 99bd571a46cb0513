package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Stored is a place in the browser's storage. Where storage is blocked, it holds nothing.
type Stored struct {
	Storage string // sessionStorage or localStorage
	Key     string
}

// Load returns the text, or otherwise if there is none.
func (s Stored) Load(otherwise string) string {
	link := otherwise
	try(func() {
		if stored := app.Window().Get(s.Storage).Call("getItem", s.Key); !stored.IsNull() {
			link = stored.String()
		}
	})
	return link
}

// Store replaces the text.
func (s Stored) Store(link string) {
	try(func() { app.Window().Get(s.Storage).Call("setItem", s.Key, link) })
}
