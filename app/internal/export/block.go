package export

import (
	"math/big"
	"strconv"

	"fizzbuzz/app/core"
)

// When the rules are made of remainders, text repeats. For the classic rules,
// adding 30,000 to a number changes neither its words nor its last four
// digits. So one block of 30,000 lines is written again and again, with only
// the leading digits of its numerals patched in between.

const maxBlockBytes = 8 << 20

// blockSize says that after this many lines, the words and the digits below
// unit (a power of ten) come round again.
type blockSize struct{ lines, unit int64 }

// planBlock returns the size of a block, or no lines if blocks will not help.
func planBlock(g core.Game, r core.Range) blockSize {
	period := g.Period()
	if period == 0 {
		return blockSize{}
	}
	lineBytes := 60 + len(g.Join(g.AllRules())) // room for two numerals, and JSON around them
	maxLines := min(int64(maxBlockBytes/lineBytes), r.Len()/2)
	step := max(r.Step, 1)
	for unit := int64(10_000); unit >= 10; unit /= 10 {
		distance := core.CommonMultiple(period, unit, step)
		steps := new(big.Int).Div(distance, big.NewInt(step))
		if !steps.IsInt64() {
			continue
		}
		lines := steps.Int64()
		lines *= max(batch/lines, 1)
		if lines <= maxLines {
			return blockSize{lines, unit}
		}
	}
	return blockSize{}
}

// block is lines of text that know where their numerals are.
type block struct {
	rows    *rows
	size    blockSize
	matches []core.Matches // of each line, in every block

	text   []byte
	starts []int32 // offset of each numeral
	runs   []run
}

// run is the numerals in a row that share their leading digits.
type run struct {
	leading int64
	count   int
}

func newBlock(rows *rows, r core.Range, size blockSize) *block {
	return &block{rows: rows, size: size, matches: rows.game.MatchAll(r.Slice(0, size.lines))}
}

// next returns the rows of the part that follows the last one.
func (b *block) next(part core.Range) []byte {
	patched := false
	if b.text != nil && part.Len() == b.size.lines {
		patched = b.patch(b.size.lines * part.Stride() / b.size.unit)
	}
	if !patched {
		b.fill(part)
	}
	return b.text
}

// fill writes the block afresh.
func (b *block) fill(r core.Range) {
	b.text = b.text[:0]
	b.starts = b.starts[:0]
	b.runs = b.runs[:0]
	stride := r.Stride()
	for i, m := range b.matches[:r.Len()] {
		n := r.From + int64(i)*stride
		if b.rows.middle != "" {
			b.addNumeral(n)
		}
		if m == 0 {
			b.text = append(b.text, b.rows.middle...)
			b.addNumeral(n)
		}
		b.text = append(b.text, b.rows.endings[m]...)
	}
}

func (b *block) addNumeral(n int64) {
	if leading := n / b.size.unit; len(b.runs) == 0 || b.runs[len(b.runs)-1].leading != leading {
		b.runs = append(b.runs, run{leading: leading})
	}
	b.runs[len(b.runs)-1].count++
	b.text = b.rows.appendGuard(b.text, n)
	b.starts = append(b.starts, int32(len(b.text)))
	b.text = strconv.AppendInt(b.text, n, 10)
}

// patch adds to the leading digits of every numeral. It gives up, leaving the
// block to be filled, where a numeral would change its length or its sign.
func (b *block) patch(add int64) bool {
	var oldDigits, newDigits [20]byte
	text, starts := b.text, b.starts
	for i, r := range b.runs {
		leading := r.leading + add
		was := strconv.AppendInt(oldDigits[:0], r.leading, 10)
		now := strconv.AppendInt(newDigits[:0], leading, 10)
		if len(was) != len(now) || min(r.leading, leading) <= 0 && max(r.leading, leading) >= 0 {
			return false
		}
		for place, digit := range now {
			if digit != was[place] {
				for _, start := range starts[:r.count] {
					text[int(start)+place] = digit
				}
			}
		}
		b.runs[i].leading = leading
		starts = starts[r.count:]
	}
	return true
}
