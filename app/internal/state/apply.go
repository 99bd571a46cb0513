package state

import (
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// Action is a change to the state.
type Action = func(*State)

// With makes an action of a change that takes an argument.
func With[T any](change func(*State, T), argument T) Action {
	return func(s *State) { change(s, argument) }
}

// Apply runs an action, and returns what it asks of the page. An action that leaves no room in the link is refused.
//
// Whatever is kept, such as a count or typed text, is kept with the values that it was made from. After the
// action, each of the updates compares those with the values in force, and drops or redoes what is stale.
func (s *State) Apply(action Action, updates ...Action) Effects {
	before := *s
	action(s)
	if !s.fitsInLink() {
		*s = before
		s.Refusal = linkIsFull
	}
	for _, update := range append([]Action{updateCount, updateSearch, updateFields}, updates...) {
		update(s)
	}
	s.Written = s.addressWhileTyping()
	s.decideOnHistoryStep(before.Written)
	effects := s.Effects
	s.Effects = Effects{}
	return effects
}

// longestLink is in bytes. GitHub Pages refuses an address near 8 KB.
const longestLink = 7800

const linkIsFull say.Phrase = "The link has no room for more. " +
	"Take off some rings, or shorten the question or the words."

// fitsInLink reports whether the settings can be written, and opened again. A link that was
// longer than usual when it was opened came from a server that takes such links, so it may grow further.
func (s State) fitsInLink() bool {
	length, was := len(s.Query()), len(s.Written.Query)
	if was > longestLink {
		return length <= max(was, settings.MaxQuery)
	}
	return length <= longestLink
}
