// Package state is what the page's screens share, and the actions that change
// it. Nothing here touches a browser, and nothing here knows a screen.
package state

import (
	"fizzbuzz/app/internal/geometry"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

// State is the shared part of the page. Its maps and slices are never changed
// in place, so a copy keeps its value.
type State struct {
	Scene
	Panel  Panel
	Dialog Dialog
	Search settings.Maybe[Search]
	// Remembered is the link of the tab's mystery, whose rules Back and Forward keep hidden.
	Remembered string
	Refusal    say.Phrase       // why the last thing that the user did had no effect
	Written    settings.Address // the link as the last action left it
	Effects    Effects          // what the current action has asked for

	gesture gesture // that made the history's current entry, until it ends
}

// Scene is all that a screen is drawn from, beside its own model.
type Scene struct {
	settings.Settings
	Count    Count
	Stage    geometry.Size // the room for a screen's numbers; zero until it is measured
	Unfolded bool          // More controls, or the big screen's Settings
	Rounds   Rounds
}

// Arrive starts afresh on a link's settings, with the place and the progress that the link holds.
func Arrive(s *State, link settings.Settings) {
	s.Settings = link
	s.Written = link.Address()
	s.Panel = Panel{}
	s.Dialog = NoDialog
	s.Refusal = ""
	EndGesture(s)
}

// Dialog is a window over the page.
type Dialog uint8

// The dialogs.
const (
	NoDialog Dialog = iota
	Menu
	Starts
	Share
	Download
	Help
	EndingMystery
)

// OpenDialog opens a dialog, or closes it with NoDialog.
func OpenDialog(s *State, dialog Dialog) { s.Dialog = dialog }

// Resize records the size of the stage.
func Resize(s *State, stage geometry.Size) { s.Stage = stage }

// Escape closes the reasons, or else stops picking out the legend's row.
func Escape(s *State) {
	if s.Marked.OK {
		Unmark(s)
	} else {
		s.Chosen.Clear()
	}
}
