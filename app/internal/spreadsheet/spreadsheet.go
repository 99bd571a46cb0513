// Package spreadsheet writes CSV that a spreadsheet opens as it was meant.
package spreadsheet

import (
	"regexp"
	"strings"
	"unicode"
)

// Header returns the first line of a CSV file with those columns.
// Its byte order mark makes Excel read the file as UTF-8.
func Header(separator Separator, columns ...string) string {
	return "\ufeff" + strings.Join(columns, string(separator)) + "\r\n"
}

// Separator stands between the fields of a CSV row.
type Separator string

// The separators.
const (
	Comma     Separator = ","
	Semicolon Separator = ";" // Excel expects it where a comma is the decimal mark.
)

// Guard goes before a field that a spreadsheet must keep as text.
const Guard = '\''

// firstLongNumber has 16 digits, and a spreadsheet keeps only 15.
const firstLongNumber = 1e15

// IsLong reports whether a number needs a guard.
func IsLong(n int64) bool { return max(n, -n) >= firstLongNumber }

// Field guards a word that a spreadsheet would run or change, and quotes one that it would split.
func Field(word string) string {
	if needsGuard(word) {
		word = string(Guard) + word
	}
	if strings.ContainsAny(word, `,;"`) {
		return `"` + strings.ReplaceAll(word, `"`, `""`) + `"`
	}
	return word
}

// Unguard takes the guard off a field, if it has one.
func Unguard(field string) string {
	if needsGuard(field) {
		return strings.TrimPrefix(field, string(Guard))
	}
	return field
}

// months matches their names in the page's languages, whole or shortened.
const months = `jan(v|vier|uar[iy]?)?|ene(ro)?|feb(r|rero|ruar[iy]?)?|f[ée]v(r|rier)?|mar(s|ch|zo)?|m[äa]rz?|mrz|` +
	`maart|mrt|a[pbv]r(il)?|ma[iy]|mayo|mei|jun(e|io?)?|juin|jul(y|io?)?|juil(let)?|aug(ust(us)?)?|ago(sto)?|ao[ûu]t|` +
	`sep(t|ti?emb(er|re))?|o[ck]t(ober|obre|ubre)?|nov(i?emb(er|re))?|d[eéi][cz](i?emb(er|re))?`

var (
	// numberOrDate matches text with no letters but those of 1e5, 3 pm or 1 May. It also needs a digit.
	numberOrDate = regexp.MustCompile(`(?i)^\PL*(e|am|pm|` + months + `)?\PL*$`)
	// shortNumeral matches the numbers that a spreadsheet shows as they were written.
	shortNumeral = regexp.MustCompile(`^(0|[1-9]\d{0,14})$`)
)

// needsGuard looks past any guards, so that guarding can always be undone.
func needsGuard(word string) bool {
	word = strings.TrimLeft(word, string(Guard))
	start := strings.TrimLeftFunc(word, unicode.IsSpace) // Some spreadsheets trim a field before they read it.
	isFormula := strings.IndexAny(start, "=+-@＝＋－＠") == 0
	hasDigit := strings.ContainsFunc(word, unicode.IsDigit)
	return isFormula || hasDigit && !shortNumeral.MatchString(word) && numberOrDate.MatchString(word)
}
