package transcript

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	errBinary  = errors.New("this is binary data, not text; save what the program prints as a plain text file in UTF-8")
	errNotUTF8 = errors.New("the answers are not in UTF-8; save the file as UTF-8, or paste its text")
)

const byteOrderMark = "\ufeff"

// Decode returns the output as text, with every line ending as "\n". That is UTF-8, or what
// a byte order mark says, and it reports whether there was one. Bytes that are not UTF-8 stay as they are.
func Decode(data []byte) (text string, marked bool, err error) {
	text, _, err = transform.String(unicode.BOMOverride(transform.Nop), string(data))
	isBinary := func(c byte) bool { return c < '\a' || '\x0e' <= c && c < '\x1a' } // No console prints these.
	if err != nil || slices.ContainsFunc([]byte(text), isBinary) {
		return "", false, errBinary
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), text != string(data), nil
}

// hasUnreadableAnswer reports whether bytes that are not UTF-8 stand in an answer. An unreadable first or last
// answer is set aside as text. So it is also true if answers are missing and the task's words are not ASCII.
func (r *reader) hasUnreadableAnswer(text string) bool {
	if utf8.ValidString(text) {
		return false
	}
	isUnreadable := func(a Answer) bool { return !utf8.ValidString(a.Said) }
	isBeyondASCII := func(label string) bool { return len(label) > utf8.RuneCountInString(label) }
	mayBeAtAnEnd := len(r.Answers) < len(r.Want) && slices.ContainsFunc(r.Want, isBeyondASCII)
	return mayBeAtAnEnd || slices.ContainsFunc(r.Answers, isUnreadable)
}
