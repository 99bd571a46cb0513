package settings

// Maybe is a value that may be absent. An absent one holds the zero value, so two of those are equal.
// Change it only as a whole, never by setting OK.
type Maybe[T any] struct {
	Value T
	OK    bool
}

// Some returns a value that is present.
func Some[T any](value T) Maybe[T] { return Maybe[T]{value, true} }

// SomeIf returns a value that is present if ok is true, and otherwise an absent one.
func SomeIf[T any](ok bool, value T) Maybe[T] {
	if !ok {
		return Maybe[T]{}
	}
	return Some(value)
}

// Clear makes the value absent.
func (m *Maybe[T]) Clear() { *m = Maybe[T]{} }
