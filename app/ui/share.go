package ui

import (
	"fmt"
	"html"
	"net/netip"
	"net/url"
	"strings"

	"github.com/boombuler/barcode/qr"
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/widget"
)

// maxQRLink keeps the code's squares large enough to scan across a room.
const maxQRLink = 1000

// share offers a link as a QR code, to copy, and to embed. Each has the language in force.
func (m *model) share(do widget.Dispatch) app.UI {
	forPupils, shared := m.screen().ForPupils || m.IsMystery(), m.Settings
	if m.frame.forPupils.OK {
		forPupils = m.frame.forPupils.Value
	}
	shared.Lang = m.language.inForce
	if forPupils {
		shared = m.pupilsTask()
	}
	link := browser.LinkTo(shared.Query())
	choose := func(_ *state.State, forPupils bool) { m.frame.forPupils = settings.Some(forPupils) }
	return widget.Div("stack").Body(
		widget.Group("choices", "What to share",
			do.Choice("This screen", !forPupils, state.With(choose, false)),
			do.Choice("The task, for pupils", forPupils, state.With(choose, true)),
		),
		widget.NoPuzzle("share-problem", m.Settings),
		widget.If(isLoopback(link), loopbackWarning()),
		&qrCode{Link: link},
		widget.Copyable("Copy link", "Link", link),
		widget.Copyable("Copy embed code", "Embed code, for a web page", embedCode(shared)),
		widget.Caption("The embed code is for a web page. For a slide, save a PNG: Grid, Menu, then Download."),
	)
}

// pupilsTask is the task from its start, in the language that the teacher sees.
func (m *model) pupilsTask() settings.Settings {
	task := m.ForPupils()
	task.Lang = m.language.inForce
	return task
}

// embedCode puts the big screen in a frame.
func embedCode(s settings.Settings) string {
	s.Big = true
	const code = `<iframe src="%s" title="%s" width="800" height="450" style="max-width: 100%%; border: 0" ` +
		`allow="fullscreen; screen-wake-lock"></iframe>`
	return fmt.Sprintf(code, html.EscapeString(browser.LinkTo(s.Query())), productName)
}

// isLoopback reports whether a link leads each device that opens it to itself.
func isLoopback(link string) bool {
	parsed, err := url.Parse(link)
	if err != nil {
		return false
	}
	host := strings.TrimSuffix(parsed.Hostname(), ".")
	address, err := netip.ParseAddr(host)
	if err != nil {
		return host == "localhost" || strings.HasSuffix(host, ".localhost")
	}
	return address.IsLoopback() || address.IsUnspecified()
}

func loopbackWarning() app.UI {
	before, after := say.Around("Host the page on a website, or run {command} and open this computer’s " +
		"network address, with :8080 after it. Then share from there.")
	return app.P().Class("loopback").Body(
		app.Strong().Text(say.Text("Pupils cannot open this link: it works only on this computer.")),
		app.Text(" "+before), app.Code().Text("fizzbuzz serve --addr 0.0.0.0:8080"), app.Text(after),
	)
}

// qrCode is a component so that it is encoded only when its link changes.
type qrCode struct {
	app.Compo
	Link string
}

func (q *qrCode) Render() app.UI {
	code, err := qr.Encode(q.Link, qr.L, qr.Unicode)
	if err != nil || len(q.Link) > maxQRLink {
		return widget.Problem("qr-problem", say.Text("This link is too long for a QR code that can be scanned. "+
			"Copy it instead, or use fewer rules or shorter words."))
	}
	const quiet = 4 // squares of white that a scanner needs all round
	size := code.Bounds().Dx()
	var path strings.Builder
	for i := range size * size {
		if red, _, _, _ := code.At(i%size, i/size).RGBA(); red == 0 {
			fmt.Fprintf(&path, "M%d %dh1v1h-1z", quiet+i%size, quiet+i/size)
		}
	}
	return widget.SVG("svg").Class("qr").Attr("viewBox", fmt.Sprintf("0 0 %d %[1]d", size+2*quiet)).
		Role("img").Aria("label", say.Text("QR code of the link")).
		Body(widget.SVG("path").Attr("d", path.String()))
}
