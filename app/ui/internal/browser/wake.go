package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// wake is the wake lock, which stops the screen from sleeping.
var wake struct {
	wanted, asking bool
	lock           app.Value // nil until one is granted
}

// KeepAwake stops the screen from sleeping, where the browser can, or lets it sleep again.
func KeepAwake(wanted bool) {
	wake.wanted = wanted
	releaseWakeLock()
	askForWakeLock()
}

// WatchWakeLock asks again for a lock that was lost or refused. It is lost whenever
// the tab is hidden, and Safari grants it only during a key press or a tap.
func WatchWakeLock() {
	intercept("visibilitychange", func(app.Event) { KeepAwake(wake.wanted) })
	for _, gesture := range []string{"keydown", "pointerup"} {
		intercept(gesture, func(app.Event) { askForWakeLock() })
	}
}

func askForWakeLock() {
	isHeld := wake.lock != nil && !wake.lock.Get("released").Truthy()
	if !wake.wanted || wake.asking || isHeld || !navigator().Get("wakeLock").Truthy() {
		return
	}
	wake.asking = true
	await(navigator().Get("wakeLock").Call("request", "screen"), func(lock app.Value, granted bool) {
		wake.asking = false
		if granted {
			wake.lock = lock
		}
		if !wake.wanted {
			releaseWakeLock()
		}
	})
}

func releaseWakeLock() {
	if wake.lock != nil {
		wake.lock.Call("release")
	}
	wake.lock = nil
}
