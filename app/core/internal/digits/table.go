package digits

import (
	"slices"
	"strconv"

	"fizzbuzz/app/core/internal/arithmetic"
)

const (
	// maxTable has room for any three rules of divisors up to 12 and single
	// digits: at worst 27,720 remainders × 128 states.
	maxTable  = 1 << 22
	maxStates = 1 << 12

	highestPlace int64 = 1e18

	// groupWork is about how many additions it costs to put a group to the rules.
	groupWork = 100
)

// Counter counts by dynamic programming. It writes every number at once, from
// the left, and keeps only how many beginnings have reached each pair of digit
// state and remainder. That pair decides every pattern, every divisor, and
// whether the number is on the step, so the count is exact.
type Counter struct {
	machine machine
	modulus int64 // a common multiple of the divisors and the step
}

// table holds a count for each digit state and remainder.
type table [][]int64

// Group is numbers that have the same patterns and remainders.
type Group struct {
	Count     int64
	Remainder int64 // leaves the same remainders as they do, for the divisors asked about
	patterns  []Pattern
	state     state
}

// Has reports whether the numbers have p, one of the patterns asked about.
func (g *Group) Has(p Pattern) bool { return g.state.has(slices.Index(g.patterns, p)) }

// NewCounter prepares to sort numbers that are step apart, by up to 32 patterns
// and by divisors. It reports false if the table would be too large.
func NewCounter(step int64, patterns []Pattern, divisors []int64) (Counter, bool) {
	modulus := arithmetic.LCM(append([]int64{step}, divisors...)...)
	if !modulus.IsInt64() {
		return Counter{}, false
	}
	mostStates := min(maxTable/modulus.Int64(), maxStates)
	m, ok := newMachine(patterns, int(mostStates))
	return Counter{machine: m, modulus: modulus.Int64()}, ok
}

// Work returns the most that [Counter.Count] will cost, in additions.
func (c Counter) Work(numbers arithmetic.Progression) (additions int64) {
	entries := int64(len(c.machine.states)) * c.modulus
	low, high := numbers.Bounds()
	for _, top := range []int64{high, -low} {
		if top > 0 {
			places := int64(len(strconv.FormatInt(top+1, 10)))
			additions += entries*places*10 + entries/arithmetic.Abs(numbers.Stride)*groupWork
		}
	}
	return additions
}

// Count hands each group of the numbers to found. It keeps telling worked how
// many more additions it has made, and gives up, reporting false, if told no.
//
// It takes the positive numbers, the negative ones and zero in turn. No pattern
// minds the sign, so negative numbers are counted mirrored, and their remainders are mirrored back.
func (c Counter) Count(numbers arithmetic.Progression, found func(Group), worked func(additions int64) bool) bool {
	for _, sign := range []int64{+1, -1} {
		side := arithmetic.Progression{First: sign * numbers.First, Stride: sign * numbers.Stride, Len: numbers.Len}
		foundOnSide := func(group Group) {
			group.Remainder *= sign
			found(group)
		}
		low, high := side.Bounds()
		if high <= 0 {
			continue
		}
		t, finished := c.fill(max(low, 1), high, worked)
		if !finished {
			return false
		}
		finished = c.collect(t, side, foundOnSide, worked)
		if !finished {
			return false
		}
	}
	if low, high := numbers.Bounds(); low <= 0 && 0 <= high && numbers.First%numbers.Stride == 0 {
		found(c.group(c.machine.stateAfter(0), 0, 1))
	}
	return true
}

// fill returns the table of the numbers from low ≥ 1 to high: those below
// high+1, less those below low.
func (c Counter) fill(low, high int64, worked func(int64) bool) (t table, finished bool) {
	t, longer := make(table, len(c.machine.states)), make(table, len(c.machine.states))
	for place := highestPlace; place > 0; place /= 10 {
		if place > high+1 {
			continue
		}
		for s, row := range t {
			for digit, to := range c.machine.next[s] {
				if row != nil {
					addShifted(c.row(longer, to), row, int64(digit)*place%c.modulus)
				}
				more := worked(c.modulus)
				if !more {
					return nil, false
				}
			}
			clear(row)
		}
		c.enter(longer, high+1, place, +1)
		c.enter(longer, low, place, -1)
		t, longer = longer, t
	}
	return t, true
}

// row returns the counts for state s. A state takes no memory until it is reached.
func (c Counter) row(t table, s int) []int64 {
	if t[s] == nil {
		t[s] = make([]int64, c.modulus)
	}
	return t[s]
}

// addShifted adds each count to the remainder that is shift further round.
func addShifted(to, from []int64, shift int64) {
	wraps := int64(len(from)) - shift
	add(to[shift:], from[:wraps])
	add(to[:shift], from[wraps:])
}

// add goes eight at a time: in WebAssembly, a turn of a loop costs far more than an addition.
func add(to, from []int64) {
	for ; len(from) >= 8; to, from = to[8:], from[8:] {
		t, f := (*[8]int64)(to), (*[8]int64)(from)
		t[0], t[1], t[2], t[3] = t[0]+f[0], t[1]+f[1], t[2]+f[2], t[3]+f[3]
		t[4], t[5], t[6], t[7] = t[4]+f[4], t[5]+f[5], t[6]+f[6], t[7]+f[7]
	}
	for i, count := range from {
		to[i] += count
	}
}

// enter adds the beginnings that, at this place, become certain to make a
// number below bound.
func (c Counter) enter(t table, bound, place, count int64) {
	ahead, digit := bound/place/10, bound/place%10
	if ahead == 0 { // bound starts here or later: a smaller first digit
		c.extend(t, 0, 0, place, 1, digit-1, count)
		return
	}
	c.extend(t, 0, 0, place, 1, 9, count)                                              // a shorter number
	c.extend(t, c.machine.stateAfter(ahead), ahead*10*place, place, 0, digit-1, count) // the same until here
}

// extend adds count beginnings, in state s and worth value, once for each next
// digit from first to last.
func (c Counter) extend(t table, s int, value, place, first, last, count int64) {
	for d := first; d <= last; d++ {
		c.row(t, c.machine.next[s][d])[(value+d*place)%c.modulus] += count
	}
}

// collect hands over the entries that are a whole number of steps from the
// first number. It reports whether it was let finish.
func (c Counter) collect(t table, numbers arithmetic.Progression, found func(Group), worked func(int64) bool) bool {
	step := arithmetic.Abs(numbers.Stride)
	for s, row := range t {
		for remainder := arithmetic.Mod(numbers.First, step); remainder < int64(len(row)); remainder += step {
			if row[remainder] != 0 {
				found(c.group(s, remainder, row[remainder]))
			}
			more := worked(groupWork)
			if !more {
				return false
			}
		}
	}
	return true
}

func (c Counter) group(s int, remainder, count int64) Group {
	return Group{Count: count, Remainder: remainder, patterns: c.machine.patterns, state: c.machine.states[s]}
}
