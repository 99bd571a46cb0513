// Package say puts the page's text into the class's language. The source has English
// phrases, and a file in web/languages has a translation for each.
package say

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/english"
)

// Phrase is English with named gaps, such as "Page {page} of {pages}".
type Phrase = core.Phrase

// English needs no file and no browser.
var English = core.Language{Intl: core.Intl{Number: core.FormatNumber, List: english.List}}

var (
	// Current is the language in force. A page has one at a time, and the command line never changes it.
	Current = English
	// Offered has the name of each language that there is a file for, by its code.
	Offered = map[string]string{}
)

// Find returns the code of the file for a language tag, or "" if there is none. That is the tag's
// own file, or else that of its language, or of another region's: de for de-AT, and pt-BR for pt.
func Find(tag string) string {
	language, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(tag)), "-")
	codes := slices.Sorted(maps.Keys(Offered)) // A language comes before its regions.
	at := slices.IndexFunc(codes, func(code string) bool { return strings.EqualFold(code, strings.TrimSpace(tag)) })
	if at < 0 {
		at = slices.IndexFunc(codes, func(code string) bool { return strings.HasPrefix(code+"-", language+"-") })
	}
	if at < 0 {
		return ""
	}
	return codes[at]
}

// Text translates a phrase. It takes a value for each gap, in the order of the English.
func Text(p Phrase, values ...string) string { return Current.Text(p, values...) }

// Count is [Text] for a phrase whose first gap is a count, which decides its plural.
func Count[N int | int64](n N, singular string, plural Phrase) string {
	wording := ""
	if forms := Current.Plurals[plural]; forms != nil {
		wording = cmp.Or(forms[Current.Intl.Form(int64(n))], forms["other"])
	} else if n == 1 {
		wording = singular
	}
	return plural.Fill(wording, Number(n))
}

// Numbers writes "1 number" or "1,000 numbers".
func Numbers(count int64) string { return Count(count, "{count} number", "{count} numbers") }

// Around returns the text on each side of a phrase's first gap, for a value that is drawn in its own way.
func Around(p Phrase, others ...string) (before, after string) {
	const mark = "\x00" // no word may hold it
	before, after, _ = strings.Cut(Text(p, append([]string{mark}, others...)...), mark)
	return before, after
}

// Number writes n with its thousands set apart.
func Number[N int | int64](n N) string { return Current.Intl.Number(int64(n)) }

// Name spells n out, or gives its numeral if the language's file has no name for it.
func Name(n int64) string {
	if 0 <= n && n < int64(len(Current.Numbers)) {
		return Current.Numbers[n]
	}
	return core.Numeral(n)
}

// List writes "a, b and c" or "a, b or c".
func List(items []string, conjunction string) string {
	if conjunction == "and" && Current.And != "" {
		return strings.Join(items, Current.And)
	}
	return Current.Intl.List(items, conjunction)
}
