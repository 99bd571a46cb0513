package state

import (
	"slices"
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// Field is a text field of the panel. It sets a setting, or else finds a number.
type Field struct {
	Name    settings.Name // of its setting, if it has one
	Label   say.Phrase
	Lead    say.Phrase                             // shows in place of its label, to make a phrase of a row
	InForce func(settings.Settings) string         // its setting, as the field writes it
	Set     func(s *State, read settings.Settings) // takes its setting from those that the text was read into
	Clear   Action                                 // what no text means, if that is allowed
	IsText  bool                                   // it takes any text, not a number
	Find    func(s *State, n int64) (keepText bool)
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
		Name: "question", Label: "Question", IsText: true,
		InForce: func(s settings.Settings) string { return s.Question },
		Set:     func(s *State, read settings.Settings) { s.Question = read.Question },
	}
	Find = &Field{Name: "go-to", Label: "Go to", Find: func(*State, int64) bool { return true }}
)

func rangeField(name settings.Name, label, lead say.Phrase, part func(core.Range) int64) *Field {
	return &Field{
		Name: name, Label: label, Lead: lead,
		InForce: func(s settings.Settings) string { return Short(part(s.Range)) },
		Set:     func(s *State, read settings.Settings) { chooseRange(s, read.Range) },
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

// Typed is text that has been typed but not taken, and why not.
type Typed struct {
	Text    string
	Problem error
}

type typedField struct {
	*Field
	Typed
}

// Setting returns what the field shows when it has no text of the user's.
func (f *Field) Setting(s settings.Settings) string {
	if f.InForce == nil {
		return ""
	}
	return f.InForce(s)
}

// Shows returns the user's text, or else the setting.
func (f *Field) Shows(s State) Typed {
	for _, entry := range s.Panel.typed {
		if entry.Field == f {
			return entry.Typed
		}
	}
	return Typed{Text: f.Setting(s.Settings)}
}

// Type keeps what is being typed.
func (f *Field) Type(s *State, text string) {
	s.Effects.gesture = string(f.Name)
	f.keep(s, Typed{text, f.Shows(*s).Problem})
}

// LinkWhileTyping writes the settings with the question as far as it has been typed, so that a reload keeps it.
func (s State) LinkWhileTyping() settings.Link {
	if s.Panel.HasText(Question.Name) {
		_ = s.Take(Question.Name, Question.Shows(s).Text) // Text that is too long leaves the question as it was.
	}
	return s.Link()
}

// Commit acts on the text. Bad text stays in its field, with a message.
func (f *Field) Commit(s *State, text string) {
	DropText(s, f.Name)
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
	read := s.Settings
	if err := read.Take(f.Name, text); err != nil {
		return err
	}
	f.Set(s, read)
	s.Panel.Editor.Value.saved.Clear() // What the editor had saved may be for other numbers now.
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
	s.Effects.gesture = string(f.Name)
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

func (f *Field) keep(s *State, typed Typed) {
	DropText(s, f.Name)
	s.Panel.typed = append(s.Panel.typed, typedField{f, typed})
}

// HasText reports whether the field of that name holds text of the user's.
func (p Panel) HasText(name settings.Name) bool {
	return slices.ContainsFunc(p.typed, func(entry typedField) bool { return entry.Name == name })
}

// DropText drops what was typed in the field of that name, which then shows its setting again.
func DropText(s *State, name settings.Name) {
	hasName := func(entry typedField) bool { return entry.Name == name }
	s.Panel.typed = slices.DeleteFunc(slices.Clone(s.Panel.typed), hasName)
}

// dropTextToFind empties the fields that find a number.
func dropTextToFind(s *State) {
	finds := func(entry typedField) bool { return entry.Find != nil }
	s.Panel.typed = slices.DeleteFunc(slices.Clone(s.Panel.typed), finds)
}
