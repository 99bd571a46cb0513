package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// DisableRouter stops go-app from acting on Back and on clicks. Its router
// loses the folder, breaks Back, and dies of an address such as #100%.
func DisableRouter() {
	app.Window().Set("onpopstate", app.Null())
	app.Window().Set("onclick", app.Null())
}

// Query returns the address from after its question mark.
func Query() string {
	return strings.TrimPrefix(app.Window().Get("location").Get("search").String(), "?")
}

// LinkTo returns this page's whole address, with another query.
func LinkTo(query string) string {
	base, _, _ := strings.Cut(app.Window().Get("location").Get("href").String(), "#")
	base, _, _ = strings.Cut(base, "?")
	if query == "" {
		return base
	}
	return base + "?" + query
}

// WriteHistory puts a link in the address bar, and reports whether the browser took it.
func WriteHistory(query string, newStep bool) (taken bool) {
	method := "replaceState"
	if newStep && !IsFramed() { // a frame shares its host's history
		method = "pushState"
	}
	try(func() {
		app.Window().Get("history").Call(method, app.Null(), "", LinkTo(query))
		taken = true
	})
	return taken && Query() == query // some browsers refuse in silence
}

// CameBack reports whether Back or Forward led to this page, also if that was while it loaded.
func CameBack() bool {
	load := app.Window().Get("performance").Call("getEntriesByType", "navigation").Index(0)
	address, _, _ := strings.Cut(load.Get("name").String(), "#")
	_, loadedQuery, _ := strings.Cut(address, "?")
	return load.Get("type").String() == "back_forward" || loadedQuery != Query()
}

// IsRestored reports whether a pageshow event is of a page that the browser had put by.
func IsRestored(e app.Event) bool { return e.Get("persisted").Bool() }
