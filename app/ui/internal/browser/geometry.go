package browser

// Point is a place in the window, in CSS pixels.
type Point struct{ X, Y float64 }

// Size is a width and a height.
type Size struct{ W, H float64 }

// Box is where something is in the window.
type Box struct{ Left, Top, Right, Bottom float64 }
