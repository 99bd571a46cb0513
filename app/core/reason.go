package core

import (
	"fizzbuzz/app/core/internal/arithmetic"
	"fizzbuzz/app/core/internal/prime"
)

// These functions give the working behind a condition's answer, or nil if there is none to show.

func multipleReason(c Condition, n int64) *Sentence {
	remainder := arithmetic.Mod(n, c.Divisor)
	quotient := (n - remainder) / c.Divisor
	switch {
	case n >= 0 && remainder == 0:
		return fillNumbers("{n} = {divisor} × {quotient}", n, c.Divisor, quotient)
	case n >= 0:
		return fillNumbers("{n} ÷ {divisor} leaves {remainder}", n, c.Divisor, remainder)
	case remainder == 0:
		return fillNumbers("{n} = {divisor} × ({quotient})", n, c.Divisor, quotient)
	}
	// Schools and programming languages disagree on a negative number's remainder, so show the whole sum.
	return fillNumbers("{n} = {divisor} × ({quotient}) + {remainder}", n, c.Divisor, quotient, remainder)
}

func factorReason(c Condition, n int64) *Sentence {
	switch {
	case n < 1:
		return fillNumbers("{n} is not positive, so it does not count as a factor of {number}", n, c.Number)
	case n > c.Number:
		return fillNumbers("{n} is too big to be a factor of {number}", n, c.Number)
	case c.Number%n != 0:
		return fillNumbers("{n} is not a factor, as {number} ÷ {n} leaves {remainder}", n, c.Number, n, c.Number%n)
	}
	return fillNumbers("{n} × {quotient} = {number}", n, c.Number/n, c.Number)
}

func primeReason(_ Condition, n int64) *Sentence {
	if n < 2 || prime.Is(n) {
		return nil
	}
	factor := prime.Factor(n)
	return fillNumbers("{n} = {factor} × {quotient}, so it is not prime", n, factor, n/factor)
}

func squareReason(_ Condition, n int64) *Sentence {
	if n < 0 {
		return nil
	}
	root := arithmetic.Sqrt(n)
	if root*root == n {
		return fillNumbers("{n} = {root} × {root}, a square", n, root, root)
	}
	return fillNumbers("{n} lies between the squares {below} and {above}", n, root*root, (root+1)*(root+1))
}
