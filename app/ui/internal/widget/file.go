package widget

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// File is something that Download offers to save.
type File struct {
	Label   say.Phrase // of its button
	Numbers core.Range
	Save    func(name string, progress func(done int64) bool)
}
