package spotlight

import (
	"regexp"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/state/statetest"
	"fizzbuzz/app/ui/internal/widget"
)

func textOf(s state.Scene) string {
	html := app.HTMLString(spotlight(s, widget.Dispatch{}))
	return strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(html, " ")), " ")
}

func TestEachNumberComesBeforeItsAnswerAndReasons(t *testing.T) {
	p := statetest.Open("view=present&layout=spotlight&from=14")
	for _, want := range []string{
		`^14 \?$`, `^14 14 .*14 ÷ 3 leaves 2`, `^15 \?$`, `^15 FizzBuzz .*15 = 3 × 5.*15 = 5 × 3`,
	} {
		if got := textOf(p.Scene); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("got %q, want %s", got, want)
		}
		p.Do(state.RevealNext)
	}
}

func TestAMysterysReasonsNameNoDivisor(t *testing.T) {
	p := statetest.Open("view=present&layout=spotlight&rule=7=Pop&from=21&task=guess").Do(state.RevealNext)
	if got := textOf(p.Scene); !strings.HasPrefix(got, "21 Pop") || strings.Contains(got, "7") {
		t.Errorf("got %q", got)
	}
}
