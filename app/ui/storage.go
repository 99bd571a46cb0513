package ui

import (
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
)

// The browser's storage holds only links. It may be blocked, and then the model alone has them.
var (
	storedMystery  = browser.Stored{Storage: "sessionStorage", Key: "fizzbuzz mystery"} // boot.js writes it too.
	storedRounds   = browser.Stored{Storage: "localStorage", Key: "fizzbuzz round"}
	storedLanguage = browser.Stored{Storage: "localStorage", Key: "fizzbuzz language"} // boot.js reads it.
	storedTheme    = browser.Stored{Storage: "localStorage", Key: "fizzbuzz theme"}    // boot.js reads it.
)

func storedLink(place browser.Stored) settings.Settings {
	link, _ := settings.FromQuery(place.Load(""))
	return link
}

// load reads what this or another page of the site has stored.
func load(s *state.State) {
	s.Remembered = storedMystery.Load(s.Remembered)
	s.Rounds = state.ReadRounds(storedRounds.Load(s.Rounds.String()))
}

// store writes what an action has changed.
func (p *page) store(effects state.Effects) {
	if p.storedMystery != p.model.Remembered {
		p.storedMystery = p.model.Remembered
		storedMystery.Store(p.model.Remembered)
	}
	if effects.StoreRounds {
		storedRounds.Store(p.model.Rounds.String())
	}
}
