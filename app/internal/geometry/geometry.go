// Package geometry has the places and sizes that the browser measures and the layouts work out, in CSS pixels.
package geometry

// Point is a place.
type Point struct{ X, Y float64 }

// Size is a width and a height.
type Size struct{ W, H float64 }

// Box is where something is.
type Box struct{ Left, Top, Right, Bottom float64 }

// Size returns the box's width and height.
func (b Box) Size() Size { return Size{W: b.Right - b.Left, H: b.Bottom - b.Top} }
