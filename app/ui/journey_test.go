package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// A journey does a user's whole job with the page's own controls. Whatever needs a real browser is in app/e2e.
type journey struct {
	*testing.T
	*browserTab
}

func setOut(t *testing.T, query string) journey { return journey{t, openTab(query)} }

func (j journey) clicks(names ...string) {
	for _, name := range names {
		j.click(name)
	}
}

// fill types in the field whose label starts with name, or that is for the setting of that name.
func (j journey) fill(name, text string, edits ...widget.Edit) {
	j.Helper()
	isField := func(c control) bool {
		return c.change != nil && (strings.HasPrefix(c.name, name) || c.name == "field-"+name)
	}
	for _, edit := range append([]widget.Edit{widget.Typing}, edits...) {
		j.find(name, isField).change(text, edit)
	}
}

// edit opens the editor of the rule at an index.
func (j journey) edit(i int) {
	slices.DeleteFunc(j.controls(), func(c control) bool { return !c.isIn("edit") })[i].click()
}

// tap taps numbers on the board, if the screen has one, or else in the scrolling grid.
func (j journey) tap(numbers ...int64) {
	for _, n := range numbers {
		tap := func() { j.act(state.With(state.Tap, n)) }
		for _, c := range j.controls() {
			if c.board != nil {
				tap = func() { c.board.Do.Act(state.With(c.board.Tap, n)) }
			}
		}
		tap()
	}
}

func (j journey) next(times int) {
	for range times {
		j.press("PageDown")
	}
}

// values lists an attribute of every element that has it, and is inside one with a label if that is given.
func (j journey) values(attribute, within string) (all []string) {
	isLabelled := func(n *node) bool { return n.attributes["aria-label"] == within }
	for _, n := range parse(j.html()).all() {
		if value, has := n.attributes[attribute]; has && (within == "" || n.closest(isLabelled) != nil) {
			all = append(all, value)
		}
	}
	return all
}

func (j journey) answers() string { return strings.Join(j.values("data-label", ""), ",") }

func (j journey) lastAnswers(count int) string {
	all := j.values("data-label", "")
	return strings.Join(all[max(len(all)-count, 0):], ",")
}

func (j journey) region(name string) string { return strings.Join(j.values("data-n", name), ",") }

func (j journey) count(class string) (count int) {
	for _, n := range parse(j.html()).all() {
		if n.has(class) {
			count++
		}
	}
	return count
}

func (j journey) expect(got any, want string) {
	j.Helper()
	if fmt.Sprint(got) != want {
		j.Fatalf("?%s\n got %v\nwant %s", j.Written.Query, got, want)
	}
}

func (j journey) expectText(class, part string) {
	j.Helper()
	if got := j.texts(class); !strings.Contains(got, part) {
		j.Fatalf("?%s: .%s has no %q in %q", j.Written.Query, class, part, got)
	}
}

// rulesShown finds anything that would give a mystery away.
func (j journey) rulesShown() string {
	return regexp.MustCompile(`multiple of|×|÷|repeats|rule=`).FindString(j.title() + j.Written.Query + j.html())
}

func (j journey) presses(keys ...string) {
	for _, key := range keys {
		j.press(key)
	}
}

// find returns the first control that passes a test.
func (j journey) find(what string, wanted func(control) bool) control {
	j.Helper()
	controls := j.controls()
	at := slices.IndexFunc(controls, wanted)
	if at < 0 {
		j.Fatalf("?%s has no %s", j.Written.Query, what)
	}
	return controls[at]
}

// clickIn presses a button inside an element with a class, where others have the same name.
func (j journey) clickIn(class, name string) {
	j.Helper()
	j.find(name, func(c control) bool { return c.name == name && c.isIn(class) }).click()
}

// follow clicks the link in Things to try that has a title.
func (j journey) follow(title string) {
	j.Helper()
	j.find(title, func(c control) bool { return strings.HasPrefix(c.name, title) }).click()
}

// choose picks the line of a menu that has some text.
func (j journey) choose(name, line string) {
	j.Helper()
	menu := j.find(name, func(c control) bool { return strings.HasPrefix(c.name, name) && c.options != nil })
	for _, option := range j.labelled(name).children {
		if option.text() == line {
			menu.change(option.attributes["value"], widget.Left)
			return
		}
	}
	j.Fatalf("%s does not offer %s", name, line)
}

// paste puts a program's output in Check's box.
func (j journey) paste(text string) {
	j.Helper()
	j.find("box", func(c control) bool { return c.paste != nil }).paste(text)
}

// reload opens the address again, with only what the browser has stored.
func (j journey) reload() { *j.browserTab = *j.storage.openTab(j.Written.Query) }

// link returns the query of the link that the page offers to copy.
func (j journey) link() string {
	return strings.TrimPrefix(j.labelled("Link").attributes["value"], "?")
}

// element returns the first element with some value in an attribute.
func (j journey) element(attribute, value string) *node {
	j.Helper()
	nodes := parse(j.html()).all()
	at := slices.IndexFunc(nodes, func(n *node) bool { return n.attributes[attribute] == value })
	if at < 0 {
		j.Fatalf("?%s has no element whose %s is %s", j.Written.Query, attribute, value)
	}
	return nodes[at]
}

func (j journey) labelled(name string) *node { return j.element("aria-label", name) }
func (j journey) cell(n int64) *node         { return j.element("data-n", core.Numeral(n)) }
func (j journey) label(n int64) string       { return j.cell(n).attributes["data-label"] }

// seenIn returns the text of a cell, without what is only for screen readers.
func (j journey) seenIn(n int64) (text string) {
	for _, part := range j.cell(n).all() {
		if part.attributes == nil && !part.isIn("unseen") {
			text += part.name
		}
	}
	return text
}

// numbersWith lists the numbers of the cells whose attribute has one of some values.
func (j journey) numbersWith(attribute string, values ...string) string {
	var numbers []string
	for _, n := range parse(j.html()).all() {
		if n.has("cell") && slices.Contains(values, n.attributes[attribute]) {
			numbers = append(numbers, n.attributes["data-n"])
		}
	}
	return strings.Join(numbers, ",")
}

func (j journey) asked() string   { return strings.Join(j.values("data-ask", ""), ",") }
func (j journey) verdict() string { return strings.Join(j.values("data-right", ""), ",") }

// firstTry gives each row's score, and then the numbers that were missed.
func (j journey) firstTry() string {
	scores, totals := j.values("data-found", ""), j.values("data-of", "")
	for i, total := range totals {
		scores[i] += "/" + total
	}
	return strings.Join(scores, ",") + " " + j.numbersWith("data-slip", "wrong")
}

// headings lists the headings inside an element with a class, with "|" between them.
func (j journey) headings(class string) string {
	var texts []string
	for _, n := range parse(j.html()).all() {
		if (n.name == "h2" || n.name == "h3") && n.isIn(class) {
			texts = append(texts, n.text())
		}
	}
	return strings.Join(texts, "|")
}

func (j journey) expectAlert(part string) {
	j.Helper()
	if got := j.element("role", "alert").text(); !strings.Contains(got, part) {
		j.Fatalf("?%s: the alert has no %q in %q", j.Written.Query, part, got)
	}
}
