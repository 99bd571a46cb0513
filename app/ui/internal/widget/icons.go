package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// IconPath is the outline of an icon, in a box of 24 by 24.
type IconPath string

// The icons.
const (
	IconClose IconPath = "M6 6l12 12M18 6L6 18"
	IconLeft  IconPath = "M15 5l-7 7 7 7"
	IconRight IconPath = "M9 5l7 7-7 7"
	IconUp    IconPath = "M12 19V5M6 11l6-6 6 6"
	IconDown  IconPath = "M12 5v14M6 13l6 6 6-6"
	IconMinus IconPath = "M6 12h12"
	IconPlus  IconPath = "M6 12h12M12 6v12"
)

// SVG is an element of a drawing.
func SVG(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }

// Icon draws an icon, which screen readers pass over.
func Icon(path IconPath) app.UI {
	return SVG("svg").Class("icon").Attr("viewBox", "0 0 24 24").Aria("hidden", true).
		Body(SVG("path").Attr("d", string(path)))
}
