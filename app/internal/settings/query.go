package settings

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"fizzbuzz/app/internal/say"
)

// Values holds the texts that were given for each name.
type Values map[Name][]string

// freeText lists the names whose values may end in punctuation.
var freeText = []Name{"rule", "sep", "guess", "question"}

// SplitQuery takes a query apart. Unlike url.ParseQuery it drops nothing: text that is
// badly escaped, or holds a semicolon, stands as it was typed. It undoes what
// messages do to a link: "&amp;", capitals, and a sentence's last punctuation.
func SplitQuery(query string) (Values, error) {
	if len(query) > MaxQuery {
		return nil, say.Problem("the link's settings take {count} bytes; the limit is 16 KiB", strconv.Itoa(len(query)))
	}
	values := Values{}
	pairs := strings.Split(query, "&")
	for i, pair := range pairs {
		written, text, _ := strings.Cut(pair, "=")
		name := Name(strings.ReplaceAll(strings.ToLower(unescape(written)), "amp;", ""))
		text = unescape(text)
		if i == len(pairs)-1 && !slices.Contains(freeText, name) {
			text = strings.TrimRight(text, `.,;:!?)]>"' *…”’»。、）」！？`)
		}
		if token, found := tokenIn(unescape(pair)); found {
			name, text = Round, token
		}
		values[name] = append(values[name], text)
	}
	return values, nil
}

func unescape(text string) string {
	unescaped, err := url.QueryUnescape(text)
	if err != nil {
		return text
	}
	return unescaped
}
