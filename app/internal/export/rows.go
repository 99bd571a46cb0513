package export

import (
	"strconv"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/spreadsheet"
)

// rows writes a row for each number. Each runs on to the opening of the next, so
// that all its text after the last numeral is one piece.
type rows struct {
	game       core.Game
	buffer     []byte
	middle     string   // follows the number's column, if there is one
	endings    []string // by the rules matched
	guardsLong bool
}

func newRows(g core.Game, s style) *rows {
	r := &rows{game: g, middle: s.middle, guardsLong: s.guardsLong, endings: make([]string, int(g.AllRules())+1)}
	end := s.shut + s.between + s.open
	r.endings[0] = end
	for m := 1; m < len(r.endings); m++ {
		r.endings[m] = s.middle + s.escape(g.Join(core.Matches(m))) + end
	}
	return r
}

// text returns the rows of the numbers. It is good until the next call.
func (r *rows) text(numbers core.Range) []byte {
	out := r.buffer[:0]
	var numeral numeral
	n, stride := numbers.From, numbers.Stride()
	for _, m := range r.game.MatchAll(numbers) {
		if r.middle != "" {
			out = r.appendGuard(out, n)
			out = numeral.append(out, n)
		}
		if m == 0 {
			out = append(out, r.middle...)
			out = r.appendGuard(out, n)
			out = numeral.append(out, n)
		}
		out = append(out, r.endings[m]...)
		n += stride
	}
	r.buffer = out
	return out
}

// appendGuard adds what goes before the numeral of n, which is usually nothing.
func (r *rows) appendGuard(out []byte, n int64) []byte {
	if r.guardsLong && spreadsheet.IsLong(n) {
		return append(out, spreadsheet.Guard)
	}
	return out
}

// numeral writes numbers, and remembers their leading digits: from one number to
// the next, mostly only the last two change.
type numeral struct {
	hundreds int64
	leading  []byte
}

func (d *numeral) append(out []byte, n int64) []byte {
	hundreds, rest := n/100, n%100
	if hundreds == 0 {
		return strconv.AppendInt(out, n, 10)
	}
	if hundreds != d.hundreds {
		d.hundreds = hundreds
		d.leading = strconv.AppendInt(d.leading[:0], hundreds, 10)
	}
	last := byte(max(rest, -rest))
	out = append(out, d.leading...)
	return append(out, '0'+last/10, '0'+last%10)
}
