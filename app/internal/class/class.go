// Package class sums up the checks of many files, for the page and the command
// alike: a row for each file, a count for each mistake, and a CSV of the rows.
package class

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fizzbuzz/app/internal/checker"
	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/spreadsheet"
)

// Row is what is kept of one file's check. It leaves out the faults, of which
// there may be 100,000.
type Row struct {
	File     string
	Verdict  checker.Verdict // none with an error
	Headline string
	Causes   []mistake.Cause
	Observed []string
	Offer    string // asks about another task
	Error    string // why the file could not be checked
}

// NewRow sums up the check of a file.
func NewRow(file string, report checker.Report, err error) Row {
	if err != nil {
		return Row{File: file, Error: err.Error()}
	}
	return Row{file, report.Verdict, report.Headline, report.Causes, report.Observed, report.Offer(), ""}
}

// OK reports whether the file is right.
func (r Row) OK() bool { return r.Verdict == checker.Right }

// Offer returns the question about another task that most of the files fit, or "".
// Taking that task marks every file again, so a few are not enough.
func Offer(rows []Row) string {
	files := map[string]int{}
	for _, row := range rows {
		files[row.Offer]++
		if 2*files[row.Offer] > len(rows) {
			return row.Offer
		}
	}
	return ""
}

// IsHidden reports whether a folder's entry is left out. That includes the folder that macOS adds to a zip file.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

var digits = regexp.MustCompile(`\d+`)

// CompareNames sorts files as people do: pupil2 before Pupil10.
func CompareNames(a, b string) int {
	pad := func(number string) string { return fmt.Sprintf("%020s", number) }
	key := func(name string) string { return digits.ReplaceAllStringFunc(strings.ToLower(name), pad) }
	return cmp.Or(strings.Compare(key(a), key(b)), strings.Compare(a, b))
}

// Summary says how many files are right, then how many show each mistake, the
// commonest first. A file with two mistakes counts for both.
func Summary(rows []Row) []string {
	var right, unsure, unexplained, unchecked int
	var causes []mistake.Cause
	files := map[mistake.Cause]int{}
	for _, row := range rows {
		switch {
		case row.OK():
			right++
		case row.Verdict == checker.Unsure:
			unsure++
		case row.Error != "":
			unchecked++
		case len(row.Causes) == 0:
			unexplained++
		}
		for _, cause := range row.Causes {
			if files[cause] == 0 {
				causes = append(causes, cause)
			}
			files[cause]++
		}
	}

	share := func(count int, what string) string { return fmt.Sprintf("%d of %d %s", count, len(rows), what) }
	lines := []string{share(right, "got it right")}
	slices.SortStableFunc(causes, func(a, b mistake.Cause) int { return files[b] - files[a] })
	for _, cause := range causes {
		lines = append(lines, share(files[cause], "probably went wrong because "+cause.Clause))
	}
	if unexplained > 0 {
		lines = append(lines, share(unexplained, "went wrong, with no cause named"))
	}
	if unsure > 0 {
		lines = append(lines, share(unsure, "unsure, for you to look at"))
	}
	if unchecked > 0 {
		lines = append(lines, share(unchecked, "could not be checked"))
	}
	return lines
}

// CSV writes the rows for a spreadsheet.
func CSV(rows []Row, separator spreadsheet.Separator) string {
	text := spreadsheet.Header(separator, "file", "ok", "causes", "observed", "error")
	for _, row := range rows {
		text += row.line(separator)
	}
	return text
}

func (r Row) line(separator spreadsheet.Separator) string {
	observed := strings.Join(r.Observed, " ")
	if r.Verdict == checker.Unsure {
		observed = r.Headline + ". " + observed
	} else if observed == "" && !r.OK() {
		observed = r.Headline
	}
	observed = strings.TrimSpace(observed + " " + r.Offer)
	fields := []string{
		r.File, strconv.FormatBool(r.OK()), strings.Join(mistake.Names(r.Causes), " "), observed, r.Error,
	}
	for i, field := range fields {
		fields[i] = spreadsheet.Field(strings.Map(harmless, field))
	}
	return strings.Join(fields, string(separator)) + "\r\n"
}

// harmless replaces a character that would break a row, steer a terminal or
// turn the text around.
func harmless(r rune) rune {
	if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
		return unicode.ReplacementChar
	}
	return r
}
