// Package export writes a range's labels as text, CSV or JSON, for the print
// command and for the page's downloads.
package export

import (
	"encoding/json"
	"io"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/spreadsheet"
)

// Format is a way to write labels.
type Format string

// The formats.
const (
	Text Format = "text" // one label a line
	CSV  Format = "csv"  // the columns n and label
	JSON Format = "json" // an array of {"n": "3", "label": "Fizz"}
)

// batch is how many numbers are written at a time.
const batch = 1 << 13

// Write streams the labels of r in constant memory. After each write it tells
// progress how many are done. Only CSV has a use for the separator.
func Write(
	w io.Writer, g core.Game, r core.Range, format Format, separator spreadsheet.Separator, progress func(done int64),
) error {
	s := styleOf(format, separator)
	_, err := io.WriteString(w, s.head+s.open)
	if err != nil {
		return err
	}
	rows := newRows(g, s)
	size, textOf := int64(batch), rows.text
	if plan := planBlock(g, r); plan.lines > 0 {
		size, textOf = plan.lines, newBlock(rows, r, plan).next
	}
	for start := int64(0); start < r.Len(); start += size {
		part := r.Slice(start, size)
		out, done := textOf(part), start+part.Len()
		if done == r.Len() {
			out = append(out[:len(out)-len(s.between)-len(s.open)], s.tail...) // no row follows the last
		}
		_, err = w.Write(out)
		if err != nil {
			return err
		}
		progress(done)
	}
	return nil
}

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

// Command returns the shell command that writes the same rows. The settings go
// as a link's query, which escapes all that cmd, PowerShell or a POSIX shell
// would act on between double quotes. That leaves the escapes themselves: cmd
// would expand the %CD% in one. So they are written with a tilde.
func Command(s settings.Settings, format Format) string {
	query := strings.NewReplacer("%3D", "=", "%", "~", "~", "~7E").Replace(settings.Of(s.Exercise).Query())
	words := []string{`fizzbuzz print --link "?` + query + `"`}
	if strings.Contains(query, "~") {
		words = append(words, `--percent "~"`)
	}
	if format != Text {
		words = append(words, "--format", string(format))
	}
	return strings.Join(append(words, "--out", FileName(format)), " ")
}

// FileName returns the name to save a format under.
func FileName(format Format) string {
	if format == Text {
		return "fizzbuzz.txt"
	}
	return "fizzbuzz." + string(format)
}

// LocalSeparator returns the one that spreadsheets expect in the language in force.
func LocalSeparator() spreadsheet.Separator {
	if !strings.Contains(say.Number(1_000_000), ",") { // The Swiss have a decimal point, and semicolons too.
		return spreadsheet.Semicolon
	}
	return spreadsheet.Comma
}
