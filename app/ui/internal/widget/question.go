package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/ui/internal/painter"
)

// Question heads a screen with the teacher's question, if there is one. A long one gets smaller type.
func Question(text string) app.UI {
	if text == "" {
		return Nothing()
	}
	return app.H2().Class("own-question").Dir("auto").Style("--ems", "%.1f", painter.TextWidth(text)).Text(text)
}
