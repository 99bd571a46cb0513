// Package export writes a range's labels as text, CSV or JSON, for the print
// command and for the page's downloads.
package export

import (
	"io"

	"fizzbuzz/app/core"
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
