package widget

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// Picture is what Download offers as a PNG.
type Picture struct {
	Label   say.Phrase // of its button
	Numbers core.Range
	Save    func(name string, progress func(done int64) bool)
}
