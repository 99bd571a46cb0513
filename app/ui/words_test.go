package ui

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
)

var sized = state.With(state.Resize, geometry.Size{W: 1000, H: 640})

func TestWithoutWordsNoScreenOrPaperHasOne(t *testing.T) {
	word, hook := regexp.MustCompile(`Zork|Quux`), regexp.MustCompile(`data-label="[^"]*"`)
	for _, query := range []string{
		"n=8", "n=8&match=first", "numerals=0", "big=1", "view=pattern&n=8", "view=pattern&big=1&to=1e5", "view=venn",
		"view=present&shown=9", "view=present&layout=venn&shown=9", "view=present&layout=spotlight&shown=8",
		"view=play&said=8", "view=play&said=8&missed=gA&wait=1", "view=play&to=8&said=8", "pupil=1&task=sort&said=8",
		"pupil=1&task=colour&coloured=1", "pupil=1&task=guess&probed=gA&guesses=1&guess=3=Zork",
		"view=play&task=guess&solved=1&solved=2", "task=guess&n=8", "view=sheet", "view=sheet&task=sort",
		"view=sheet&task=colour", "view=sheet&task=guess", "view=sheet&task=guess&to=3", "lesson=threes",
		"lesson=threes&stage=3", "lesson=threes&stage=8",
	} {
		m := after("rule=4=Zork&rule=8=Quux&words=0&"+query, state.ToggleFold, sized)
		page := strings.Join(m.said(), "|") + hook.ReplaceAllString(string(m.printout()), "")
		if word.MatchString(page) || !regexp.MustCompile(`Multiples of|Circle|multiple of 8`).MatchString(page) {
			t.Errorf("?%s says %s", query, page)
		}
		if m.Unsolved() != 0 && m.View != settings.Sheet && strings.Contains(page, "of 4") {
			t.Errorf("?%s names a hidden rule's condition", query)
		}
	}
}

func TestWhatRulesAreCalledWithoutWords(t *testing.T) {
	for query, want := range map[string]string{
		"rule=4=A&rule=6=B":                    "Neither|Multiples of 4 only|Multiples of 6 only|Both",
		"rule=prime=A":                         "No rule|Is prime",
		"rule=4=A&rule=6=B&task=guess&known=1": "Neither|Multiples of 4 only|Triangle only|Both",
	} {
		if got := after("words=0&" + query).texts("legend-label"); got != want {
			t.Errorf("?%s: got %q, want %q", query, got, want)
		}
	}
	got := after("words=0&rule=4=A&rule=8=B&view=play").texts("said")
	if got != "Neither|Multiples of 4|Multiples of 8|Both" {
		t.Errorf("the buttons are %q", got)
	}
}

func TestTheEditorAndTheCheckerKeepTheWords(t *testing.T) {
	for _, m := range []*model{after("words=0", state.With(state.EditRule, 0)), after("words=0&view=check")} {
		if !strings.Contains(m.html(), `"Fizz"`) {
			t.Errorf("?%s has no Fizz", m.Written.Query)
		}
	}
}

func TestTheQuestionHeadsTheScreenTheTaskAndThePaper(t *testing.T) {
	const question = `Is <b>4</b> & "8" {n}?`
	m := after("big=1", sized, state.With(state.Question.Commit, " "+question+"\n"))
	pupil, sheet := after(m.ForPupils().Query()), after(m.Written.Query+"&view=sheet")
	for _, page := range []*model{after(m.Written.Query), pupil, sheet} {
		if !slices.Contains(page.said(), question) || page.title() != question+" · "+productName {
			t.Errorf("?%s is called %q, and says %q", page.Written.Query, page.title(), page.said())
		}
	}
	if !strings.Contains(string(m.printout()), "Is &lt;b&gt;4") {
		t.Errorf("the paper is %.200s", m.printout())
	}
	if m.act(state.With(state.Question.Commit, strings.Repeat("é", 201))); m.Question != question || !m.HasFault() {
		t.Errorf("201 characters left %q", m.Question)
	}
}

func TestARuleThatFitsNothingIsNoPuzzle(t *testing.T) {
	const told, empty = "No number from 1 to 20 fits the rule for B", "rule=3=A&rule=23=B&to=20&task=guess"
	for query, want := range map[string]bool{
		empty + "&view=sheet": true, empty + "&view=play": true, empty + "&pupil=1": false, empty: false,
	} {
		if strings.Contains(after(query).html(), told) != want {
			t.Errorf("?%s: want %v", query, want)
		}
	}
	if !strings.Contains(after(empty, state.With(state.OpenDialog, state.Share)).html(), told) {
		t.Error("Share does not say so")
	}
}
