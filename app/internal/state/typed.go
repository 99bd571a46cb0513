package state

import (
	"slices"

	"fizzbuzz/app/internal/settings"
)

// Typed is text that is not yet in force, and its fault if it has one.
type Typed struct {
	Text    string
	Problem error
}

// typedField is a field's text, with the settings that were in force when it was typed.
type typedField struct {
	*Field
	Typed
	over settings.Settings
}

// isStale reports whether something else has changed the field's setting, or the numbers that it would look through.
func (t typedField) isStale(s settings.Settings) bool {
	if t.Find != nil {
		return t.over.Range != s.Range || t.over.View != s.View
	}
	return t.InForce(t.over) != t.InForce(s)
}

func updateFields(s *State) {
	isStale := func(t typedField) bool { return t.isStale(s.Settings) }
	s.Panel.typed = slices.DeleteFunc(slices.Clone(s.Panel.typed), isStale)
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
	s.Effects.gesture = gesture(f.Name)
	f.keep(s, Typed{text, f.Shows(*s).Problem})
}

// addressWhileTyping writes the settings with the question as far as it has been typed, so that a reload keeps it.
func (s State) addressWhileTyping() settings.Address {
	if s.Panel.HasText(Question.Name) {
		_ = Question.set(&s, Question.Shows(s).Text) // Text that is too long leaves the question as it was.
	}
	return s.Address()
}

func (f *Field) keep(s *State, typed Typed) {
	UndoTyping(s, f.Name)
	s.Panel.typed = append(s.Panel.typed, typedField{f, typed, s.Settings})
}

// HasText reports whether the field of that name holds text of the user's.
func (p Panel) HasText(name settings.Name) bool {
	return slices.ContainsFunc(p.typed, func(entry typedField) bool { return entry.Name == name })
}

// UndoTyping drops what was typed in the field of that name, which then shows its setting again.
func UndoTyping(s *State, name settings.Name) {
	hasName := func(entry typedField) bool { return entry.Name == name }
	s.Panel.typed = slices.DeleteFunc(slices.Clone(s.Panel.typed), hasName)
}
