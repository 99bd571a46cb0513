package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/ui/internal/widget"
)

// help says what the screen is for, and lists the keys.
func (m *model) help(widget.Dispatch) app.UI {
	var rows []app.UI
	for _, command := range m.screen().Commands {
		var keys []app.UI
		for _, key := range command.Keys {
			keys = append(keys, app.Elem("kbd").Text(say.Text(key)))
		}
		if does := cmp.Or(command.Help, command.Label); does != "" && keys != nil {
			rows = append(rows, app.Li().Body(widget.Span("", say.Text(does)), app.Span().Class("keys").Body(keys...)))
		}
	}
	return widget.Div("stack").Body(
		app.P().Text(say.Text(m.screen().Help)),
		app.Ul().Class("shortcuts").Body(rows...),
		widget.Caption("Type numbers as you like: 25000, {grouped}, 1e6 or 10^18. "+
			"The address always holds the whole screen, so a bookmark saves it.", say.Number(25000)),
	)
}
