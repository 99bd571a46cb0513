package ui

import (
	"testing"

	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

func TestShareAndDownloadWaitForAFieldWithAFault(t *testing.T) {
	for _, path := range [][]string{{"Share"}, {"Menu", "Download"}} {
		for text, opens := range map[string]bool{"2.5": false, "25": true} {
			tab := openTab("")
			for _, c := range tab.controls() {
				if c.field == state.To.Name && c.change != nil {
					c.change(text, widget.Typing)
				}
			}
			for _, name := range path {
				tab.click(name)
			}
			if (tab.Dialog != state.NoDialog) != opens {
				t.Errorf("after %q, %v leaves dialog %v", text, path, tab.Dialog)
			}
		}
	}
}

func TestAQuestionCannotTurnTheTabsTitleAround(t *testing.T) {
	if got := after("question=a%E2%80%AEbc%E2%80%A8d").title(); got != "a bc d · FizzBuzz Explorer" {
		t.Errorf("got %q", got)
	}
}
