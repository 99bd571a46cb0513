package core

import (
	"cmp"
	"fmt"
	"iter"

	"fizzbuzz/app/core/internal/arithmetic"
)

// Range is the numbers From, then one every Step, as far as To. Both ends are
// included. It counts down when From is above To. A Step of 0 means 1.
type Range struct {
	From, To, Step int64
}

// Validate reports whether the ends and the step are within [Limit].
func (r Range) Validate() error {
	if err := cmp.Or(withinLimit(r.From), withinLimit(r.To)); err != nil {
		return err
	}
	if r.Step < 0 || r.Step > Limit {
		return fmt.Errorf("%d cannot be a step; use a number from 1 to 10^18", r.Step)
	}
	return nil
}

// Len returns how many numbers the range holds: always at least one.
func (r Range) Len() int64 { return (r.To-r.From)/r.Stride() + 1 }

// Stride returns what is added to a number to reach the next: the step, or
// minus the step when counting down.
func (r Range) Stride() int64 {
	if r.From > r.To {
		return -max(r.Step, 1)
	}
	return max(r.Step, 1)
}

// At returns the number at index i, counting from 0.
func (r Range) At(i int64) int64 { return r.From + i*r.Stride() }

// Index returns the index of the range's nearest number to n, and whether that
// number is n itself.
func (r Range) Index(n int64) (i int64, exact bool) {
	i = min(max((n-r.From+r.Stride()/2)/r.Stride(), 0), r.Len()-1)
	return i, r.At(i) == n
}

// Slice returns up to count numbers, starting at index i. They are always
// numbers of r, and a range cannot be empty: so an index outside r moves to the
// nearer end, and a count below 1 means 1.
func (r Range) Slice(i, count int64) Range {
	i = min(max(i, 0), r.Len()-1)
	count = min(max(count, 1), r.Len()-i)
	return Range{From: r.At(i), To: r.At(i + count - 1), Step: r.Step}
}

// All yields the numbers in order, one at a time.
func (r Range) All() iter.Seq[int64] {
	return func(yield func(int64) bool) {
		stride := r.Stride()
		for i := range r.Len() {
			more := yield(r.From + i*stride)
			if !more {
				return
			}
		}
	}
}

func (r Range) progression() arithmetic.Progression {
	return arithmetic.Progression{First: r.From, Stride: r.Stride(), Len: r.Len()}
}

// split divides r into parts, each wholly above a cut or wholly not.
func (r Range) split(cuts []int64) (parts []Range) {
	for i := int64(0); i < r.Len(); {
		first, count := r.At(i), r.Len()-i
		for _, cut := range cuts {
			switch stride := r.Stride(); {
			case stride > 0 && first <= cut:
				count = min(count, (cut-first)/stride+1)
			case stride < 0 && first > cut:
				count = min(count, (cut+1-first)/stride+1)
			}
		}
		parts = append(parts, r.Slice(i, count))
		i += count
	}
	return parts
}
