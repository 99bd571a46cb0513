package export

import (
	"encoding/json"

	"fizzbuzz/app/internal/spreadsheet"
)

// style is the text that a format puts around the numbers and labels.
type style struct {
	head, between, tail string // of the rows
	open, middle, shut  string // of one row; no middle means no number
	escape              func(word string) string
	guardsLong          bool // numbers that a spreadsheet would round get a guard
}

func styleOf(format Format, separator spreadsheet.Separator) style {
	switch format {
	case CSV:
		return style{
			head: spreadsheet.Header(separator, "n", "label"), middle: string(separator), shut: "\r\n",
			escape: spreadsheet.Field, guardsLong: true,
		}
	case JSON:
		return style{
			head: "[\n", between: ",\n", tail: "\n]\n",
			open: `{"n":"`, middle: `","label":"`, shut: `"}`,
			escape: jsonText,
		}
	default:
		return style{shut: "\n", escape: func(word string) string { return word }}
	}
}

func jsonText(word string) string {
	quoted, _ := json.Marshal(word) // a string always encodes
	return string(quoted[1 : len(quoted)-1])
}
