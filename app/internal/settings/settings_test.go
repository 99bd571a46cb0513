package settings_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/arbitrary"
	"fizzbuzz/app/internal/settings"
)

func TestLinksRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := settings.Default()
		s.Game = arbitrary.Game(t, arbitrary.AllKinds, arbitrary.AwkwardWords...)
		s.Range = arbitrary.Range(t, 1e15)
		s.SetMystery(true)
		for _, i := range core.Matches(rapid.Byte().Draw(t, "known")).Rules() {
			s.Reveal(i)
		}
		s.View = rapid.SampledFrom(settings.Pictures[:3]).Draw(t, "view")
		s.Big, s.Cards.Dealt = true, true
		s.Top = rapid.Int64Range(0, s.Range.Len()-1).Draw(t, "top")
		s.Cards.Shown, s.Cards.Tapped = s.Top+1, []int64{s.Range.At(s.Top)}
		s.Marked = settings.Some(s.Range.From)
		if got, problems := settings.FromQuery(s.Query()); problems != nil || !reflect.DeepEqual(got, s) {
			t.Fatalf("?%s: %v\n got %+v\nwant %+v", s.Query(), problems, got, s)
		}
	})
}

func TestTheLongestLinkFits(t *testing.T) {
	long := "not ends " + strings.Repeat("1", 19)
	rule, _ := core.ParseRule(strings.Repeat(long+" and ", 3) + long + "=" + strings.Repeat("𝄞", core.MaxWord))
	s := settings.Default()
	s.Game.Rules = nil
	for range core.MaxRules {
		s.Game.Rules = append(s.Game.Rules, rule)
	}
	s.Range = core.Range{From: -core.Limit, To: core.Limit, Step: 1}
	s.Cards = settings.Cards{Dealt: true, Shown: s.Range.Len()}
	for i := range int64(settings.MaxListed) {
		s.Cards.Tapped = append(s.Cards.Tapped, s.Range.At(i))
	}
	if _, problems := settings.FromQuery(s.Query()); problems != nil {
		t.Error(problems)
	}
}

func TestABadValueIsNamedAndTheRestIsKept(t *testing.T) {
	for query, want := range map[string][2]string{
		"to=ten&from=5":                    {`to: "ten" is not a whole number`, "from=5"},
		"cols=0&to=7":                      {`cols: "0" will not do; use a whole number from 1 to 100`, "to=7"},
		"step=-1":                          {"from 1 to 10^18", ""},
		"step=1e19":                        {"from 1 to 10^18", ""},
		"to=1%":                            {`"1%"`, ""},
		"view=3d&match=first":              {`view: "3d" is unknown; use grid, pattern`, "match=first"},
		"preset=x":                         {"dojo or raindrops", ""},
		"off=3":                            {"from 1 to 2", ""},
		"sep=%0A":                          {"control character", ""},
		"n=200":                            {"200 is not in 1 to 100; the nearest is 100", ""},
		"rule=0=A&rule=2=B&rule=7=C&off=2": {`rule "0=A": 0 cannot be a divisor`, "rule=2%3DB&rule=7%3DC&off=1"},
		"mystery=lv-ZlWM":                  {"damaged", ""},
		strings.Repeat("rule=2=A&", 9):     {"at most 8 rules", strings.Repeat("&rule=2%3DA", 8)[1:]},
		strings.Repeat("to=1&", 4000):      {"the limit is 16 KiB", ""},
		"lesson=multiples&theme=x":         {`theme: "x" is unknown`, "big=1&lesson=multiples&stage=1"},
		"lesson=multiples&stage=7":         {"from 1 to 6", "big=1&lesson=multiples&stage=1"},
		"lesson=threes&stage=2&preset=x":   {"dojo or raindrops", "off=2&big=1&lesson=threes&stage=2"},
		"lesson=threes&stage=2&rule=0=A":   {"0 cannot be a divisor", "off=2&big=1&lesson=threes&stage=2"},
	} {
		s, problems := settings.FromQuery(query)
		if len(problems) != 1 || !strings.Contains(problems[0].Error(), want[0]) || s.Query() != want[1] {
			t.Errorf("?%.40s: %v, leaving ?%s; want %q", query, problems, s.Query(), want)
		}
	}
}

func TestAMysteryLinkSpellsNothingOut(t *testing.T) {
	s, _ := settings.FromQuery("preset=sevens")
	s.SetMystery(true)
	values, _ := settings.SplitQuery(s.Query())
	if len(values) != 1 || strings.Contains(values["mystery"][0], "has") {
		t.Errorf("got %v", values)
	}
}

func FuzzFromQuery(f *testing.F) {
	f.Add("rule=4%3DTick&rule=has+6=Tock&off=2&to=1e3&n=12&tap=3&shown=2&only=1&circle=2")
	f.Add("preset=digits&view=code&way=bug&try=-1&sep=%2C")
	f.Add("to=150&pupil=1&shuffle=15&again=FA&said=1&missed=BA&wait=1&page=2&coloured=1&task=guess&guess=7%3Dx")
	f.Add(pupilsLink("rule=7=Pop&task=guess&to=30") + "&theme=dark")
	f.Fuzz(func(t *testing.T, query string) {
		s, _ := settings.FromQuery(query)
		if s.Damaged.OK {
			return
		}
		again, problems := settings.FromQuery(s.Query())
		err := errors.Join(s.Game.Validate(), s.Range.Validate(), errors.Join(problems...))
		if err != nil || !reflect.DeepEqual(again, s) {
			t.Errorf("?%s became ?%s, then ?%s: %v", query, s.Query(), again.Query(), err)
		}
	})
}

func TestLinksAsMessagesLeaveThem(t *testing.T) {
	clean := pupilsLink("to=30&task=colour")
	for _, query := range []string{
		"to=30&task=colour&pupil=1.", "to=30&pupil=1)&task=colour", "to=30&task=colour&pupil=", clean + ").",
		"to=30&amp;task=colour&amp;amp;pupil=1", "TO=30&amp%3BTask=colour&Pupil=yes&view=grid",
	} {
		if s, problems := settings.FromQuery(query); s.Query() != clean || problems != nil {
			t.Errorf("?%s opened as ?%s: %v", query, s.Query(), problems)
		}
	}
	if s, _ := settings.FromQuery("pupil=0&rule=3=Pop!"); s.Query() != "rule=3%3DPop%21" {
		t.Errorf("got ?%s", s.Query())
	}
}
