package core_test

import (
	"strings"
	"testing"

	"fizzbuzz/app/core"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]int64{
		"1,000": 1000, "1 000": 1000, "1\u202f000": 1000, "1_000": 1000, "1'000": 1000, "1’000": 1000,
		"1.000.000": 1e6, "1,00,000": 1e5, "12,34,56,789": 123456789,
		"1e6": 1e6, "1E+6": 1e6, "2.5e3": 2500, "10^18": 1e18, "-10^18": -1e18, "2 ** 10": 1024, "1^999999": 1,
		"+5": 5, "007": 7, "−3": -3, "－１２": -12, "٤٢": 42, "۴۲": 42, "१२": 12, "\u200f٥": 5, "  9\t": 9, "-0": 0,
		"10⁶": 1e6, "10¹8": 1e18, "10¹⁸": 1e18, "-2^¹⁰": -1024, "10ˆ3": 1000, "ー5": -5, "ー５": -5,
		"999999999999999999": 1e18 - 1, "9007199254740993": 1<<53 + 1,
	} {
		if got, err := core.ParseNumber(text); got != want || err != nil {
			t.Errorf("ParseNumber(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestParseNumberNamesTheCause(t *testing.T) {
	for cause, texts := range map[string][]string{
		"not a whole number": {
			"", "ten", "2.5", "1,5", "0.001", "0,500", "1,0000", "1,000.000",
			"1 2", "--1", "1e-3", "1.25e1", "0x10", "^2", "1,", "²", "2^3²", "5ー",
		},
		"out of range":    {"1000000000000000001", "10^19", "1e19", "2^64", "-1e99999", "99999999999999999999999"},
		"without the dot": {"1.000", "12.500"},
	} {
		for _, text := range texts {
			_, err := core.ParseNumber(text)
			if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), `"`+text+`"`) {
				t.Errorf("ParseNumber(%q): %v; want a message with the value and %q", text, err, cause)
			}
		}
	}
}

func FuzzParseNumber(f *testing.F) {
	for _, seed := range []string{"-1,000", "10^18", "2.5e3", "٤٢", "1,00,000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		n, err := core.ParseNumber(text)
		if err != nil {
			return
		}
		if again, err := core.ParseNumber(core.FormatNumber(n)); again != n || err != nil {
			t.Errorf("%q is %d, which reads back as %d, %v", text, n, again, err)
		}
	})
}
