package widget

import (
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/spreadsheet"
	"fizzbuzz/app/ui/internal/browser"
)

// File is something that Download offers to save.
type File struct {
	Label   say.Phrase // of its button
	Numbers core.Range
	Save    func(name string, progress func(done int64) bool) (saved bool)
}

// Separator returns the one that spreadsheets expect in the browser's region, whatever the page's language.
// It goes by the thousands and not by the decimal mark, since the Swiss have a decimal point and semicolons.
func Separator() spreadsheet.Separator {
	if strings.Contains(browser.OwnLocale().Number(1_000_000), ",") {
		return spreadsheet.Comma
	}
	return spreadsheet.Semicolon
}
