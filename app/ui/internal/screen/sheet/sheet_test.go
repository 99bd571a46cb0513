package sheet

import (
	"regexp"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state/statetest"
	"fizzbuzz/app/ui/internal/widget"
)

func TestOnlyThePrintedKeyNamesTheRulesToFind(t *testing.T) {
	onPaper := regexp.MustCompile(`(?s)<span class="on-paper">.*?</span>`)
	for _, known := range []string{"", "&known=1", "&known=1&known=2", "&words=0", "&words=0&known=1"} {
		p := statetest.Open("view=sheet&rule=7=Pop&rule=4=Zip&task=guess" + known)
		sheet := app.HTMLString(view(p.Scene, widget.Dispatch{}))
		worksheet, key, _ := strings.Cut(strings.ReplaceAll(sheet, "Multiples of", "multiple of"), "Answer key: ")
		if strings.Contains(worksheet, "multiple of") || strings.Count(worksheet, "answer-line") != 2 {
			t.Errorf("%s: the worksheet names a rule, or lacks a line for one", known)
		}
		preview := onPaper.ReplaceAllString(key, "")
		if strings.Count(key, "multiple of") != 2 || strings.Contains(preview, "multiple of") {
			t.Errorf("%s: the key must name both rules, and only on paper", known)
		}
	}
}

func TestAUsersWordsStayTextInTheBoxes(t *testing.T) {
	for _, task := range settings.Tasks {
		p := statetest.Open(`rule=1="><img>&rule=2=<b>&sep=<i>&to=2&task=` + string(task))
		rows := string(boxRows(p.Settings, boxesFor(p.Settings), answerKey) + sorting(p.Settings, answerKey))
		if regexp.MustCompile(`<(img|b|i)>`).MatchString(rows) || !strings.Contains(rows, "&#34;&gt;&lt;img&gt;") {
			t.Errorf("%s: %s", task, rows)
		}
	}
}
