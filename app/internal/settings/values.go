package settings

import (
	"fmt"
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// value is how one field is read from a link, and written to it.
type value struct {
	read  func(text string) error // if it fails, its changes to the settings are undone
	texts []string                // what to write, which is nothing at the default
}

// number is any of the types that a numeral in a link is kept in.
type number interface {
	int | int64 | core.Matches
}

// numeral is any number that a range can have.
func numeral(field *int64, usual int64) value {
	read := func(text string) (err error) {
		*field, err = core.ParseNumber(text)
		return err
	}
	return value{read, unless(*field == usual, core.Numeral(*field))}
}

// between is a number from low to high.
func between[T number](field *T, low, high, usual T) value {
	read := func(text string) error {
		n, err := strconv.ParseInt(text, 10, 64) // A count of numbers can be past core.Limit.
		if err != nil {
			n, err = core.ParseNumber(text)
		}
		if err != nil || n < int64(low) || n > int64(high) {
			top := strings.Replace(say.Number(int64(high)), say.Number(core.Limit), "10^18", 1)
			return say.Problem("{text} will not do; use a whole number from {least} to {most}",
				quoted(text), say.Number(int64(low)), top)
		}
		*field = T(n)
		return nil
	}
	return value{read, unless(*field == usual, core.Numeral(int64(*field)))}
}

// count is a number that starts at 0.
func count[T number](field *T, most T) value { return between(field, 0, most, 0) }

// ordinal is an index from 0, which a link writes as a position from 1.
func ordinal(index *int, last int) value {
	position := *index + 1
	v := between(&position, 1, last, 1)
	read := func(text string) error {
		err := v.read(text)
		*index = position - 1
		return err
	}
	return value{read, v.texts}
}

// optional is a number that may be absent.
func optional[T number](field *Maybe[T], readValue func(text string) error) value {
	read := func(text string) error {
		*field = Some(field.Value)
		return readValue(text)
	}
	return value{read, unless(!field.OK, core.Numeral(int64(field.Value)))}
}

// oneOf is one of a list of names, of which the first is the default.
func oneOf[T ~string](field *T, choices []T) value {
	read := func(text string) (err error) {
		*field, err = choose(text, choices)
		return err
	}
	return value{read, unless(*field == choices[0], string(*field))}
}

// either is a switch, which is off by default.
func either(field *bool, off, on string) value {
	read := func(text string) error {
		choice, err := choose(text, []string{off, on})
		*field = choice == on
		return err
	}
	return value{read, unless(!*field, on)}
}

func choose[T ~string](text string, choices []T) (T, error) {
	var names []string
	for _, choice := range choices {
		if strings.EqualFold(strings.TrimSpace(text), string(choice)) {
			return choice, nil
		}
		if choice != "" {
			names = append(names, string(choice))
		}
	}
	return "", say.Problem("{text} is unknown; use {choices}", quoted(text), say.List(names, "or"))
}

func quoted(text string) string { return fmt.Sprintf("%.60q", text) }

// unless returns the texts, or none for a setting that is at its default.
func unless(atDefault bool, texts ...string) []string {
	if atDefault {
		return nil
	}
	return texts
}
