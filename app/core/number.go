package core

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// These errors still lack the text that was typed.
var (
	errNotWhole  = fill("{text} is not a whole number; try 100, 2500 or 10^6")
	errTooBig    = fill("{text} is out of range; use a number from -10^18 to 10^18")
	errAmbiguous = fill("{text} could be a decimal or thousands; write it without the dot or comma")
)

// ParseNumber reads a whole number as people type it: 1,000, 1 000, 1.000.000,
// 1,00,000, 1e6, 10^18 or 10⁶, with a sign, in the digits of any script.
func ParseNumber(text string) (int64, error) {
	body, negative := strings.CutPrefix(strings.TrimSpace(strings.Map(ascii, withCaret(text))), "-")
	if !negative {
		body = strings.TrimPrefix(body, "+")
	}
	n, err := parseUnsigned(strings.ReplaceAll(body, "**", "^"))
	if fault, ok := errors.AsType[*Sentence](err); ok {
		return 0, fill(fault.Phrase, quoted(text))
	}
	if negative {
		n = -n
	}
	return n, nil
}

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

// withCaret writes 10⁶ as 10^6. A dead ^ key raises only the digit after it, so 10¹8 is 10^18.
func withCaret(text string) string {
	at := strings.IndexAny(text, superscripts)
	if at < 0 {
		return text
	}
	lower := func(r rune) rune {
		if digit := slices.Index([]rune(superscripts), r); digit >= 0 {
			return '0' + rune(digit)
		}
		return r
	}
	return strings.TrimSuffix(text[:at], "^") + "^" + strings.Map(lower, text[at:])
}

// Numeral writes n in plain digits, as its label does.
func Numeral(n int64) string { return strconv.FormatInt(n, 10) }

// FormatNumber writes n with commas between its thousands.
func FormatNumber(n int64) string {
	text := Numeral(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

func parseUnsigned(text string) (int64, error) {
	if base, exponent, ok := strings.Cut(text, "^"); ok {
		b, err := parseGrouped(strings.TrimSpace(base))
		if err != nil {
			return 0, err
		}
		return timesPower(1, b, strings.TrimSpace(exponent), 0)
	}
	if mantissa, exponent, ok := strings.Cut(text, "e"); ok {
		whole, fraction, _ := strings.Cut(mantissa, ".")
		fraction = strings.TrimRight(fraction, "0")
		m, err := parseDigits(whole + fraction)
		if err != nil {
			return 0, err
		}
		return timesPower(m, 10, strings.TrimPrefix(exponent, "+"), len(fraction))
	}
	return parseGrouped(text)
}

// timesPower returns n × base^(exponent − less).
func timesPower(n, base int64, exponent string, less int) (int64, error) {
	e, err := parseDigits(exponent)
	if err != nil {
		return 0, err
	}
	if e < int64(less) {
		return 0, errNotWhole
	}
	// After 64 rounds the product has overflowed or stopped changing.
	for range min(e-int64(less), 64) {
		if base > 0 && n > Limit/base {
			return 0, errTooBig
		}
		n *= base
	}
	return n, nil
}

// parseGrouped reads digits grouped in threes, or the Indian way: in twos,
// then a last three.
func parseGrouped(text string) (int64, error) {
	at := strings.IndexAny(text, ",._' ")
	if at < 0 {
		return parseDigits(text)
	}
	groups := strings.Split(text, text[at:at+1])
	first, middle, last := groups[0], groups[1:len(groups)-1], groups[len(groups)-1]
	size := 3
	if len(middle) > 0 && len(middle[0]) == 2 {
		size = 2
	}
	ok := first != "" && first[0] != '0' && len(first) <= size && len(last) == 3
	for _, group := range middle {
		ok = ok && len(group) == size
	}
	if !ok {
		return 0, errNotWhole
	}
	n, err := parseDigits(strings.Join(groups, ""))
	if err == nil && text[at] == '.' && len(middle) == 0 {
		return 0, errAmbiguous
	}
	return n, err
}

func parseDigits(text string) (int64, error) {
	if !isDigits(text) {
		return 0, errNotWhole
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n > Limit {
		return 0, errTooBig
	}
	return n, nil
}

func isDigits(text string) bool {
	return text != "" && strings.Trim(text, "0123456789") == ""
}

// ascii maps the digits, signs and separators of any script to lower-case
// ASCII, and drops the direction marks that come with pasted Arabic or Hebrew.
func ascii(r rune) rune {
	switch {
	case strings.ContainsRune("−–‐ーｰ", r): // The last two are what the minus key types in Japanese.
		return '-'
	case r == 'ˆ':
		return '^'
	case r == '’':
		return '\''
	case r == '٬':
		return ','
	case '！' <= r && r <= '～':
		return unicode.ToLower(r - '！' + '!')
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Bidi_Control, r):
		return -1
	case unicode.IsDigit(r):
		// Unicode keeps each script's digits in a run from 0 to 9.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}
	return unicode.ToLower(r)
}
