package core

import "reflect"

// Exercise is what decides the answers: the rules and the range.
type Exercise struct {
	Game  Game
	Range Range
}

// Equal reports whether two exercises are the same in every detail.
func (e Exercise) Equal(other Exercise) bool { return reflect.DeepEqual(e, other) }

// Revealed returns the exercise with no rule hidden.
func (e Exercise) Revealed() Exercise { return Exercise{e.Game.Revealed(), e.Range} }
