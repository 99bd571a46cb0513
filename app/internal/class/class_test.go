package class

import (
	"slices"
	"strings"
	"testing"

	"fizzbuzz/app/internal/checker"
	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/spreadsheet"
)

func TestSummaryPutsTheCommonestMistakeFirst(t *testing.T) {
	got := Summary([]Row{
		{Verdict: checker.Right},
		{Causes: []mistake.Cause{mistake.Range, mistake.CombinedLast}},
		{Causes: []mistake.Cause{mistake.CombinedLast}},
		{},
		{Error: "it is empty"},
		{Verdict: checker.Unsure},
	})
	want := []string{
		"1 of 6 got it right",
		"2 of 6 probably went wrong because " + mistake.CombinedLast.Clause,
		"1 of 6 probably went wrong because " + mistake.Range.Clause,
		"1 of 6 went wrong, with no cause named",
		"1 of 6 unsure, for you to look at",
		"1 of 6 could not be checked",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestCSVKeepsTextAsText(t *testing.T) {
	causes := []mistake.Cause{mistake.Range, mistake.Spelling}
	wrong := Row{File: "b", Headline: "1 fault", Causes: causes, Observed: []string{"-1, too.", "B."}}
	for want, row := range map[string]Row{
		"'=1+1,true,,,":                          {File: "=1+1", Verdict: checker.Right},
		`"a,""b""",false,,,empty`:                {File: `a,"b"`, Error: "empty"},
		"\ufffd[2J\ufffd\ufffd\ufffd,false,,,":   {File: "\x1b[2J\n\u202e\xff"},
		`b,false,range spelling,"'-1, too. B.",`: wrong,
		"' =1+1\ufffd,true,,,":                   {File: " =1+1\u2028", Verdict: checker.Right},
		"b,false,,1 fault,":                      {File: "b", Headline: "1 fault"},
	} {
		if got := CSV([]Row{row}, spreadsheet.Comma); got != "\ufefffile,ok,causes,observed,error\r\n"+want+"\r\n" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEachFileNamesItsTaskButOnlyMostOfThemMakeAnOffer(t *testing.T) {
	a, b := Row{Offer: "A?"}, Row{Offer: "B?"}
	for want, rows := range map[string][]Row{"A?": {a, b, a}, "": {a, {}, a, b}, "B?": {b}} {
		if got := Offer(rows); got != want || !strings.Contains(CSV(rows, spreadsheet.Comma), "B?") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNamesSortAsPeopleSortThem(t *testing.T) {
	want := []string{"ada.txt", "Bo.txt", "pupil2.txt", "pupil010.txt", "Pupil11.txt"}
	got := slices.Clone(want)
	slices.Reverse(got)
	if slices.SortFunc(got, CompareNames); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
