package code

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/state/statetest"
	"fizzbuzz/app/internal/ways"
	"fizzbuzz/app/ui/internal/widget"
)

func TestTryAnswersTheTextInItsField(t *testing.T) {
	none := settings.Maybe[int64]{}
	m := &Model{}
	p := statetest.Open("view=code&try=15", m.Update)
	for _, step := range []struct {
		finished bool
		text     string
		want     settings.Maybe[int64]
		scolds   bool
	}{
		{false, "", none, false},
		{false, "-", none, false},
		{false, "-1", settings.Some[int64](-1), false},
		{false, "-1e", none, false},
		{false, "-1e6", settings.Some[int64](-1e6), false},
		{true, "-1e6x", none, true},
		{false, "-1e6xy", none, false},
		{false, "12345", settings.Some[int64](12345), false},
		{true, "30", settings.Some[int64](30), false},
		{true, "", none, false},
	} {
		p.Do(func(s *state.State) { m.try(s, step.text, step.finished) })
		shown := m.tried(p.Settings)
		if shown.Text != step.text || (shown.Problem != nil) != step.scolds || p.Try != step.want {
			t.Errorf("%q shows %+v and tries %+v", step.text, shown, p.Try)
		}
	}
}

func TestTheLanguageSurvivesAHint(t *testing.T) {
	p := statetest.Open("view=code").Do(state.With(showSyntax, ways.Python), state.With(state.Show, settings.Check))
	p = statetest.Open(p.Query()).Do(state.With(state.ShowWay, ways.Build))
	if got := p.Query(); got != "view=code&way=build&syntax=python" {
		t.Errorf("got %s", got)
	}
}

func TestAClickerStepsThroughTheRange(t *testing.T) {
	for _, c := range []struct {
		query    string
		by, want int64
	}{
		{"", +1, 1}, {"", -1, 1}, {"try=20", +1, 21}, {"try=100", +1, 100}, {"try=1", -1, 1}, {"try=500", -1, 100},
		{"from=9&to=-9&step=3&try=0", +1, -3},
	} {
		m := &Model{typed: settings.Some(state.Typed{Text: "x"})}
		p := statetest.Open("view=code&"+c.query, m.Update).Do(state.With(m.stepNumber, c.by))
		if p.Try != settings.Some(c.want) || m.tried(p.Settings).Text != core.Numeral(c.want) {
			t.Errorf("?%s by %d: %v", c.query, c.by, p.Try)
		}
	}
}

func TestAnExplanationFollowsAWrongNumberAndGoesWithItsWay(t *testing.T) {
	for query, want := range map[string]int64{"": 15, "try=4": 15, "try=30": 30, "rule=4=A&rule=7=B": 28} {
		m := &Model{}
		p := statetest.Open("view=code&way=last&"+query, m.Update).Do(m.explainBug)
		if p.Try != settings.Some(want) || m.explained != ways.BothLast {
			t.Errorf("?%s follows %v", query, p.Try)
		}
		if p.Do(state.With(state.ShowWay, ways.Overwrite)); m.explained != "" {
			t.Error("the explanation outlives its way")
		}
	}
}

func TestThePageSaysWhatTheProgramCannotDo(t *testing.T) {
	const tooLarge = "from=10^17&to=10^18"
	for _, c := range []struct {
		query, text string
		want        bool
	}{
		{"rule=4=A&rule=6=B", "classic FizzBuzz", false},
		{"preset=whizz", "exactly two rules to be on, so this is classic FizzBuzz.", true},
		{"preset=whizz&way=digits", "classic FizzBuzz", false},
		{"rule=prime=A&rule=6=B&task=guess", "Your rules are a mystery", true},
		{"syntax=javascript&" + tooLarge, "JavaScript rounds", true},
		{"syntax=javascript&try=10^17", "JavaScript rounds", true},
		{"syntax=python&" + tooLarge, "JavaScript rounds", false},
		{"way=last&rule=11=A&rule=13=B", "the bug does not show in 1 to 100.", true},
		{"way=last&rule=11=A&rule=13=B", "gives wrong answers", false},
		{"way=last&syntax=python&try=15", "n is 15. Line 2: 15 % 3 is 0, so True. Line 3: the answer is Fizz.", true},
	} {
		scene := statetest.Open("view=code&" + c.query).Scene
		if html := app.HTMLString((&Model{}).view(scene, widget.Dispatch{})); strings.Contains(html, c.text) != c.want {
			t.Errorf("?%s has %q: %v", c.query, c.text, !c.want)
		}
	}
}
