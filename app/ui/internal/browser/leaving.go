package browser

import (
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

var askFirst = sync.OnceValue(func() app.Func {
	return callback(func(e app.Value) {
		e.Call("preventDefault")
		e.Set("returnValue", true) // Chrome before 119 needs this too.
	})
})

// AskBeforeLeaving has the browser ask before it reloads or leaves the page, or stops it asking.
func AskBeforeLeaving(wanted bool) {
	method := "removeEventListener"
	if wanted {
		method = "addEventListener"
	}
	app.Window().Call(method, "beforeunload", askFirst())
}
