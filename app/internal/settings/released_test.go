package settings_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// seen is what a user finds on opening a link.
type seen struct {
	Canonical string // the query as the page writes it
	View      string
	Range     string
	Rules     string // as the panel words them
	Labels    string // of the first 15 numbers
	Revealed  string // in the present view, among the first 100 numbers
}

func see(s settings.Settings) seen {
	var rules, labels, revealed []string
	for i, rule := range s.Game.Rules {
		text := rule.Word + " " + say.Current.Describe(s.Game.Rules[i])
		if rule.Off {
			text += " (off)"
		}
		rules = append(rules, text)
	}
	for n := range s.Range.Slice(0, 15).All() {
		labels = append(labels, s.Game.Label(n))
	}
	for i := range min(s.Range.Len(), 100) {
		if s.Cards.Dealt && s.IsFaceUp(i) {
			revealed = append(revealed, fmt.Sprint(s.Range.At(i)))
		}
	}
	view := string(s.View)
	if s.Cards.Dealt {
		view = "present"
	}
	return seen{
		Canonical: s.Query(), View: view, Range: s.Range.String(),
		Rules: strings.Join(rules, "; "), Labels: strings.Join(labels, ","), Revealed: strings.Join(revealed, ","),
	}
}

// TestReleasedLinks holds the promise that a stored link opens whole. Add to
// the fixture when a name is added; never change a link that is in it.
func TestReleasedLinks(t *testing.T) {
	say.Offered["de"] = "Deutsch"
	data, err := os.ReadFile("testdata/links.json")
	if err != nil {
		t.Fatal(err)
	}
	var links []struct {
		Query string
		seen
	}
	err = json.Unmarshal(data, &links)
	if err != nil {
		t.Fatal(err)
	}
	used := map[settings.Name]bool{}
	for _, link := range links {
		s, problems := settings.FromQuery(link.Query)
		if got := see(s); problems != nil || got != link.seen {
			t.Errorf("?%s: %v\n got %+v\nwant %+v", link.Query, problems, got, link.seen)
		}
		values, _ := settings.SplitQuery(link.Query)
		for name := range values {
			used[name] = true
		}
	}
	for _, entry := range append(settings.Entries, settings.Entry{Name: settings.Round}) {
		if !used[entry.Name] {
			t.Errorf("no link in the fixture uses %s", entry.Name)
		}
	}
}
