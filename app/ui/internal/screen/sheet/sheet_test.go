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
	condition := regexp.MustCompile(`(?i)<p>.{0,60}?multiples? of`)
	for _, known := range []string{"", "&known=1", "&known=1&known=2", "&words=0", "&words=0&known=1"} {
		p := statetest.Open("view=sheet&rule=7=Pop&rule=4=Zip&task=guess" + known)
		worksheet, key, _ := strings.Cut(string(onPaper(p.Settings)), "Answer key: ")
		if strings.Contains(worksheet, "ultiple") || strings.Count(worksheet, "answer-line") != 2 {
			t.Errorf("%s: the worksheet names a rule, or lacks a line for one", known)
		}
		preview := app.HTMLString(view(p.Scene, widget.Dispatch{}))
		if len(condition.FindAllString(key, -1)) != 2 || strings.Contains(preview, "ultiple") {
			t.Errorf("%s: the key must name both rules, and only on paper", known)
		}
	}
}

func TestAUsersWordsStayText(t *testing.T) {
	for _, task := range settings.Tasks {
		p := statetest.Open(`rule=1="><img>&rule=2=<b>&sep=<i>&question=<b>&to=2&task=` + string(task))
		pages := string(onPaper(p.Settings))
		if regexp.MustCompile(`<(img|b|i)>`).MatchString(pages) || !strings.Contains(pages, "&#34;&gt;&lt;img&gt;") {
			t.Errorf("%s: %s", task, pages)
		}
	}
}
