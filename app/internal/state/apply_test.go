package state_test

import (
	"fmt"
	"strings"
	"testing"

	"fizzbuzz/app/internal/settings"
	. "fizzbuzz/app/internal/state" //nolint:revive // the package under test
	"fizzbuzz/app/internal/state/statetest"
)

const longNumbers = "from=10^17&to=10^18&big=1&marker=1"

// fullOfRings returns a page on which the teacher has tried to ring 400 long numbers.
func fullOfRings() *statetest.Page {
	p := after(longNumbers)
	for i := range int64(settings.MaxListed) {
		p.Do(With(Tap, p.Range.At(i)))
	}
	return p
}

func expectToReopen(t *testing.T, p *statetest.Page, most int) {
	t.Helper()
	reopened, problems := settings.FromQuery(p.Written.Query)
	if problems != nil || len(p.Written.Query) > most || len(reopened.Rings) != len(p.Rings) {
		t.Errorf("the link takes %d bytes, and has %d rings: %v", len(p.Written.Query), len(reopened.Rings), problems)
	}
}

func TestAQuestionWithNoRoomInTheLinkStaysInItsField(t *testing.T) {
	question, lists := strings.Repeat("𝄞", settings.MaxQuestion), ""
	for i := range 650 {
		lists += fmt.Sprintf("&%s=%d", []string{"ring", "tap"}[i%2], 1e17+int64(i))
	}
	for most, p := range map[int]*statetest.Page{8000: fullOfRings(), settings.MaxQuery: hiding(longNumbers + lists)} {
		expectToReopen(t, p.Do(With(Question.Type, question)), most)
		expectToReopen(t, p.Do(FinishTyping), most)
		if shown := Question.Shows(p.State); shown.Text != question || shown.Problem == nil {
			t.Errorf("the field has %+v", shown)
		}
		if p.Do(With(Question.Commit, "Why?")).Question != "Why?" {
			t.Error("a short question was refused")
		}
	}
}

func TestNoActionTakesTheLinkPastItsLimit(t *testing.T) {
	p := fullOfRings()
	p.Refusal = ""
	for range 6 {
		expectToReopen(t, p.Do(AddRule, word(strings.Repeat("𝄞", 32)), CloseEditor), 8000)
	}
	if p.Refusal == "" {
		t.Error("nothing was refused")
	}
}

func TestTextGoesWhenSomethingElseChangesItsSetting(t *testing.T) {
	p := after("", With(Columns.Commit, "x"), With(To.Commit, "y"), With(SetColumns, 12), With(SetColumns, 10))
	if cols, to := Columns.Shows(p.State), To.Shows(p.State); cols != (Typed{Text: "10"}) || to.Text != "y" {
		t.Errorf("Columns shows %+v, and To %+v", cols, to)
	}
}
