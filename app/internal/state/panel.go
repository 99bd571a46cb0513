package state

import (
	"slices"

	"fizzbuzz/app/internal/settings"
)

// Panel is what the controls hold beyond the link.
type Panel struct {
	Editor settings.Maybe[Editor]

	typed []typedField // the fields that hold text of the user's
}

// IsTyping reports whether the editor is open, or a field holds text of the user's.
func (p Panel) IsTyping() bool { return p.Editor.OK || len(p.typed) > 0 }

// FinishTyping runs before anything else that the user does, so that typed text needs no Enter.
// It commits the fields, and closes the editor. Text with a fault stays, with its message.
func FinishTyping(s *State) {
	CommitFields(s)
	if s.Panel.Editor.OK {
		finishEdit(s)
	}
}

// HasFault reports whether a rule or a setting has text with a fault. Then the page
// is not what the user has asked for, so nothing may be printed or revealed.
func (s State) HasFault() bool {
	isFaulty := func(f *Field) bool { return f.Shows(s).Problem != nil }
	fields := []*Field{From, To, Step, Columns, Between, Question}
	return s.Panel.Editor.Value.Problem != nil || slices.ContainsFunc(fields, isFaulty)
}

// UnlessFault returns an action that runs only if no field has a fault.
// Otherwise it unfolds the controls, so that the message shows.
func UnlessFault(action Action) Action {
	return func(s *State) {
		if s.HasFault() {
			s.Unfolded = true
		} else {
			action(s)
		}
	}
}

// ToggleFold unfolds the controls, or folds them away.
func ToggleFold(s *State) { s.Unfolded = !s.Unfolded }

// ToggleWords names the rules by their conditions, or by their words again.
func ToggleWords(s *State) { s.NoWords = !s.NoWords }

// ToggleNumerals leaves the cells with only their colours and shapes, or fills them in again.
func ToggleNumerals(s *State) { s.NoNumerals = !s.NoNumerals }

// SetColumns sets the grid's columns. The pattern then opens at those too.
func SetColumns(s *State, cols int) {
	if cols != s.Cols {
		s.Cols = cols
		s.Width = 0
	}
}
