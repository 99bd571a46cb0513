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

// pack puts the pairs into a token, and returns it with those that stay beside it.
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
	if s.Play.Damaged.OK {
		token = s.Play.Damaged.Value
	}
	return append([]pair{{Round, token}}, beside...)
}

// findToken returns a link's token, also if an edit has spoilt the name before it.
func findToken(values Values) (token string, found bool) {
	if values[Round] != nil {
		return values[Round][0], true
	}
	for name, texts := range values {
		if _, whole := unpack(texts[0]); whole {
			return texts[0], true
		}
		if rest, joined := strings.CutPrefix(string(name), string(Round)); joined && len(rest) > checksumLength {
			return rest, true
		}
	}
	return "", false
}

// expandToken returns the values in a link's token, with those beside it that count.
func expandToken(token string, link Values) (Values, []error) {
	task, whole := unpack(token)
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

// scramble keeps lines from being read at a glance in the address bar. It is
// no secret. It ends in a blank line, so text that is cut off is noticed.
func scramble(lines []string) string {
	return base64.RawURLEncoding.EncodeToString(mask([]byte(strings.Join(lines, "\n") + "\n\n")))
}

func unscramble(scrambled string) (lines []string, whole bool) {
	data, err := base64.RawURLEncoding.DecodeString(scrambled)
	text, whole := strings.CutSuffix(string(mask(data)), "\n\n")
	return strings.Split(text, "\n"), whole && err == nil
}

// mask is its own inverse.
func mask(data []byte) []byte {
	masked := slices.Clone(data)
	for i := range masked {
		masked[i] ^= byte(0xa5 + 29*i)
	}
	return masked
}

// errDamaged is for the command line. The page has its own words for a pupil.
var errDamaged = errors.New("round: the pupil's link is damaged; copy the whole link again")
