package arithmetic

// Progression is Len numbers: First, First+Stride and so on. It may be empty.
type Progression struct {
	First, Stride, Len int64
}

// At returns the number at index i, counting from 0.
func (p Progression) At(i int64) int64 { return p.First + i*p.Stride }

// Bounds returns the lowest and the highest number.
func (p Progression) Bounds() (low, high int64) {
	last := p.At(p.Len - 1)
	return min(p.First, last), max(p.First, last)
}

// FindMultiples finds the multiples of m: they stand at the indexes first,
// first+every and so on. If there are none, first is past the end.
//
// First + i×Stride is a multiple of m when i×Stride ≡ −First (mod m). That has a
// solution only if g = gcd(Stride, m) divides First, and then it repeats at m/g.
func (p Progression) FindMultiples(m int64) (first, every int64) {
	if p.Stride == 1 { // a sieve asks thousands of times, so spare it the general way
		return Mod(-p.First, m), m
	}
	g, inverse := GCD(Mod(p.Stride, m), m)
	every = m / g
	if p.First%g != 0 {
		return p.Len, every
	}
	return MulMod(Mod(-p.First/g, every), Mod(inverse, every), every), every
}

// Class is a remainder class: the numbers that leave Remainder when divided by Divisor.
type Class struct{ Remainder, Divisor int64 }

// within returns the numbers that are in a class, which are a progression in their turn.
func (p Progression) within(class Class) Progression {
	// Without its remainder, each number of the class is a multiple.
	lessRemainder := Progression{First: p.First - class.Remainder, Stride: p.Stride, Len: p.Len}
	first, every := lessRemainder.FindMultiples(class.Divisor)
	if first >= p.Len {
		return Progression{}
	}
	count := (p.Len-1-first)/every + 1
	if count == 1 { // the stride to a second one might overflow
		return Progression{First: p.At(first), Stride: 1, Len: 1}
	}
	return Progression{First: p.At(first), Stride: p.Stride * every, Len: count}
}

// CountByClasses counts the numbers that are in exactly each set of the
// classes. In the result's index, bit i stands for classes[i].
//
// It counts by inclusion and exclusion. In 1 to 100 there are 33 multiples of
// 3, and 6 of those are multiples of 5, so 27 numbers are in the first class alone.
func (p Progression) CountByClasses(classes []Class) []int64 {
	// First count the numbers that are in at least each set.
	atLeast := append(make([]Progression, 0, 1<<len(classes)), p)
	for _, class := range classes {
		for _, numbers := range atLeast {
			atLeast = append(atLeast, numbers.within(class))
		}
	}
	counts := make([]int64, len(atLeast))
	for set, numbers := range atLeast {
		counts[set] = numbers.Len
	}

	// Then, class by class, take away those that are in one more.
	for i := range classes {
		bit := 1 << i
		for set := range counts {
			if set&bit == 0 {
				counts[set] -= counts[set|bit]
			}
		}
	}
	return counts
}

// MarkMultiples sets the mark of each multiple of m. There is a mark for every number.
func (p Progression) MarkMultiples(m int64, marks []bool) {
	for i, every := p.FindMultiples(m); i < p.Len; i += every {
		marks[i] = true
	}
}

// MarkBetween sets the mark of each number from low to high.
func (p Progression) MarkBetween(low, high int64, marks []bool) {
	first, end := p.FindBetween(low, high)
	run := marks[first:end]
	for i := range run {
		run[i] = true
	}
}

// FindBetween finds the numbers from low to high: they stand at the indexes from
// first to just before end.
func (p Progression) FindBetween(low, high int64) (first, end int64) {
	near, far := low-p.First, high-p.First // how far ahead they lie
	if p.Stride < 0 {
		near, far = -far, -near
	}
	if far < 0 {
		return 0, 0
	}
	step := Abs(p.Stride)
	end = min(far/step+1, p.Len)
	return min((max(near, 0)+step-1)/step, end), end
}
