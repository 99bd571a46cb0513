package browser

import (
	"fmt"
	"math"

	"fizzbuzz/app/internal/geometry"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Pixels are kept on JavaScript's side, so that they can be drawn again at
// another width without crossing over.
type Pixels struct{ array app.Value }

// Replace takes four bytes for each pixel: red, green, blue and opacity.
// It keeps spare room to complete a short last row, at any width up to widest.
func (p *Pixels) Replace(bytes []byte, widest int) {
	size := len(bytes) + 4*widest
	if p.array == nil || p.array.Length() != size {
		p.array = app.Window().Get("Uint8ClampedArray").New(size)
	}
	app.CopyBytesToJS(p.array, bytes)
}

// Draw puts the pixels on a canvas, in rows of that width.
func (p Pixels) Draw(on Element, width, height int) {
	if on.Exists() {
		p.drawOn(on.value, width, height)
	}
}

func (p Pixels) drawOn(canvas app.Value, width, height int) {
	if canvas.Get("width").Int() != width || canvas.Get("height").Int() != height { // sizing it is slow
		canvas.Set("width", width)
		canvas.Set("height", height)
	}
	image := app.Window().Get("ImageData").New(p.array.Call("subarray", 0, 4*width*height), width, height)
	pen := canvas.Call("getContext", "2d")
	// A canvas comes back empty if the browser's graphics restart, so the same call is made again then.
	// It names all seven arguments, so that the event, which comes as an eighth, is ignored.
	put := pen.Get("putImageData").Call("bind", pen, image, 0, 0, 0, 0, width, height)
	canvas.Set("oncontextrestored", put)
	put.Invoke()
}

// Save downloads the pixels as a PNG, on the colour of a CSS variable. A narrow picture is enlarged
// by a whole factor to about a thousand pixels across, or as far as a canvas allows.
func (p Pixels) Save(name, background string, width, height int) (saved bool) {
	const wanted, tallest, mostPixels = 1000, 32_767, 16_000_000 // Firefox and Safari allow no more.
	most := min(tallest/height, int(math.Sqrt(mostPixels/float64(width*height))))
	source := document().Call("createElement", "canvas")
	p.drawOn(source, width, height)
	size := geometry.Size{W: float64(width), H: float64(height)}
	drawing := NewDrawing(size, float64(max(min(wanted/width, most), 1)), bodyStyle(background))
	drawing.pen.Set("imageSmoothingEnabled", false)
	drawing.pen.Call("drawImage", source, 0, 0)
	return drawing.Save(name)
}

func bodyStyle(property string) string {
	return app.Window().Call("getComputedStyle", document().Get("body")).Call("getPropertyValue", property).String()
}

// Drawing is a picture in the making, on a canvas that is not in the page.
type Drawing struct{ pen app.Value }

// NewDrawing returns a sheet of one colour, with that many pixels to a unit.
func NewDrawing(size geometry.Size, scale float64, background string) Drawing {
	canvas := document().Call("createElement", "canvas")
	canvas.Set("width", size.W*scale)
	canvas.Set("height", size.H*scale)
	d := Drawing{canvas.Call("getContext", "2d")}
	d.pen.Call("scale", scale, scale)
	d.Fill(geometry.Box{Right: size.W, Bottom: size.H}, background)
	return d
}

// Fill paints a rectangle.
func (d Drawing) Fill(box geometry.Box, colour string) {
	d.pen.Set("fillStyle", colour)
	d.pen.Call("fillRect", box.Left, box.Top, box.Right-box.Left, box.Bottom-box.Top)
}

// FillShape paints a black shape in a square. The shape is an SVG path in a box of 100 by 100.
func (d Drawing) FillShape(path string, corner geometry.Point, side float64) {
	d.pen.Call("save")
	d.pen.Call("translate", corner.X, corner.Y)
	d.pen.Call("scale", side/100, side/100)
	d.pen.Set("fillStyle", "#000")
	d.pen.Call("fill", app.Window().Get("Path2D").New(path))
	d.pen.Call("restore")
}

// Write centres black, bold text on a point.
func (d Drawing) Write(text string, at geometry.Point, size float64) {
	d.pen.Set("fillStyle", "#000")
	d.pen.Set("font", fmt.Sprintf("bold %fpx %s", size, bodyStyle("font-family")))
	d.pen.Set("textAlign", "center")
	d.pen.Set("textBaseline", "middle")
	d.pen.Call("fillText", text, at.X, at.Y)
}

// Save downloads the picture as a PNG. It blocks its goroutine, and reports whether the browser could make one.
func (d Drawing) Save(name string) (saved bool) {
	made := make(chan app.Value, 1)
	d.pen.Get("canvas").Call("toBlob", once(func(png app.Value) { made <- png }))
	png := <-made
	if !png.Truthy() {
		return false
	}
	file := NewDownload()
	file.parts.Call("push", png)
	file.Save(name)
	return true
}
