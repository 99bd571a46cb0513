package class

import (
	"slices"
	"testing"

	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/spreadsheet"
)

func TestSummaryPutsTheCommonestMistakeFirst(t *testing.T) {
	got := Summary([]Row{
		{OK: true},
		{Causes: []mistake.Cause{mistake.Range, mistake.CombinedLast}},
		{Causes: []mistake.Cause{mistake.CombinedLast}},
		{},
		{Error: "it is empty"},
	})
	want := []string{
		"1 of 5 got it right",
		"2 of 5 probably went wrong because " + mistake.CombinedLast.Clause,
		"1 of 5 probably went wrong because " + mistake.Range.Clause,
		"1 of 5 went wrong, with no cause named",
		"1 of 5 could not be checked",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestCSVKeepsTextAsText(t *testing.T) {
	causes := []mistake.Cause{mistake.Range, mistake.Spelling}
	wrong := Row{File: "b", Verdict: "1 fault", Causes: causes, Observed: []string{"-1, too.", "B."}}
	for want, row := range map[string]Row{
		"'=1+1,true,,,":                          {File: "=1+1", OK: true},
		`"a,""b""",false,,,empty`:                {File: `a,"b"`, Error: "empty"},
		"\ufffd[2J\ufffd\ufffd\ufffd,false,,,":   {File: "\x1b[2J\n\u202e\xff"},
		`b,false,range spelling,"'-1, too. B.",`: wrong,
		"b,false,,1 fault,":                      {File: "b", Verdict: "1 fault"},
	} {
		if got := CSV([]Row{row}, spreadsheet.Comma); got != "\ufefffile,ok,causes,observed,error\r\n"+want+"\r\n" {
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
