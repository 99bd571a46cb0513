package settings_test

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

func pupilsLink(query string) string {
	s, _ := settings.FromQuery(query)
	return s.ForPupils().Query()
}

func TestAPupilsLinkIsOneTokenThatNoOtherNameChanges(t *testing.T) {
	link := pupilsLink("rule=7=Pop&task=guess&to=30")
	if !regexp.MustCompile(`^round=[\w-]+$`).MatchString(link) {
		t.Fatalf("got ?%s", link)
	}
	for _, more := range []string{
		"&known=1", "&solved=1", "&to=1", "&said=100", "&pupil=0", "&view=grid", "&lesson=threes", "&to=x",
		"&round=x", ".", ").", "。", "_", "-", "*", "%22%3E", ".&fbclid=1", "+",
	} {
		if s, problems := settings.FromQuery(link + more); s.Query() != link || problems != nil {
			t.Errorf("with %s, it opened as %+v: %v", more, s, problems)
		}
	}
	say.Offered["de"] = "Deutsch"
	if s, _ := settings.FromQuery("lang=de&" + link + "&theme=dark"); s.Query() != link+"&theme=dark&lang=de" {
		t.Errorf("got ?%s", s.Query())
	}
}

func TestAnyEditDamagesAToken(t *testing.T) {
	token := strings.TrimPrefix(pupilsLink("rule=7=Pop&task=guess&to=30"), "round=")
	for i := range token {
		for _, edited := range []string{
			token[:i], token[:i] + token[i+1:], token[:i] + "x" + token[i:], token[:i] + "A" + token[i+1:],
		} {
			s, problems := settings.FromQuery("round=" + edited + "&rule=7=Pop&view=grid")
			if edited != token && (len(problems) != 1 || !s.Damaged.OK || s.Query() != "round="+edited) {
				t.Fatalf("%s opened as ?%s: %v", edited, s.Query(), problems)
			}
		}
	}
}

func TestAPupilAlwaysGetsAFreshPuzzle(t *testing.T) {
	for _, query := range []string{
		"task=guess&off=2&known=1", "task=guess&known=1", "task=guess&known=1&known=2&view=play",
		"task=guess&probed=SA&guesses=3&solved=1&solved=2", "said=5&missed=BA", "task=colour&coloured=1&marks=EA",
	} {
		s, _ := settings.FromQuery(pupilsLink(query))
		if !reflect.DeepEqual(s.Progress, settings.Progress{}) ||
			s.Task() == settings.Guess && s.Unsolved() != s.Game.RulesOn() {
			t.Errorf("?%s gave the pupil %+v", query, s)
		}
	}
}

func TestNoLetterCanBeDeletedToReachTheTeachersPage(t *testing.T) {
	link := pupilsLink("")
	for i := range link {
		if s, _ := settings.FromQuery(link[:i] + link[i+1:]); !s.Pupil {
			t.Errorf("?%s is no pupil's page", link[:i]+link[i+1:])
		}
	}
}

func TestANameThatOnlyStartsLikeTheTokensIsIgnored(t *testing.T) {
	for _, other := range []string{"roundtrip_source=x", "roundtrip_source", "round_12345678abcdef12=1"} {
		if s, problems := settings.FromQuery("to=50&" + other); s.Query() != "to=50" || problems != nil {
			t.Errorf("with %s, it opened as ?%s: %v", other, s.Query(), problems)
		}
	}
}
