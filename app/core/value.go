package core

import (
	"strings"

	"fizzbuzz/app/core/internal/digits"
)

// valueType is a kind of value that conditions take, and the field it is kept in.
type valueType struct {
	read     func(c *Condition, typed string) error
	write    func(c Condition) string
	validate func(c Condition) error
}

var divisorValue = valueType{
	read: func(c *Condition, typed string) (err error) {
		c.Divisor, err = ParseNumber(typed)
		return err
	},
	write: func(c Condition) string { return Numeral(c.Divisor) },
	validate: func(c Condition) error {
		return within(c.Divisor, 1, Limit, "{n} cannot be a divisor; use a number from 1 to 10^18")
	},
}

var remainderValue = valueType{
	read:  readNumber,
	write: writeNumber,
	validate: func(c Condition) error {
		return within(c.Number, 0, c.Divisor-1,
			"{n} cannot be left over when dividing by {divisor}; use a number from 0 to {most}", c.Divisor, c.Divisor-1)
	},
}

var digitsValue = valueType{
	read: func(c *Condition, typed string) error {
		c.Digits = strings.TrimSpace(strings.Map(ascii, typed))
		return nil
	},
	write: func(c Condition) string { return c.Digits },
	validate: func(c Condition) error {
		if !isDigits(c.Digits) || len(c.Digits) > digits.Max {
			return fill("{text} is not 1 to {most} digits; try 3 or 00", quoted(c.Digits), Numeral(digits.Max))
		}
		return nil
	},
}

var boundValue = valueType{
	read:     readNumber,
	write:    writeNumber,
	validate: func(c Condition) error { return withinLimit(c.Number) },
}

// productValue is the number whose factors are wanted: "36", or "of 36".
var productValue = valueType{
	read: func(c *Condition, typed string) error {
		return readNumber(c, strings.TrimPrefix(strings.TrimSpace(typed), "of "))
	},
	write: writeNumber,
	validate: func(c Condition) error {
		return within(c.Number, 1, Limit, "cannot look for factors of {n}; use a number from 1 to 10^18")
	},
}

// within makes the complaint if n is outside its bounds. n fills the first gap, and others the rest.
func within(n, least, most int64, complaint Phrase, others ...int64) error {
	if n < least || n > most {
		return fillNumbers(complaint, append([]int64{n}, others...)...)
	}
	return nil
}

func withinLimit(n int64) error { return within(n, -Limit, Limit, errTooBig.Phrase) }

func readNumber(c *Condition, typed string) (err error) {
	c.Number, err = ParseNumber(strings.TrimSpace(typed))
	return err
}

func writeNumber(c Condition) string { return Numeral(c.Number) }
