package widget

import (
	"strings"
	"testing"

	"fizzbuzz/app/core"
)

func TestEveryPresetTitleNamesItsRules(t *testing.T) {
	for _, preset := range core.Presets() {
		if names := Presets[preset.Name]; !strings.HasPrefix(string(names.Title), string(names.Name)+": ") {
			t.Errorf("%q does not begin with %q", names.Title, names.Name)
		}
		for _, rule := range preset.Game.Rules {
			title := string(Presets[preset.Name].Title)
			if want := rule.Word + " " + rule.Conditions[0].Value(); !strings.Contains(title, want) {
				t.Errorf("%s: %q lacks %q", preset.Name, title, want)
			}
		}
	}
}
