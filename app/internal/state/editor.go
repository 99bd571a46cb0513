package state

import (
	"slices"
	"strconv"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
)

// Editor is a rule that is being changed. The game follows its draft whenever that is valid.
type Editor struct {
	Draft

	before settings.Maybe[settings.Settings] // what Escape puts back, once there is a change
	count  Count                             // as it was then, since a long one takes minutes
	// settled is the rule as it was when the user last finished with a control. It is in force
	// while the draft has a fault, so the 2 that is typed on the way to 2.5 never stays.
	settled core.Rule
}

// editing is the gesture of all the changes that one Escape undoes.
const editing gesture = "editor"

// The ids of the controls that the editor moves the focus to.
const (
	ValueID    = "rule-value" // the first number in the conditions
	WordID     = "rule-word"
	MoveUpID   = "rule-up"
	MoveDownID = "rule-down"
)

// EditID returns the id of the button that opens rule i.
func EditID(i int) string { return "edit-" + strconv.Itoa(i) }

// Editing reports whether the editor is open on rule i.
func (s State) Editing(i int) bool { return s.Panel.Editor.OK && s.Panel.Editor.Value.Index == i }

// MayEdit reports whether rules can be added or edited, which they cannot in a mystery.
func (s State) MayEdit() bool { return !s.IsMystery() }

// EditRule opens the editor on rule i. If another rule's draft has a fault, that stays open and gets the focus.
func EditRule(s *State, i int) {
	if s.Editing(i) || i >= len(s.Game.Rules) || !s.MayEdit() { // The click came just after a change of rules.
		return
	}
	if s.Panel.Editor.OK {
		finishEdit(s)
	}
	if !s.Panel.Editor.OK {
		openEditor(s, i, s.Game.Rules[i])
	}
	s.Effects.Focus = WordID
	if s.Panel.Editor.Value.FirstValue() >= 0 {
		s.Effects.Focus = ValueID
	}
}

func openEditor(s *State, i int, rule core.Rule) {
	s.Panel.Editor = settings.Some(Editor{Draft: DraftOf(i, rule), settled: rule})
	EndGesture(s)
}

// CloseEditor keeps the edit, and moves the focus back to its rule.
func CloseEditor(s *State) {
	if !s.Panel.Editor.OK {
		return
	}
	edited := s.Panel.Editor.Value.Index
	finishEdit(s)
	if !s.Panel.Editor.OK {
		focusAfterEdit(s, edited)
	}
}

// StageID is the id of the element in which a screen draws its numbers.
const StageID = "stage"

// focusAfterEdit moves the focus to rule i. While cards are dealt it goes to them, ready for the clicker.
func focusAfterEdit(s *State, i int) {
	s.Effects.Focus = EditID(i)
	if s.Cards.Dealt {
		s.Effects.Focus = StageID
	}
}

// KeepEdit keeps the changes so far, so that they can no longer be cancelled. The editor stays open.
func KeepEdit(s *State) {
	s.Panel.Editor.Value.before.Clear()
	EndGesture(s)
}

// finishEdit keeps the changes, and closes the editor. A draft with a fault stays open, with its message.
func finishEdit(s *State) {
	KeepEdit(s)
	editor := &s.Panel.Editor.Value
	_, editor.Problem = editor.Rule()
	if editor.Problem == nil {
		s.Panel.Editor.Clear()
	}
}

// CancelEdit closes the editor, and puts back the settings from before its changes.
func CancelEdit(s *State) {
	editor := s.Panel.Editor.Value
	if before := editor.before.Value; editor.before.OK {
		before.Preferences = s.Preferences
		s.Settings = before
		restoreCount(s, editor.count)
	}
	s.Panel.Editor.Clear()
	focusAfterEdit(s, min(editor.Index, len(s.Game.Rules)-1))
	s.Effects.gesture = editing
}

// beginChange comes before each change that Escape can undo. The first one copies the settings.
func beginChange(s *State) {
	s.Effects.gesture = editing
	if editor := &s.Panel.Editor.Value; !editor.before.OK {
		editor.before = settings.Some(s.Settings)
		editor.count = s.Count
	}
}

// Revise changes the editor's draft. A fault gets its message only once the user has
// finished with a control, since half-typed text is no mistake.
func Revise(s *State, r Revision) {
	if !s.Panel.Editor.OK {
		return
	}
	beginChange(s)
	editor := &s.Panel.Editor.Value
	editor.Revise(r)
	rule, err := editor.Rule()
	if err == nil || !r.Unfinished || editor.Problem != nil {
		editor.Problem = err
	}
	if err != nil {
		rule = editor.settled
	} else if !r.Unfinished {
		editor.settled = rule
	}
	setEditedRule(s, rule)
}

// setEditedRule replaces the editor's rule, and leaves its switch as it is. It starts each time from the
// copy of the settings, so the 1 that is typed on the way to 12 resets nothing for good.
func setEditedRule(s *State, rule core.Rule) {
	editor := s.Panel.Editor.Value
	rule.Off = s.Game.Rules[editor.Index].Off
	game, circles := withRule(s.Game, editor.Index, rule), s.Circles
	s.Assignment = editor.before.Value.Assignment
	s.Progress = editor.before.Value.Progress
	SetGame(s, game)
	s.Circles = circles // They name rules by position, and the rule may have been moved.
}

// CanAddRule reports whether the panel offers to add a rule.
func (s State) CanAddRule() bool {
	return s.MayEdit() && !s.Panel.Editor.OK && len(s.Game.Rules) < core.MaxRules
}

// AddRule adds a rule with a divisor and a word that are not yet taken, and
// opens the editor on its word. Without words, it opens on the number.
func AddRule(s *State) {
	if !s.CanAddRule() {
		return
	}
	divisors := []int64{7, 11, 13, 17, 19, 23, 29, 31}
	words := []string{"Whizz", "Bang", "Pop", "Zap", "Boom", "Ping", "Pow", "Zoom"}
	for _, rule := range s.Game.Rules {
		divisors = slices.DeleteFunc(divisors, func(d int64) bool { return d == rule.Conditions[0].Divisor })
		words = slices.DeleteFunc(words, func(word string) bool { return word == rule.Word })
	}
	added := core.Rule{Conditions: []core.Condition{{Divisor: divisors[0]}}, Word: words[0]}
	openEditor(s, len(s.Game.Rules), added)
	beginChange(s)
	rearrangeRules(s, append(slices.Clip(s.Game.Rules), added))
	s.Effects.Focus = WordID
	if s.NoWords {
		s.Effects.Focus = ValueID
	}
}

// RemoveRule removes the rule in the editor, unless it is the only one.
func RemoveRule(s *State) {
	if i := s.Panel.Editor.Value.Index; s.Panel.Editor.OK && len(s.Game.Rules) > 1 {
		rearrangeRules(s, slices.Delete(slices.Clone(s.Game.Rules), i, i+1))
		s.Panel.Editor.Clear()
		focusAfterEdit(s, i)
	}
}

// MoveRule moves the rule in the editor by one place: -1 is up.
func MoveRule(s *State, by int) {
	from := s.Panel.Editor.Value.Index
	to := from + by
	if !s.Panel.Editor.OK || to < 0 || to >= len(s.Game.Rules) {
		return
	}
	beginChange(s)
	moved := slices.Clone(s.Game.Rules)
	moved[from], moved[to] = moved[to], moved[from]
	rearrangeRules(s, moved)
	s.Panel.Editor.Value.Index = to
	s.Effects.Focus = MoveDownID // The editor is drawn afresh under its rule.
	if by < 0 {
		s.Effects.Focus = MoveUpID
	}
}
