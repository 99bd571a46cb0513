package ui

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

const (
	english                        = "en"
	fetchingLanguage state.JobName = "language"
)

// language is the page's language, as far as it has come.
type language struct {
	usual    string // the browser's, or else English
	askedFor request
	inForce  string
	failed   bool // its file did not come, and the user has not dismissed the news
}

// request is a language that the page wants. English needs its file only for number words.
type request struct {
	code      string
	needsFile bool
}

func (m *model) wantedLanguage() string { return cmp.Or(m.Lang, m.language.usual, english) }

// followLanguage fetches another language if one is wanted. The old one stays until it has come.
func (m *model) followLanguage(s *state.State) {
	wanted := request{m.wantedLanguage(), m.wantedLanguage() != english || m.Spell}
	if wanted != m.language.askedFor {
		m.language.askedFor = wanted
		s.Start(fetchingLanguage, func(state.Job) state.Action { return m.fetchLanguage(wanted) })
	}
}

// fetchLanguage waits for a file, and returns the action that puts it in force.
func (m *model) fetchLanguage(wanted request) state.Action {
	words, code := say.English, wanted.code
	failed := wanted.needsFile && json.Unmarshal(browser.LanguageFile(code), &words) != nil
	if failed {
		words, code = say.English, english
	} else if code != english {
		locale := browser.NewLocale(code)
		words.Intl = say.Intl{Number: locale.Number, Form: locale.PluralForm, List: locale.List}
	}
	return func(s *state.State) {
		say.Current = words
		m.language.inForce, m.language.failed = code, failed
		state.CommitFields(s) // text that had a fault may have none in this language
	}
}

func (m *model) chooseLanguage(s *state.State, code string) {
	s.Lang = code
	m.language.askedFor = request{} // so a file that has failed is tried again
}

// languageChooser names each language in its own tongue.
func (m *model) languageChooser(do widget.Dispatch) app.UI {
	var choices []app.UI
	for _, code := range slices.Sorted(maps.Keys(say.Offered)) {
		choice := do.Choice("", code == m.language.inForce, state.With(m.chooseLanguage, code))
		choices = append(choices, choice.Lang(code).Text(say.Offered[code]))
	}
	return widget.Div("stack languages").Body(
		widget.Chooser("Language", choices...),
		do.Switch("Number words", m.Spell, func(s *state.State) { s.Spell = !s.Spell }),
		widget.Caption("The spotlight and Say it spell out the plain numbers up to 100."),
	)
}
