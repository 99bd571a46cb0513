package ui

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// The walk uses the page's own controls and keys at random, with no browser, and runs the checks
// in walk_checks_test.go after every step. So a new button or key joins the walk by being on the page.

const fourRules = "rule=2=A&rule=3=B&rule=5=C&rule=7=D"

var walkStarts = []string{
	"to=30", "to=30&view=venn&" + fourRules, "view=pattern&to=40&big=1",
	"view=sheet&to=12", "view=code&way=last", "view=check&to=9",
	"view=present&to=30&shown=30&cover=3&cover=29&ring=12", "view=present&layout=venn&to=25&shown=25&cover=24",
	"view=present&to=130&shown=99", "big=1&to=12&marker=cover",
	"view=present&layout=spotlight&to=9", "view=present&layout=venn&task=guess&to=15&shown=9",
	"view=play&to=6", "view=play&task=colour&to=6", "view=play&task=guess&to=20",
	"view=play&task=sort&to=12&circle=2&circle=4&" + fourRules, "pupil=1&to=4", "pupil=1&task=guess&to=20",
	"lesson=threes", "lesson=threes&stage=7", "lesson=threes&stage=9", "lesson=multiples&stage=3", "lesson=sieve",
	"off=2&to=15&cols=7&view=present&big=1&lesson=threes&stage=1&ring=6", "cols=7&big=1&lesson=threes&stage=6",
	"view=present&layout=venn&task=guess&to=30", "lesson=threes&stage=5",
	"from=10^17&to=100000000000000019&view=sheet" + strings.Repeat("&ring=100000000000000001", 290),
}

// walkTexts are what is typed into any field.
var walkTexts = []string{"1", "2", "4", "6", "7", "8", "9", "12", "20", "-3", "2.5", ""}

// moves are the kinds of step. From each start there is a short walk for each kind, which
// takes half of its steps. So every kind meets every start, before other moves have led far away.
var moves = []func(*walk){
	(*walk).useAControl, (*walk).useTheScreen, (*walk).choosePreset, (*walk).pressAKey,
	(*walk).clickOn, (*walk).tapANumber, (*walk).goBackOrForward, (*walk).editAndEscape,
	fillIn(state.To), fillIn(state.From, state.Step, state.Columns, state.Question, state.Question),
}

const stepsOfAWalk = 6

// For other walks than the usual ones: RAPID_SEED=7 go test ./app/ui -run Walk
func TestAWalkThroughEveryScreen(t *testing.T) {
	for i, start := range walkStarts {
		synctest.Test(t, func(t *testing.T) { // Its clock stands still, so new mysteries are the same each time.
			random := randomFor(i)
			for _, favourite := range moves {
				w := &walk{T: t, browserTab: openTab(start), random: random, trail: []string{"open " + start}}
				for range stepsOfAWalk {
					pick(w, favourite, pick(w, moves...))(w)
				}
				w.expect(checkCells(w.Settings, parse(string(w.printout()))))
			}
		})
	}
}

// Rounds need longer walks, of a pupil's own moves, to be finished, left and taken up again.
func TestAWalkThroughRoundsInTwoTabs(t *testing.T) {
	playing := []func(*walk){
		(*walk).useTheScreen, (*walk).useTheScreen, (*walk).answerAFew, (*walk).answerAFew, (*walk).tapANumber,
		(*walk).pressAKey, (*walk).goBackOrForward, (*walk).scanAgain, (*walk).changeTab,
	}
	for i, start := range []string{
		"pupil=1&to=6", "view=play&to=6", "pupil=1&task=colour&to=4", "pupil=1&task=guess&to=20",
	} {
		synctest.Test(t, func(t *testing.T) {
			w := &walk{T: t, browserTab: openTab(start), random: randomFor(i), trail: []string{"open " + start}}
			w.storage.openTab(start)
			for range 150 {
				pick(w, playing...)(w)
			}
		})
	}
}

func randomFor(start int) *rand.Rand {
	seed := cmp.Or(os.Getenv("RAPID_SEED"), "15")
	return rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(seed))), uint64(start)))
}

type walk struct {
	*testing.T
	*browserTab
	random *rand.Rand
	trail  []string
}

func pick[T any](w *walk, choices ...T) T { return choices[w.random.IntN(len(choices))] }

// do takes one step, and checks the page.
func (w *walk) do(what string, step func()) {
	stored, wasAsking := w.storage.rounds, w.hasQuestion()
	step()
	w.trail = append(w.trail, fmt.Sprintf("%.40s -> ?%.200s", what, w.Written.Query))
	w.expect(checkPage(w.browserTab))
	if choseToDrop := wasAsking && what == "click Start again" || what == "click New mystery"; !choseToDrop {
		w.expect(checkNoAnswerIsDropped(stored, w.storage.rounds))
	}
}

func (w *walk) expect(err error) {
	if err != nil {
		w.Fatalf("%v\n%s", err, strings.Join(w.trail, "\n"))
	}
}

// useOneOf uses a random control among those that are wanted, and reports whether there was one.
func (w *walk) useOneOf(wanted func(control) bool) bool {
	controls := slices.DeleteFunc(w.controls(), func(c control) bool { return !wanted(c) })
	if len(controls) > 0 {
		w.use(pick(w, controls...))
	}
	return len(controls) > 0
}

func (w *walk) useAControl() {
	if !w.useOneOf(func(control) bool { return true }) {
		w.pressAKey()
	}
}

// useTheScreen leaves out the panel and the header, whose controls far outnumber a screen's own.
func (w *walk) useTheScreen() {
	w.useOneOf(func(c control) bool { return !c.isIn("panel") && !c.isIn("top") && !c.isIn("strip") })
}

// fillIn returns the move that types in one of some fields.
func fillIn(fields ...*state.Field) func(*walk) {
	return func(w *walk) {
		w.showSettings()
		name := pick(w, fields...).Name
		w.useOneOf(func(c control) bool { return c.field == name })
	}
}

func (w *walk) choosePreset() {
	w.showSettings()
	if w.useOneOf(func(c control) bool { return c.name == "Preset" }) {
		w.clickOn()
	}
}

// clickOn presses a clicker's forward button a few times, and checks the page after the last.
func (w *walk) clickOn() {
	presses := 1 + w.random.IntN(6)
	if w.Dialog == state.NoDialog {
		w.do(fmt.Sprint("PageDown × ", presses), func() {
			for range presses {
				w.press("PageDown")
			}
		})
	}
}

func (w *walk) showSettings() {
	if w.Big && !w.Unfolded && w.Dialog == state.NoDialog {
		w.do("R", func() { w.press("R") })
	}
}

func (c control) isIn(class string) bool { return slices.Contains(strings.Fields(c.within), class) }

// edits reports whether the control is in the editor, and leaves it open.
func (c control) edits() bool { return c.isIn("editor") && c.name != "Done" && c.name != "Remove" }

func (w *walk) use(c control) {
	switch {
	case c.click != nil:
		w.do("click "+c.name, c.click)
	case c.paste != nil:
		w.do("paste", func() { c.paste("") }) // Any text would differ from a reload, which empties the box.
	case c.board != nil:
		w.useBoard(c.board)
	case c.options != nil:
		option := pick(w, c.options...)
		w.do("choose "+option, func() { c.change(option, widget.Left) })
	default:
		if c.enter != nil {
			c.enter()
		}
		text := pick(w, walkTexts...)
		if c.field == state.Question.Name {
			text = strings.Repeat("𝄞", pick(w, 0, 3, settings.MaxQuestion, settings.MaxQuestion))
		}
		w.do("type in "+c.name+": "+text, func() { c.change(text, widget.Typing) })
		w.focus = c.field
		if pick(w, true, true, false) {
			w.do("Enter", func() { c.change(text, widget.Entered) })
		}
	}
}

func (w *walk) useBoard(board *widget.Board) {
	var numbers []int64
	for _, row := range board.Layout(w.Scene).Rows {
		for _, cell := range row.Cells {
			numbers = append(numbers, cell.N)
		}
	}
	if numbers == nil {
		return
	}
	from, to := pick(w, numbers...), pick(w, numbers...)
	if board.Drag == nil || board.Drag(w.Scene, from) == nil || pick(w, true, true, false) {
		w.do(fmt.Sprint("tap ", from), func() { board.Do.Act(state.With(board.Tap, from)) })
		return
	}
	change := board.Drag(w.Scene, from)
	w.do(fmt.Sprint("drag from ", from, " to ", to), func() {
		board.Do.Act(func(s *state.State) { change(s, from); change(s, to) })
	})
}

func (w *walk) tapANumber() {
	onBoard := w.useOneOf(func(c control) bool { return c.board != nil })
	if !onBoard && w.View.IsPicture() && w.View != settings.Spotlight && w.Dialog == state.NoDialog {
		n := w.Range.At(w.random.Int64N(w.Range.Len()))
		w.do(fmt.Sprint("tap ", n), func() { w.act(state.With(state.Tap, n)) })
	}
}

func (w *walk) pressAKey() {
	keys := []string{"Escape", "PageDown"}
	for _, command := range w.screen().Commands {
		if command.Action != nil && command.Keys != nil {
			keys = append(keys, string(command.Keys[0]))
		}
	}
	if key := pick(w, keys...); w.Dialog == state.NoDialog {
		w.do(key, func() { w.press(key) })
	}
}

func (w *walk) goBackOrForward() {
	by := pick(w, -1, -1, +1)
	w.do(fmt.Sprint("history ", by), func() { w.goBy(by) })
}

func (w *walk) hasQuestion() bool {
	return w.View == settings.Play && slices.ContainsFunc(w.controls(), func(c control) bool { return c.isIn("offer") })
}

// answerAFew gives some answers, right or wrong. Each that the page takes must be kept.
func (w *walk) answerAFew() {
	for range 3 {
		before := w.Play
		w.useOneOf(func(c control) bool { return c.isIn("controls") || c.isIn("reply") || c.board != nil })
		onPage := state.RoundOf(w.Settings)
		kept, _ := state.ReadRounds(w.storage.rounds).Find(onPage.Task)
		if onPage.IsBegun() && !reflect.DeepEqual(before, w.Play) && kept != onPage {
			w.expect(errors.New("the answer was not kept"))
		}
	}
}

// scanAgain opens the task's link from its start, as the next entry in the tab's history.
func (w *walk) scanAgain() {
	w.do("scan the code", func() {
		w.history = append(w.history[:w.at+1], state.RoundOf(w.Settings).Task)
		w.goBy(+1)
	})
}

func (w *walk) changeTab() {
	w.do("change tab", func() { w.browserTab = pick(w, w.storage.tabs...) })
}

// editAndEscape opens a rule or adds one, changes it a few times, and presses Escape.
func (w *walk) editAndEscape() {
	w.showSettings()
	if w.Panel.IsTyping() {
		return
	}
	before, link, entry := w.Settings, w.Written.Query, w.at
	w.useOneOf(func(c control) bool { return c.isIn("edit") || c.name == "Add a rule" })
	if !w.Panel.Editor.OK {
		return
	}
	for range 1 + w.random.IntN(3) {
		onlyNumbers := pick(w, true, true, false)
		w.useOneOf(func(c control) bool { return c.edits() && (!onlyNumbers || c.name == "Value 1"+state.ValueID) })
		w.expect(checkNumbersAfterEdit(before, w.Settings))
	}
	w.do("Escape", func() { w.press("Escape") })
	for _, query := range w.history[entry : w.at+1] {
		if query != link {
			w.expect(fmt.Errorf("an edit and Escape left ?%s in the history", query))
		}
	}
}
