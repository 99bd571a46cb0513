package ui

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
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
	usual    string // see [usualLanguage]
	askedFor request
	inForce  string
	failed   settings.Maybe[request] // whose file did not come, until the user dismisses the news
}

// usualLanguage returns the last that was chosen in the menu, or else the browser's, or else English.
func usualLanguage() string {
	code := storedLink(storedLanguage).Lang
	for _, tag := range browser.Languages() {
		code = cmp.Or(code, say.Find(tag))
	}
	return cmp.Or(code, english)
}

// request is a language that the page wants. English needs its file only for number words.
type request struct {
	code      string
	needsFile bool
	isChoice  bool // it was made in the menu, so it goes into the link and is remembered once it has come
}

func (m *model) requestFor(code string) request {
	return request{code: code, needsFile: code != english || m.Spell}
}

// followLanguage fetches another language if the link wants one.
func (m *model) followLanguage(s *state.State) {
	if wanted := m.requestFor(cmp.Or(m.Lang, m.language.usual, english)); wanted != m.language.askedFor {
		m.language.askedFor = wanted
		m.startFetching(s, wanted)
	}
}

func (m *model) chooseLanguage(s *state.State, code string) {
	wanted := m.requestFor(code)
	wanted.isChoice = true
	m.startFetching(s, wanted)
}

// startFetching leaves the page in its language until the other has come.
func (m *model) startFetching(s *state.State, wanted request) {
	m.language.failed.Clear()
	s.Start(fetchingLanguage, func(state.Job) state.Action { return m.fetchLanguage(wanted) })
}

// fetchLanguage waits for a file, and returns the action that puts it in force, or says that it has failed.
func (m *model) fetchLanguage(wanted request) state.Action {
	words := say.English
	if wanted.needsFile && json.Unmarshal(browser.LanguageFile(wanted.code), &words) != nil {
		return func(*state.State) { m.language.failed = settings.Some(wanted) }
	}
	if app.IsClient {
		locale := browser.NewLocale(wanted.code)
		words.Intl = core.Intl{
			Number: locale.Number, Form: locale.PluralForm, List: locale.List,
			HasDecimalComma: locale.HasDecimalComma(),
		}
	}
	if wanted.code == english { // Its sentences are written for lists with no comma before "and".
		words.Intl.List = say.English.Intl.List
	}
	return func(s *state.State) {
		say.Current = words
		m.language.inForce = wanted.code
		if wanted.isChoice {
			m.keepLanguage(s, wanted.code)
		}
		state.CommitFields(s) // Text that had a fault may have none in this language.
	}
}

// fetchFirstLanguage waits for the language that the page opens in. If the link's fails, the usual one stands in.
func (m *model) fetchFirstLanguage() {
	m.fetchLanguage(m.language.askedFor)(&m.State)
	if failed := m.language.failed; failed.OK && failed.Value.code != m.language.usual {
		m.fetchLanguage(m.requestFor(m.language.usual))(&m.State)
		m.language.failed = failed
	}
}

// keepLanguage puts the menu's choice in the link, and has it remembered for links that name no language.
func (m *model) keepLanguage(s *state.State, code string) {
	s.Lang = code
	m.language.usual = code
	m.language.askedFor = m.requestFor(code)
	s.Effects.Request = func() { storedLanguage.Store("lang=" + code) }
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
