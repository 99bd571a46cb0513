package ui

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/lessons"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// speak puts a language's file in force, with numbers and lists that hold no words.
func speak(t *testing.T, code string) {
	file, err := os.ReadFile("../../web/languages/" + code + ".json")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { say.Current = say.English })
	say.Current = core.Language{Intl: core.Intl{
		Number: core.Numeral,
		Form:   func(int64) string { return "other" },
		List:   func(items []string, _ string) string { return strings.Join(items, ", ") },
	}}
	if err := json.Unmarshal(bytes.TrimPrefix(file, []byte("\ufeff")), &say.Current); err != nil {
		t.Fatal(err)
	}
}

const everyKind = "rule=4+mod+6+or+has+7+or+ends+00+or+prime=Fizz&rule=square+and+not+odd+and+over+1000=Buzz" +
	"&rule=factor+36+or+not+under+5+or+even=Whizz"

func everyScene() (all []*model) {
	for _, query := range []string{
		"n=15&only=1", everyKind + "&match=first&n=28&to=1e18", "task=guess&n=3", "round=x",
		"cols=0&n=500&step=1.000&to=1e19&words=2", "view=pattern&to=1e7&n=7", "big=1&match=first&preset=digits",
		"view=venn&rule=4=Fizz&rule=6=Buzz&rule=9=Whizz&rule=2=Bang&to=1e6",
		"view=venn&rule=factor+24=Fizz&rule=factor+36=Buzz", "view=present&shown=20&to=500&ring=3",
		"view=present&layout=venn&shown=5", "view=venn&big=1&rule=4=Fizz&rule=8=Buzz", "view=pattern&big=1&to=1e5",
		"view=present&layout=spotlight&shown=97&spell=1&" + everyKind,
		"view=play&to=2000&said=15&missed=AEA&wait=1", "pupil=1&preset=whizz&said=97&spell=1",
		"pupil=1&to=5&said=5&missed=BA", "view=play&big=1&to=5&said=5", "pupil=1&task=colour&coloured=2",
		"view=play&task=colour&preset=sevens&to=200&marks=BA&checked=1", "pupil=1&task=guess&solved=1&solved=2",
		"view=play&task=guess&probed=SA&guesses=1&guess=2=Fizz", "view=sheet&cols=50&sep=-&" + everyKind,
		"view=sheet&task=colour&to=300", "view=sheet&task=guess", "view=sheet&to=1e6", "view=code", "view=check",
		"words=0&n=15", "words=0&task=guess&n=3&to=4&view=sheet", "view=sheet&task=sort", "pupil=1&task=sort&said=3",
		"view=sheet&task=sort&to=200", "pupil=1&words=0&to=5&said=1&again=BA", "pupil=1&task=colour&slips=BA",
	} {
		all = append(all, after(query, state.ToggleFold), after(query, state.With(state.OpenDialog, state.Help)))
	}
	for dialog := state.Menu; dialog <= state.EndingMystery; dialog++ {
		all = append(all, after("to=1e9", state.With(state.OpenDialog, dialog)))
		all = append(all, after("view=present", state.With(state.OpenDialog, dialog)))
	}
	for _, lesson := range lessons.All {
		for i := range lesson.Steps(settings.Default().Names()) {
			step := fmt.Sprint("lesson=", lesson.Name, "&stage=", i+1)
			all = append(all, after(step), after(step+"&words=0"))
		}
	}
	offered := openTab("view=play").answer(1).model
	offered.Open("view=play", false)
	return append(all, offered, after(everyKind, state.With(state.EditRule, 0), typeValue("x"), state.CloseEditor))
}

// said lists the page's texts, spoken labels and tips, but for those that are marked as another language.
func (m *model) said() []string {
	said, foreign := []string{m.title()}, 0
	for token := range tokens(m.html()) {
		switch token := token.(type) {
		case xml.StartElement:
			if foreign > 0 || attribute(token, "lang") != "" {
				foreign++
			} else {
				said = append(said, attribute(token, "aria-label"), attribute(token, "title"))
			}
		case xml.EndElement:
			foreign = max(foreign-1, 0)
		case xml.CharData:
			if foreign == 0 {
				said = append(said, string(token))
			}
		}
	}
	return said
}

var (
	word = regexp.MustCompile(`[A-Za-zÀ-ÿœ]{2,}`)
	// sameInAll matches names, rules' words, files, commands, a link's names, and a phrase's gaps.
	sameInAll = regexp.MustCompile(`Fizz|Buzz|Whizz|Bang|Pop|Explorer|CSV|JSON|fizzbuzz serve --addr|` +
		`^\s*(cols|step|to|words):|\{\w+\}`)
)

func wordsIn(texts []string) (words []string) {
	for _, text := range texts {
		words = append(words, word.FindAllString(strings.ToLower(sameInAll.ReplaceAllString(text, " ")), -1)...)
	}
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

func TestNoScreenHasEnglishLeft(t *testing.T) {
	files, _ := filepath.Glob("../../web/languages/*.json")
	if len(files) < 2 {
		t.Fatal("no translation was found")
	}
	for _, file := range files {
		code := strings.TrimSuffix(filepath.Base(file), ".json")
		if code == english {
			continue
		}
		speak(t, code)
		texts := slices.AppendSeq(slices.Clone(say.Current.Numbers), maps.Values(say.Current.Sentences))
		for _, forms := range say.Current.Plurals {
			texts = slices.AppendSeq(texts, maps.Values(forms))
		}
		known := wordsIn(texts)
		for _, m := range everyScene() {
			for _, w := range wordsIn(m.said()) {
				if !slices.Contains(known, w) {
					t.Errorf("?%s: %q is not in %s.json", m.Written.Query, w, code)
				}
			}
		}
	}
}

func TestNumberWords(t *testing.T) {
	for code, want := range map[string]string{
		"en": "ninety-seven", "de": "siebenundneunzig", "es": "noventa y siete",
		"fr": "quatre-vingt-dix-sept", "ja": "九十七", "nl": "zevenennegentig",
	} {
		speak(t, code)
		for shown, want := range map[string]string{"97": want, "101": "101"} {
			m := after("view=present&layout=spotlight&to=200&spell=1&shown=" + shown)
			if got := m.texts("answer"); got != want {
				t.Errorf("%s: got %q, want %q", code, got, want)
			}
		}
	}
}

func TestTheProgrammingScreensStayEnglish(t *testing.T) {
	screens := func() (all []string) {
		for _, query := range []string{"view=code&way=bug&try=12345", "view=check&to=5000"} {
			m := after(query)
			all = append(all, parse(htmlOf(m.screen().View(m.Scene, widget.Dispatch{}))).String())
		}
		return all
	}
	english := screens()
	speak(t, "de")
	for i, german := range screens() {
		if german != english[i] {
			t.Error(firstDifference(english[i], german))
		}
	}
}

func TestDutchSchoolsHaveTheirOwnWordForSevens(t *testing.T) {
	speak(t, "nl")
	j := setOut(t, "preset=sevens")
	j.expect(j.label(7), "Buzz")
	j.choose(say.Text("Preset"), say.Text("Sevens: Buzz 7, or the digit"))
	j.expect(j.Written.Query, "rule=7+or+has+7%3Djuf")
	j.expectText("opens", "Juffen")
}
