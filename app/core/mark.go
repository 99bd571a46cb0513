package core

import "fizzbuzz/app/core/internal/arithmetic"

// These go straight to the numbers that pass a test, without asking about the others.

func markMultiples(c Condition, numbers arithmetic.Progression, marks []bool) bool {
	numbers.MarkMultiples(c.Divisor, marks)
	return true
}

func markRemainders(c Condition, numbers arithmetic.Progression, marks []bool) bool {
	numbers.First -= c.Number // without its remainder, each is a multiple
	return markMultiples(c, numbers, marks)
}

func markHas(c Condition, numbers arithmetic.Progression, marks []bool) bool {
	return anywhere(c).Mark(numbers, marks)
}

func markEnds(c Condition, numbers arithmetic.Progression, marks []bool) bool {
	return atEnd(c).Mark(numbers, marks)
}

func markEven(_ Condition, numbers arithmetic.Progression, marks []bool) bool {
	return markRemainders(Condition{Number: 0, Divisor: 2}, numbers, marks)
}

func markOdd(_ Condition, numbers arithmetic.Progression, marks []bool) bool {
	return markRemainders(Condition{Number: 1, Divisor: 2}, numbers, marks)
}

func markOver(c Condition, numbers arithmetic.Progression, marks []bool) bool {
	numbers.MarkBetween(c.Number+1, Limit, marks)
	return true
}

func markUnder(c Condition, numbers arithmetic.Progression, marks []bool) bool {
	numbers.MarkBetween(-Limit, c.Number-1, marks)
	return true
}

// markSquares declines if the step is so long that there are more squares than numbers.
func markSquares(_ Condition, numbers arithmetic.Progression, marks []bool) bool {
	low, high := numbers.Bounds()
	first, last := arithmetic.Sqrt(max(low, 0)), arithmetic.Sqrt(max(high, 0))
	if last-first > numbers.Len {
		return false
	}
	for root := first; root <= last; root++ {
		numbers.MarkBetween(root*root, root*root, marks)
	}
	return true
}
