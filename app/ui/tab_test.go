package ui

import (
	"maps"
	"reflect"
	"slices"
	"unsafe"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/widget"
)

// browserTab plays the browser's part around a model: it keeps the history, runs the jobs and measures the stage.
type browserTab struct {
	*model
	storage  *storage
	previous settings.Settings // as they were before the last action
	history  []string
	at       int           // the current entry of the history
	focus    settings.Name // the field that was last typed in
}

// storage is what the tabs of one browser share.
type storage struct {
	rounds string
	tabs   []*browserTab
}

// openTab opens a link in a browser of its own.
func openTab(query string) *browserTab { return new(storage).openTab(query) }

func (s *storage) openTab(query string) *browserTab {
	t := &browserTab{model: &model{}, storage: s, history: []string{query}}
	s.tabs = append(s.tabs, t)
	t.Rounds = state.ReadRounds(s.rounds)
	t.run(t.Open(query, false))
	return t
}

// store writes the rounds, and tells the other tabs.
func (s *storage) store(from *browserTab) {
	s.rounds = from.Rounds.String()
	for _, tab := range s.tabs {
		if tab != from {
			tab.apply(func(other *state.State) { other.Rounds = state.ReadRounds(s.rounds) })
		}
	}
}

func (t *browserTab) apply(action state.Action) {
	t.previous = t.Settings
	t.run(t.Apply(action))
}

func (t *browserTab) act(action state.Action) {
	t.focus = ""
	for _, step := range t.steps(action) {
		t.apply(step)
	}
}

func (t *browserTab) run(effects state.Effects) {
	if effects.NewStep {
		t.at++
		t.history = append(t.history[:t.at], "")
	}
	t.history[t.at] = t.Written.Query
	if effects.StoreRounds {
		t.storage.store(t)
	}
	for _, name := range slices.Sorted(maps.Keys(effects.Jobs)) {
		if work := effects.Jobs[name]; work != nil && name != fetchingLanguage && name != "download" {
			t.finish(work)
		}
	}
	if t.Stage.W == 0 {
		t.run(t.Apply(state.With(state.Resize, geometry.Size{W: 1000, H: 680})))
	}
}

// finish runs a job to its end. A user would cancel a count or a search that takes long, and so does this.
func (t *browserTab) finish(work state.Work) {
	const patience = 150
	calls := 0
	result := work(state.Job{Report: func(state.Action) {}, CarryOn: func() bool { calls++; return calls < patience }})
	switch {
	case calls < patience:
		t.apply(result)
	case t.Search.OK:
		t.apply(state.CancelSearch)
	default:
		t.apply(state.ToggleCounting)
	}
}

// goBy goes back or forward in the history, as far as it reaches.
func (t *browserTab) goBy(entries int) {
	if to := t.at + entries; 0 <= to && to < len(t.history) {
		t.at = to
		t.run(t.Open(t.history[to], true))
	}
}

func (t *browserTab) press(key string) {
	if undo := t.undoTyping(t.focus); key == "Escape" && undo != nil {
		t.apply(undo)
		return
	}
	for _, command := range t.screen().Commands {
		if command.Action != nil && slices.Contains(command.Keys, say.Phrase(key)) {
			t.act(command.Action)
			return
		}
	}
}

// control is something on the page that can be used.
type control struct {
	name    string
	within  string // the classes of the elements around it, and its own
	field   settings.Name
	enter   func() // what the page does when the focus comes to it
	click   func()
	change  widget.Changed
	paste   func(text string)
	options []string // of a menu
	board   *widget.Board
}

// controls renders the page, and lists its controls with the handlers that go-app would call.
// While a dialog is open, only its controls can be used.
func (t *browserTab) controls() (all []control) {
	root := t.view(widget.Dispatch{Act: t.act, Apply: t.apply})
	var visit func(part app.UI, c control)
	visit = func(part app.UI, c control) {
		fields := reflect.ValueOf(part).Elem()
		if board, ok := part.(*widget.Board); ok && board.Tap != nil {
			all = append(all, control{name: "board", board: board})
		} else if dialog, ok := part.(*widget.Dialog); ok {
			all = nil
			visit(dialog.Content(), c)
			all = append(all, control{name: "Close", click: func() { t.act(state.With(state.OpenDialog, 0)) }})
		} else if changed := fields.FieldByName("Changed"); changed.IsValid() {
			input := elementOf(part.(app.Composer).Render())
			c.name = input.attributes["aria-label"] + input.attributes["id"]
			c.change = changed.Interface().(widget.Changed)
			for _, option := range input.children {
				c.options = append(c.options, elementOf(option).attributes["value"])
			}
			all = append(all, c)
		} else if header, ok := part.(*header); ok {
			visit(header.Render(), c)
		} else if fields.FieldByName("htmlElement").IsValid() {
			e := elementOf(part)
			c.within += " " + e.attributes["class"]
			if name := e.attributes["data-field"]; name != "" {
				c.field, c.enter = settings.Name(name), e.handler("focusin", app.Null())
			}
			if e.attributes["id"] == "output" {
				paste := func(text string) { e.handler("input", holding{app.Null(), text})() }
				all = append(all, control{name: "output", paste: paste})
			}
			if click := e.handler("click", app.Null()); click != nil && e.attributes["disabled"] != "true" {
				name := e.attributes["aria-label"]
				if name == "" {
					name = parse(htmlOf(part)).text()
				}
				all = append(all, control{name: name, within: c.within, click: click})
			}
			for _, child := range e.children {
				visit(child, c)
			}
		}
	}
	visit(root, control{})
	return all
}

// goAppElement is what go-app keeps of an element. It exports none of it.
type goAppElement struct {
	attributes map[string]string
	children   []app.UI
	handlers   reflect.Value
}

func elementOf(part app.UI) goAppElement {
	fields := reflect.ValueOf(part).Elem().FieldByName("htmlElement")
	return goAppElement{
		attributes: *(*map[string]string)(addressOf(fields, "attributes")),
		children:   *(*[]app.UI)(addressOf(fields, "children")),
		handlers:   readable(fields, "eventHandlers"),
	}
}

func addressOf(fields reflect.Value, name string) unsafe.Pointer {
	return fields.FieldByName(name).Addr().UnsafePointer()
}

func readable(fields reflect.Value, name string) reflect.Value {
	return reflect.NewAt(fields.FieldByName(name).Type(), addressOf(fields, name)).Elem()
}

// handler returns a function that sends the element an event, or nil if it has no handler for that.
func (e goAppElement) handler(event string, detail app.Value) func() {
	found := e.handlers.MapIndex(reflect.ValueOf(event))
	if !found.IsValid() {
		return nil
	}
	copied := reflect.New(found.Type()).Elem()
	copied.Set(found)
	handle := readable(copied, "goHandler").Interface().(app.EventHandler)
	return func() { handle(app.Context{}, app.Event{Value: detail}) }
}

// holding stands in for an event whose target holds some text.
type holding struct {
	app.Value
	text string
}

func (h holding) Get(string) app.Value { return h }
func (h holding) Truthy() bool         { return true }
func (h holding) String() string       { return h.text }
