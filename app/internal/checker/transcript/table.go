package transcript

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fizzbuzz/app/internal/spreadsheet"
)

var (
	csvHeader     = anyOf(`(?i)^"?n"? *([,;\t]) *"?label"?$`)
	changedHeader = anyOf(`(?i)(^|[,;\t])"?(n"?[,;\t](.*[,;\t])?"?label|label"?[,;\t](.*[,;\t])?"?n)"?($|[,;\t])`)
)

// readTable reads the print command's CSV and JSON. It returns nothing for lines in neither format.
func (r *reader) readTable(lines []Answer) (items []Answer, err error) {
	for i, line := range lines[:min(len(lines), 10)] {
		opening := Squeeze(head(line.Text) + head(lines[min(i+1, len(lines)-1)].Text))
		switch header := csvHeader().FindStringSubmatch(head(line.Text)); {
		case r.knows(line.Text):
		case header != nil:
			r.note("the CSV header")
			return r.csvRows(append([]Answer{}, lines[:i]...), lines[i+1:], rune(header[1][0]))
		case strings.HasPrefix(opening, `[{"`) || line.Text == "[" && opening == "[{":
			return r.jsonRows(slices.Clone(lines[:i]), lines[i:])
		case changedHeader().MatchString(head(line.Text)):
			return nil, errors.New("this CSV has been changed; " +
				"it must start with the header n,label and have only those two columns")
		}
	}
	return nil, nil
}

// row returns the answer in one row of a table, if its number is written in plain digits.
func (r *reader) row(number, label string, line int) (Answer, error) {
	n, err := strconv.ParseInt(strings.TrimSpace(number), 10, 64)
	if err != nil {
		return Answer{}, fmt.Errorf("the table has %.40q for n; write each n as a whole number, such as 3", number)
	}
	a := Answer{Text: number + ": " + label, Line: line, n: n, numbered: true, listed: true}
	r.interpret(&a, label)
	return a, nil
}

// jsonRows adds row by row to the items, so that it can stop at the limit.
func (r *reader) jsonRows(items, lines []Answer) ([]Answer, error) {
	var text []byte
	for _, line := range lines {
		text = append(text, line.Text+"\n"...)
	}
	array := json.NewDecoder(bytes.NewReader(text))
	_, err := array.Token()
	for err == nil && array.More() && !r.isFull(len(items)) {
		var row struct {
			N     json.Number
			Label string
		}
		if err = array.Decode(&row); err != nil {
			break
		}
		answer, badNumber := r.row(string(row.N), row.Label, 0)
		if badNumber != nil {
			return nil, badNumber
		}
		items = append(items, answer)
	}
	rest, closed := strings.CutPrefix(strings.TrimSpace(string(text[array.InputOffset():])), "]")
	if r.Endless {
		return items, nil
	} else if err != nil || !closed {
		return nil, errors.New(`the JSON is broken; it should be an array of {"n": "3", "label": "Fizz"}`)
	}
	return append(items, r.markErrors(r.lines(strings.TrimSpace(rest)))...), nil
}

func (r *reader) csvRows(items, lines []Answer, comma rune) ([]Answer, error) {
	buffer := bufio.NewReader(nil)
	for i, line := range lines {
		buffer.Reset(strings.NewReader(line.Text[:min(len(line.Text), LongestAnswer)]))
		table := csv.NewReader(buffer) // of one line, since prose may follow the rows
		table.Comma, table.TrimLeadingSpace = comma, comma != '\t'
		row, err := table.Read()
		switch {
		case line.isError || !strings.ContainsRune(line.Text, comma) && !r.knows(line.Text):
			items = append(items, line)
		case err != nil || len(row) != 2:
			return nil, fmt.Errorf("row %d of the CSV is not a number and a label, such as 3,Fizz", i+1)
		case row[0]+row[1] != "": // spreadsheets leave empty rows behind
			answer, err := r.row(spreadsheet.Unguard(row[0]), spreadsheet.Unguard(row[1]), line.Line)
			if err != nil {
				return nil, err
			}
			items = append(items, answer)
		}
	}
	return items, nil
}
