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
	code             string
	numbers, plurals app.Value
}

func intl() app.Value { return app.Window().Get("Intl") }

// NewLocale returns that of a language's code.
func NewLocale(code string) Locale {
	return Locale{code, intl().Get("NumberFormat").New(code), intl().Get("PluralRules").New(code)}
}

// Number writes n with its thousands set apart.
func (l Locale) Number(n int64) string {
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
	return intl().Get("ListFormat").New(l.code, options).Call("format", array).String()
}
