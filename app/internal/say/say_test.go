package say_test

import (
	"fmt"
	"strings"
	"testing"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// speak puts a made-up language in force, with its own word order and a decimal comma.
func speak(t *testing.T) {
	t.Cleanup(func() { say.Current = say.English })
	say.Current = core.Language{
		Sentences: map[say.Phrase]string{
			"leaves {remainder} when divided by {value}": "by {value}, {remainder} left",
			"is prime":          "prime",
			"is not prime":      "unprime",
			"{first} or {rest}": "either {first} or {rest}",
			"{part}":            "[{part}]",
			"{n} {rule}":        "{rule} is {n}",
			"{word} only":       "only {wrod}",
			"{n} is {answer}":   "{answer}: {n}",
			"{message}.":        "¡{message}!",
			"{text} is not a whole number; try 100, 2500 or 10^6": "él {text}",
		},
		Plurals: map[say.Phrase]map[string]string{"{count} numbers": {"few": "{count} few", "other": "{count} lots"}},
		Numbers: []string{"nought", "ace"},
		Intl: core.Intl{
			Number:          func(n int64) string { return strings.ReplaceAll(core.FormatNumber(n), ",", ".") },
			HasDecimalComma: true,
			Form:            func(n int64) string { return map[int64]string{1: "one", 2: "few"}[n] },
		},
	}
}

func TestALanguageHasItsOwnWordsAndOrder(t *testing.T) {
	speak(t)
	rule, _ := core.ParseRule("4 mod 6000 or prime=Zap")
	prime, _ := core.ParseRule("prime=Zap")
	_, notWhole := say.Parse("2,5")
	for _, c := range [][2]string{
		{say.Current.Describe(rule), "either [by 6.000, 4 left] or [prime]"},
		{say.Current.Describe(prime), "prime"},
		{say.Current.Reason(prime, 1), "unprime is 1"},
		{say.Numbers(2), "2 few"},
		{say.Numbers(1), "1 lots"}, // a form that the file lacks
		{say.Numbers(1000), "1.000 lots"},
		{say.Name(1) + say.Name(2) + say.Name(-1), "ace2-1"},
		{say.Sentence(notWhole), `¡Él "2,5"!`},
		{say.Error(fmt.Errorf("to: %w", notWhole)), `to: él "2,5"`},
		{say.Text("Page {page} of {pages}", "1", "2"), "Page 1 of 2"}, // a sentence that the file lacks
		{say.Text("{word} only", "Zap"), "only {wrod}"},               // a slip in the file
		{say.Text("{n} is {answer}", "3", "{n}"), "{n}: 3"},           // a user's word stays text
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestADecimalCommaTurnsTheMarksRound(t *testing.T) {
	speak(t)
	for typed, want := range map[string]int64{
		"1.000": 1000, "1\u202f000": 1000, "1.000.000": 1e6, "1,000,000": 1e6, "2,5e3": 2500, "1,000": 0, "2.5": 0,
	} {
		if got, err := say.Parse(typed); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %d and %v, want %d", typed, got, err, want)
		}
	}
}

func TestFindingALanguagesFile(t *testing.T) {
	t.Cleanup(func() { clear(say.Offered) })
	say.Offered = map[string]string{"de": "", "es": "", "es-MX": "", "pt-BR": ""}
	for tag, want := range map[string]string{
		"de-AT": "de", "DE": "de", "es-mx": "es-MX", "es-US": "es", "pt": "pt-BR", "pt-PT": "pt-BR", "d": "", "": "",
	} {
		if got := say.Find(tag); got != want {
			t.Errorf("%q: got %q, want %q", tag, got, want)
		}
	}
}

func TestRoughDurations(t *testing.T) {
	for seconds, want := range map[float64]string{
		3700: "1 hour", 100_000: "28 hours", 1e6: "12 days", 7.3e9: "230 years", 1e13: "320,000 years",
	} {
		if got := say.Duration(seconds); got != want {
			t.Errorf("%v seconds: got %q, want %q", seconds, got, want)
		}
	}
}
