package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/lessons"
	"fizzbuzz/app/internal/say"
)

// languages reads the site's files, but for the English one.
func languages(t testing.TB) map[string]core.Language {
	all := map[string]core.Language{}
	for name, content := range must(builtSite())(t) {
		if code, _, _ := strings.Cut(name, "."); isLanguageFile(name) && code != "en" {
			var language core.Language
			if err := json.Unmarshal(content, &language); err != nil {
				t.Fatal(err)
			}
			all[code] = language
		}
	}
	return all
}

// scene is a link, and the English names of what is clicked there.
type scene struct {
	query  string
	clicks []say.Phrase
}

const everyKind = "rule=4+mod+6+or+has+7+or+ends+00+or+prime=Fizz&rule=square+and+not+odd+and+over+1000=Buzz" +
	"&rule=factor+36+or+not+under+5+or+even=Whizz"

func scenes() []scene {
	all := []scene{
		{"n=15&only=1", []say.Phrase{"More controls"}},
		{everyKind + "&match=first&n=28&to=1e18", []say.Phrase{"More controls"}},
		{"rule=not+4+mod+6=Fizz", []say.Phrase{"Edit {word}"}},
		{"", []say.Phrase{"Edit {word}"}},
		{"", []say.Phrase{"Edit {word}", "Add a condition"}},
		{"task=guess&n=3", []say.Phrase{"More controls"}},
		{"cols=0&n=500&step=1.000&to=1e19&words=2", nil},
		{"view=pattern&to=1e7&n=7", nil},
		{"view=venn&rule=4=Fizz&rule=6=Buzz&rule=9=Whizz&rule=2=Bang&to=1e6", nil},
		{"view=venn&rule=factor+24=Fizz&rule=factor+36=Buzz", nil},
		{"view=present&layout=venn&shown=20&rule=4=Fizz&rule=8=Buzz", nil},
		{"view=present&layout=venn&shown=100&rule=4=Fizz&rule=8=Buzz", nil},
		{"view=present&shown=20&to=500", []say.Phrase{"Settings"}},
		{"view=present&layout=spotlight&shown=97&spell=1&" + everyKind, nil},
		{"view=present&layout=spotlight&shown=97&spell=1", []say.Phrase{"Menu"}},
		{"view=play&to=2000&said=15&missed=AEA&wait=1", nil},
		{"pupil=1&preset=whizz&said=97&spell=1", nil},
		{"pupil=1&to=5&said=5&missed=BA", nil},
		{"view=play&big=1&to=5&said=5", nil},
		{"view=play&task=colour&preset=sevens&to=200", []say.Phrase{"3", "Check"}},
		{"pupil=1&task=colour&coloured=2", nil},
		{"view=play&task=guess", []say.Phrase{"15", "Guess"}},
		{"view=play&task=guess", []say.Phrase{"Say it"}},
		{"pupil=1&task=guess&solved=1&solved=2", nil},
		{"view=sheet&cols=50&sep=-&" + everyKind, nil},
		{"view=sheet&task=colour&to=300", nil},
		{"view=sheet&task=guess", nil},
		{"view=sheet&to=1e6", nil},
		{"view=sheet&task=sort&words=0&" + everyKind, nil},
		{"words=0&n=28&" + everyKind, []say.Phrase{"More controls"}},
		{"pupil=1&words=0&said=9&" + everyKind, nil},
		{"pupil=1&words=0&task=sort&said=15&missed=AEA&wait=1&question=" + strings.Repeat("Why+not?+", 22), nil},
		{"lesson=threes&stage=9", nil},
		{"view=code", nil},
		{"view=check", []say.Phrase{"Menu", "Help"}},
		{"big=1&match=first&preset=digits", nil},
		{"to=20", []say.Phrase{"Share"}},
		{"to=1e9", []say.Phrase{"Menu", "Download"}},
		{"view=present", []say.Phrase{"Menu", "Help"}},
		{"view=present", []say.Phrase{"Menu", "Things to try"}},
	}
	for _, lesson := range lessons.All {
		all = append(all, scene{"stage=4&lesson=" + string(lesson.Name), nil})
	}
	return all
}

func TestNoTextIsCutOffInAnyLanguage(t *testing.T) {
	t.Parallel()
	for code, language := range languages(t) {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			p := visit(t, "?lang="+code)
			for _, s := range scenes() {
				p.resize(projector)
				p.goTo("?" + s.query)
				for _, name := range s.clicks {
					if translated := language.Sentences[name]; translated != "" {
						name = say.Phrase(strings.Replace(translated, "{word}", "Fizz", 1))
					}
					p.until(named(string(name)))
					p.js(named(string(name)) + ".click()")
				}
				for _, room := range []size{projector, smallPhone} {
					p.resize(room)
					p.expect(pageLanguage+" + user.cutOff()", code)
				}
			}
		})
	}
}

func TestTheBarIsOneRowInEveryLanguage(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.resize(projector)
	for _, code := range []string{"en", "de", "es", "fr", "ja", "nl"} {
		p.open("?view=present&lang=" + code)
		p.expect(`new Set(user.some(".bar button").map((e) => e.offsetTop + " " + e.offsetHeight)).size`, "1")
	}
}

func TestATranslatedSheetKeepsToItsPages(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for code := range languages(t) {
		p.open("?lang=" + code)
		for _, task := range []string{"say", "sort", "colour", "guess"} {
			p.goTo("?view=sheet&preset=digits&task=" + task)
			if got := p.pages(chromedp.PDFPaper(chromedp.PaperLetter)); got != 2 { // Letter is shorter than A4.
				t.Errorf("%s in %s takes %d pages", task, code, got)
			}
		}
	}
}
