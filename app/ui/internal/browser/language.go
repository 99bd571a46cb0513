package browser

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// LanguageFile blocks its goroutine until boot.js has a language's file. It is empty if there is none to be had.
func LanguageFile(code string) []byte {
	file, _ := waitFor(app.Window().Call("languageFile", code))
	return []byte(file.String())
}

// Locale is the browser's way to write a language's numbers and lists.
type Locale struct {
	tag              string
	numbers, plurals app.Value
}

func intl() app.Value { return app.Window().Get("Intl") }

// NewLocale returns that of a language's code. If the browser is set to that language, its region counts too.
func NewLocale(code string) Locale { return localeOf(app.Window().Call("wholeTag", code).String()) }

// OwnLocale returns that of the browser's first language, or English if its tag is not well formed.
func OwnLocale() Locale {
	locale := localeOf("en")
	try(func() { locale = localeOf(Languages()[0]) })
	return locale
}

// Languages returns the tags of the browser's languages, with the most wanted first.
func Languages() (tags []string) {
	list := navigator().Get("languages")
	for i := range list.Length() {
		tags = append(tags, list.Index(i).String())
	}
	return tags
}

func localeOf(tag string) Locale {
	digits := newObject()
	digits.Set("numberingSystem", "latn") // The cells have these digits in every language.
	return Locale{tag, intl().Get("NumberFormat").New(tag, digits), intl().Get("PluralRules").New(tag)}
}

// HasDecimalComma reports whether a half is written 0,5.
func (l Locale) HasDecimalComma() bool { return l.numbers.Call("format", 0.5).String() == "0,5" }

// Number writes n with its thousands set apart.
func (l Locale) Number(n int64) string {
	if 0 <= n && n < 1000 { // Every language writes these alike, and asking the browser is slow.
		return strconv.FormatInt(n, 10)
	}
	return l.numbers.Call("format", app.Window().Call("BigInt", strconv.FormatInt(n, 10))).String()
}

// PluralForm names the form that goes with n, such as "one" or "other".
func (l Locale) PluralForm(n int64) string {
	// It takes no BigInt, but no language looks at more of a large number than its last six digits.
	return l.plurals.Call("select", min(n, n%1e6+1e6)).String()
}

// List joins items with the language's word for "and" or for "or".
func (l Locale) List(items []string, conjunction string) string {
	options, array := newObject(), app.Window().Get("Array").New()
	options.Set("type", map[string]string{"and": "conjunction", "or": "disjunction"}[conjunction])
	for _, item := range items {
		array.Call("push", item)
	}
	return intl().Get("ListFormat").New(l.tag, options).Call("format", array).String()
}
