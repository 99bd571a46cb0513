package export

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/arbitrary"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/spreadsheet"
)

func written(t rapid.TB, g core.Game, r core.Range, format Format) string {
	var out strings.Builder
	var last int64
	err := Write(&out, g, r, format, spreadsheet.Comma, func(done int64) { last = done })
	if err != nil || last != r.Len() {
		t.Fatalf("wrote %d of %d: %v", last, r.Len(), err)
	}
	return out.String()
}

func checkText(t rapid.TB, g core.Game, r core.Range) {
	rest := written(t, g, r, Text)
	for n := range r.All() {
		var ok bool
		rest, ok = strings.CutPrefix(rest, g.Label(n)+"\n")
		if !ok {
			t.Fatalf("%v over %v: %d came out as %.30q", g, r, n, rest)
		}
	}
	if rest != "" {
		t.Fatalf("%v over %v: left over: %.30q", g, r, rest)
	}
}

func TestTextAgreesWithThePlainLoop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		checkText(t, arbitrary.Game(t, arbitrary.AllKinds, arbitrary.AwkwardWords...), arbitrary.Range(t, 20_000))
	})
}

func TestBlocksAgreeWithThePlainLoop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := arbitrary.Game(t, arbitrary.Remainders, "Fizz", "泡"), arbitrary.Range(t, 100_000)
		// Head for zero, and far enough for several blocks.
		reach := rapid.Int64Range(60_000, 120_000).Draw(t, "lines") * r.Step
		r.To = r.From - reach
		if r.From < 0 {
			r.To = r.From + reach
		}
		if planBlock(g, r).lines == 0 {
			t.Skip("too long a period")
		}
		checkText(t, g, r)
	})
	for _, r := range []core.Range{
		{From: 1, To: 1_100_000},
		{From: 1e18, To: -1e18, Step: 1e13},
		{From: -1e18, To: 1e18, Step: 3e13 + 1},
	} {
		checkText(t, core.Classic().Game, r)
	}
}

func TestCSVAndJSONReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := arbitrary.Game(t, arbitrary.AllKinds, arbitrary.AwkwardWords...), arbitrary.Range(t, 10_000)
		var objects []struct{ N, Label string }
		jsonErr := json.Unmarshal([]byte(written(t, g, r, JSON)), &objects)
		rows, csvErr := csv.NewReader(strings.NewReader(written(t, g, r, CSV))).ReadAll()
		if jsonErr != nil || csvErr != nil || int64(len(objects)) != r.Len() || len(rows) != len(objects)+1 {
			t.Fatalf("%d objects (%v), %d rows (%v)", len(objects), jsonErr, len(rows), csvErr)
		}
		for i, object := range objects {
			n, row := r.At(int64(i)), rows[i+1]
			numeral, label := strconv.FormatInt(n, 10), g.Label(n)
			if object.N != numeral || object.Label != label ||
				spreadsheet.Unguard(row[0]) != numeral || spreadsheet.Unguard(row[1]) != label {
				t.Fatalf("%d came out as %q and %q", n, object, row)
			}
		}
	})
}

func TestCSVKeepsFormulasAsText(t *testing.T) {
	g, _ := core.NewGame("5==1+1", "4=@a,b", "3=＝x")
	const want = "\ufeffn,label\r\n-5,'=1+1\r\n-4,\"'@a,b\"\r\n-3,'＝x\r\n-2,-2\r\n"
	if got := written(t, g, core.Range{From: -5, To: -2}, CSV); got != want {
		t.Errorf("got %q", got)
	}
}

func TestCSVGuardsNumbersPast15Digits(t *testing.T) {
	g := core.Classic().Game
	for _, r := range []core.Range{
		{From: 1e15 - 2, To: 1e15 + 2}, {From: 1e15 - 100_000, To: 1e15 + 100_000},
		{From: -1e15 - 70_000, To: 70_000 - 1e15},
	} {
		rest := strings.TrimPrefix(written(t, g, r, CSV), "\ufeffn,label\r\n")
		for n := range r.All() {
			want := core.Numeral(n) + "," + g.Label(n) + "\r\n"
			want = sixteenDigits.ReplaceAllString(want, "'$0")
			var ok bool
			if rest, ok = strings.CutPrefix(rest, want); !ok {
				t.Fatalf("got %.40q, want %q", rest, want)
			}
		}
	}
}

var sixteenDigits = regexp.MustCompile(`-?\d{16}`)

func TestCSVWithSemicolons(t *testing.T) {
	g, _ := core.NewGame("2=a;b")
	var out strings.Builder
	err := Write(&out, g, core.Range{From: 1, To: 2}, CSV, spreadsheet.Semicolon, func(int64) {})
	if want := "\ufeffn;label\r\n1;1\r\n2;\"a;b\"\r\n"; err != nil || out.String() != want {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestAFailedWriteStopsAnEndlessRun(t *testing.T) {
	for _, format := range []Format{Text, CSV} {
		reader, writer := io.Pipe()
		go func() { _, _ = io.Copy(io.Discard, reader) }()
		hangUp := func(int64) { _ = reader.Close() }
		err := Write(writer, core.Classic().Game, core.Range{To: core.Limit}, format, spreadsheet.Comma, hangUp)
		if !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: %v", format, err)
		}
	}
}

func TestCommandQuotesAnyWord(t *testing.T) {
	s, _ := settings.Read(settings.Values{"rule": {"3=$(x)'`’"}, "to": {"1e7"}, "cols": {"5"}})
	const want = `fizzbuzz print --link "?rule=3=~24~28x~29~27~60~E2~80~99&to=10000000" --percent "~" ` +
		"--format csv --out fizzbuzz.csv"
	if got := Command(s, CSV); got != want {
		t.Errorf("got %s", got)
	}
}

func TestBlocksOfCSVAndJSONAgreeWithThePlainLoop(t *testing.T) {
	g := core.Classic().Game
	for _, r := range []core.Range{{From: 1, To: 210_001}, {From: 150_000, To: -210_000}} {
		var csvRows, jsonRows []string
		for n := range r.All() {
			csvRows = append(csvRows, core.Numeral(n)+","+g.Label(n)+"\r\n")
			jsonRows = append(jsonRows, `{"n":"`+core.Numeral(n)+`","label":"`+g.Label(n)+`"}`)
		}
		for format, want := range map[Format]string{
			CSV:  "\ufeffn,label\r\n" + strings.Join(csvRows, ""),
			JSON: "[\n" + strings.Join(jsonRows, ",\n") + "\n]\n",
		} {
			if planBlock(g, r).lines == 0 || written(t, g, r, format) != want {
				t.Errorf("%s over %s differs, or took no blocks", format, r)
			}
		}
	}
}
