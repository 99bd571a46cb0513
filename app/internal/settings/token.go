package settings

import (
	"encoding/base64"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"
)

// A pupil's link is one token, so that no edit can turn it into the teacher's page.
// The token is a line for each name=value, scrambled, and then a checksum.

// Round is the name of the token in a link.
const Round Name = "round"

// besideToken are the only other names that count in a pupil's link.
var besideToken = []Name{"theme", "lang"}

const checksumLength = 8

// checksum is in hexadecimal, so a token never ends in a sign that could be taken for punctuation.
func checksum(text string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text))) }

// pack puts the pairs into a token, and returns that with the theme and the language, which stay outside it.
// A damaged token stays as it was.
func (s Settings) pack(pairs []pair) []pair {
	var lines []string
	var beside []pair
	for _, p := range pairs {
		if slices.Contains(besideToken, p.name) {
			beside = append(beside, p)
		} else if p.name != "view" { // A pupil's view is always Play.
			lines = append(lines, string(p.name)+"="+p.text)
		}
	}
	scrambled := scramble(lines)
	token := scrambled + checksum(scrambled)
	if s.Damaged.OK {
		token = s.Damaged.Value
	}
	return append([]pair{{Round, token}}, beside...)
}

// tokenIn finds a whole token in one name=value of a link, even if an edit has spoilt the name or the equals sign.
// Only its checksum makes it a token, so other sites' names are never mistaken for one.
func tokenIn(pair string) (token string, found bool) {
	_, token, hasName := strings.Cut(pair, "=")
	if !hasName {
		token = strings.TrimPrefix(pair, string(Round))
	}
	_, found = unpack(token)
	return token, found
}

// expandToken returns the values in a link's token, with the theme and the language beside it.
func expandToken(link Values) (Values, []error) {
	task, whole := unpack(link[Round][0])
	task["pupil"] = []string{"1"}
	for _, name := range besideToken {
		if link[name] != nil {
			task[name] = link[name]
		}
	}
	if !whole {
		return task, []error{errDamaged}
	}
	return task, nil
}

// unpack returns the values in a token, and whether the token is whole.
func unpack(token string) (values Values, whole bool) {
	token = strings.TrimFunc(token, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit) })
	end := max(len(token)-checksumLength, 0)
	lines, whole := unscramble(token[:end])
	if !whole || token[end:] != checksum(token[:end]) {
		return Values{}, false
	}
	values = Values{}
	for _, line := range lines {
		name, text, _ := strings.Cut(line, "=")
		values[Name(name)] = append(values[Name(name)], text)
	}
	return values, true
}

// scramble keeps lines from being read at a glance in the address bar, but it is no encryption.
// It adds a blank line at the end, so that unscramble notices text that has been cut off.
func scramble(lines []string) string {
	return base64.RawURLEncoding.EncodeToString(mask([]byte(strings.Join(lines, "\n") + "\n\n")))
}

func unscramble(scrambled string) (lines []string, whole bool) {
	data, err := base64.RawURLEncoding.DecodeString(scrambled)
	text, whole := strings.CutSuffix(string(mask(data)), "\n\n")
	return strings.Split(text, "\n"), whole && err == nil
}

// mask changes every byte. Masking twice gives the bytes back.
func mask(data []byte) []byte {
	masked := slices.Clone(data)
	for i := range masked {
		masked[i] ^= byte(0xa5 + 29*i)
	}
	return masked
}

// errDamaged is for the command line. The page has its own words for a pupil.
var errDamaged = errors.New("round: the pupil's link is damaged; copy the whole link again")
