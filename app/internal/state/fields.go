package state

import (
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// Field is a text field of the panel. It sets a setting, or else finds a number.
type Field struct {
	Name        settings.Name // of its setting, if it has one
	Label       say.Phrase
	Lead        say.Phrase                              // shows in place of its label, as in "From 1 to 100"
	Placeholder say.Phrase                              // shows while it is empty
	InForce     func(settings.Settings) string          // its setting, as the field writes it
	Set         func(s *State, read settings.Settings)  // applies its setting, which it takes from read
	Clear       Action                                  // runs for an empty field, if that is allowed
	IsText      bool                                    // it takes any text, not a number
	Find        func(s *State, n int64) (keepText bool) // runs once the page has gone to the number
}

// The fields that several screens have.
var (
	From    = rangeField("from", "From", "", func(r core.Range) int64 { return r.From })
	To      = rangeField("to", "To", "to", func(r core.Range) int64 { return r.To })
	Step    = rangeField("step", "Step", "", func(r core.Range) int64 { return r.Step })
	Columns = &Field{
		Name: "cols", Label: "Columns",
		InForce: func(s settings.Settings) string { return Short(s.Cols) },
		Set:     func(s *State, read settings.Settings) { SetColumns(s, read.Cols) },
	}
	Between = &Field{
		Name: "sep", Label: "Between joined words", IsText: true,
		InForce: func(s settings.Settings) string { return s.Game.Sep },
		Set:     func(s *State, read settings.Settings) { SetGame(s, read.Game) },
	}
	Question = &Field{
		Name: "question", Label: "Question", Placeholder: "A heading for your class", IsText: true,
		InForce: func(s settings.Settings) string { return s.Question },
		Set:     func(s *State, read settings.Settings) { s.Question = read.Question },
	}
	Find = &Field{Name: "go-to", Label: "Go to", Find: func(*State, int64) bool { return true }}
)

func rangeField(name settings.Name, label, lead say.Phrase, part func(core.Range) int64) *Field {
	return &Field{
		Name: name, Label: label, Lead: lead,
		InForce: func(s settings.Settings) string { return Short(part(s.Range)) },
		Set:     func(s *State, read settings.Settings) { SetRange(s, read.Range) },
	}
}

// Short writes a number to suit a narrow field: 2500, 25,000 or 10^18.
func Short[N int | int64](n N) string {
	digits := core.Numeral(int64(n))
	lead := strings.TrimRight(digits, "0")
	if zeros := len(digits) - len(lead); (lead == "1" || lead == "-1") && zeros > 4 {
		return lead + "0^" + strconv.Itoa(zeros)
	}
	if len(digits) > 4 {
		return say.Number(n)
	}
	return digits
}

// Setting returns what the field shows when it has no text of the user's.
func (f *Field) Setting(s settings.Settings) string {
	if f.InForce == nil {
		return ""
	}
	return f.InForce(s)
}

// Commit acts on the text. Bad text stays in its field, with a message.
func (f *Field) Commit(s *State, text string) {
	UndoTyping(s, f.Name)
	set := func(text string) error { return f.set(s, text) }
	var err error
	switch empty := strings.TrimSpace(text) == ""; {
	case empty && f.Clear != nil:
		f.Clear(s)
	case f.IsText:
		err = set(text)
	case f.Find == nil:
		err = say.Read(text, set)
	case !empty:
		err = f.find(s, text)
	}
	if err != nil {
		f.keep(s, Typed{text, err})
	}
}

// set reads the text as a link's value, so a field and a link have the same limits and messages.
func (f *Field) set(s *State, text string) error {
	read, err := s.WithValue(f.Name, text)
	if err != nil {
		return err
	}
	changed := *s
	f.Set(&changed, read)
	if !changed.fitsInLink() {
		return say.Problem("the link has no room for this; shorten it, or take off some rings")
	}
	*s = changed
	s.Panel.Editor.Value.before.Clear() // Cancelling the edit must not undo this change too.
	return nil
}

// CommitFields commits the text of each field that sets something. One that finds a number waits for Enter.
func CommitFields(s *State) {
	for _, entry := range s.Panel.typed {
		if entry.Find == nil {
			entry.Commit(s, entry.Text)
		}
	}
}

// Slide sets the field's number from a slider. A whole drag is one gesture.
func (f *Field) Slide(s *State, value int) {
	s.Effects.gesture = gesture(f.Name)
	f.Commit(s, strconv.Itoa(value))
}

// find goes to the number that was typed. If the range lacks it, it goes to the nearest and says so.
func (f *Field) find(s *State, text string) error {
	n, err := say.Parse(text)
	if err != nil {
		return err
	}
	GoTo(s, n)
	err = s.CheckInRange(n)
	if err == nil && f.Find(s, n) {
		f.keep(s, Typed{Text: text})
	}
	return err
}
