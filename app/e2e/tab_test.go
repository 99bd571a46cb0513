package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"fizzbuzz/app/internal/settings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tab is a browser tab, used as a person would use it.
type tab struct {
	testing.TB
	ctx     context.Context
	base    string                  // the address of the site
	scripts []page.ScriptIdentifier // that run on every page

	// clock is the time that the tab's mouse events carry. A test moves it on, so that it never has to wait.
	clock   time.Time
	prompts atomic.Int32 // how often the browser has asked before leaving the page
}

type size struct{ width, height int64 }

var laptop, projector, phone = size{1366, 768}, size{1024, 768}, size{375, 667}

const ready = `document.documentElement.hasAttribute("data-ready")`

// newTab opens a tab in a window and a profile of its own.
func newTab(t testing.TB, base string) *tab {
	t.Helper()
	return newTabIn(t, sharedBrowser(t), base, chromedp.WithNewBrowserContext())
}

func sharedBrowser(t testing.TB) context.Context {
	t.Helper()
	if chromium() == "" {
		skip(t, "Chromium is missing: install it, or set CHROMIUM to its path")
	}
	return must(browser())(t)
}

//nolint:revive // t comes first
func newTabIn(t testing.TB, parent context.Context, base string, options ...chromedp.ContextOption) *tab {
	ctx, closeTab := chromedp.NewContext(parent, options...)
	t.Cleanup(closeTab)
	return useTab(t, ctx, base)
}

//nolint:revive // t comes first
func useTab(t testing.TB, ctx context.Context, base string) *tab {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	t.Cleanup(cancel)
	begun.Add(1)
	p := &tab{TB: t, ctx: ctx, base: base, clock: time.Now()}
	p.do(chromedp.EmulateViewport(laptop.width, laptop.height))
	call(p, css.Disable, cdp.Empty{}) // chromedp asks for these two kinds of report, which no test reads.
	call(p, network.Disable, cdp.Empty{})
	p.acceptPrompts()
	p.onEveryPage(string(must(os.ReadFile("testdata/user.js"))(t)))
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return p
}

// acceptPrompts agrees to leave the page whenever the browser asks.
func (p *tab) acceptPrompts() {
	prompts := chromedp.Events(p.ctx, page.JavascriptDialogOpening)
	go func() {
		for _, err := range prompts {
			if err != nil {
				return
			}
			p.prompts.Add(1)
			_, _ = chromedp.Call(p.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		}
	}()
}

func (p *tab) forbidConsole() {
	ctx, stop := context.WithCancel(p.ctx)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil {
				return
			}
			// A test gives files with no gesture of a user's, and then Chromium declines to ask before leaving.
			if message.Type != "debug" && !strings.Contains(fmt.Sprint(message), "'beforeunload' confirmation") {
				p.Errorf("console: %v", message)
			}
		}
	}()
	p.Cleanup(func() { stop(); <-done })
}

func call[P, R any](p *tab, command cdp.Command[P, R], params P) R {
	p.Helper()
	return must(chromedp.Call(p.ctx, command, params))(p)
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func eval[T any](p *tab, expression string) T {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, p.timeLimit())
	defer cancel()
	return must(chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise)))(p)
}

// timeLimit is how long to wait for the page. A benchmark's script may run for minutes.
func (p *tab) timeLimit() time.Duration {
	if _, isBenchmark := p.TB.(*testing.B); isBenchmark {
		return 10 * time.Minute
	}
	return 30 * time.Second
}

// js runs statements, then lets the page catch up.
func (p *tab) js(statements string) {
	p.Helper()
	eval[bool](p, "(async () => {"+statements+"; if (typeof user === 'object') await user.settled(); return true })()")
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

// expect waits until an expression, as a string, has the wanted value.
func (p *tab) expect(expression, want string) {
	p.Helper()
	script := "(async () => String(" + expression + "))()"
	var got string
	var err error
	for deadline := time.Now().Add(p.timeLimit()); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		got, err = chromedp.Run(p.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
		if err == nil && got == want {
			return
		}
	}
	p.Fatalf("%s\n got %.500q (%v)\nwant %q", expression, got, err, want)
}

func (p *tab) until(condition string) { p.Helper(); p.expect("!!("+condition+")", "true") }

func (p *tab) expectText(selector, part string) {
	p.Helper()
	p.expect(fmt.Sprintf("user.text(%s).includes(%s) || user.text(%[1]s)", quote(selector), quote(part)), "true")
}

func (p *tab) expectLabel(n, label string) { p.Helper(); p.expect("user.label("+quote(n)+")", label) }
func (p *tab) expectQuery(query string)    { p.Helper(); p.expect("location.search.slice(1)", query) }

// expectLink wants the address that the page writes for a query. For a pupil, that is a token.
func (p *tab) expectLink(query string) {
	p.Helper()
	s, _ := settings.FromQuery(query)
	p.expectQuery(s.Query())
}

func (p *tab) expectSeen(n string)        { p.Helper(); p.until("user.sees(" + quote(n) + ")") }
func (p *tab) expectCounts(counts string) { p.Helper(); p.expect(`user.text(".count")`, counts) }

func (p *tab) onEveryPage(script string) page.ScriptIdentifier {
	added := call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	p.scripts = append(p.scripts, added.Identifier)
	return added.Identifier
}

func (p *tab) stopRunning(script page.ScriptIdentifier) {
	call(p, page.RemoveScriptToEvaluateOnNewDocument,
		page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: script})
}

// resize changes the window's size, and waits until the page has been laid out for that.
func (p *tab) resize(s size) {
	p.do(chromedp.EmulateViewport(s.width, s.height))
	p.expect("[innerWidth, innerHeight]", fmt.Sprint(s.width, ",", s.height))
	p.js("")
}

func (p *tab) open(query string) {
	p.Helper()
	p.do(chromedp.Navigate(p.base + query))
	p.until(ready)
}

// goTo goes to a link without loading the program again. It clears what the browser has stored and folds
// the controls, so the page is as on a first visit but for its language, its theme and the files in Check.
func (p *tab) goTo(query string) {
	p.Helper()
	p.js("await user.goTo(" + quote(query) + ")")
}

func (p *tab) reload() {
	p.Helper()
	p.do(chromedp.Reload())
	p.until(ready)
}

// pointAt waits for an element, and gives a point a share of the way across it.
func (p *tab) pointAt(element string, share float64) (x, y float64) {
	p.Helper()
	p.until(element)
	p.until(`!document.documentElement.hasAttribute("data-drawing")`)
	point := eval[[]float64](p, fmt.Sprintf("user.point(%s, %f)", element, share))
	return point[0], point[1]
}

func named(name string) string { return "user.find(" + quote(name) + ")" }

func (p *tab) click(names ...string) {
	p.Helper()
	for _, name := range names {
		p.clickOn(named(name))
	}
}

func (p *tab) clickOn(element string) {
	p.Helper()
	x, y := p.pointAt(element, 0.5)
	p.leaveAGap()
	p.tapAt(x, y, 1)
}

// leaveAGap moves the clock on, so that the next press is not the second of a double tap.
// The clock never falls behind the real one, since no event may be older than its page.
func (p *tab) leaveAGap() {
	p.clock = p.clock.Add(360 * time.Millisecond)
	if now := time.Now(); p.clock.Before(now) {
		p.clock = now
	}
}

// tapAt presses the mouse and lets it go, at the time on the tab's clock.
func (p *tab) tapAt(x, y float64, count int64) {
	p.Helper()
	p.sendMouse(input.DispatchMouseEventTypeMousePressed, x, y, count)
	p.sendMouse(input.DispatchMouseEventTypeMouseReleased, x, y, count)
	p.js("")
}

func (p *tab) sendMouse(kind input.DispatchMouseEventType, x, y float64, count int64) {
	call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: kind, X: x, Y: y, Button: "left", Buttons: 1, ClickCount: count,
		Timestamp: input.TimeSinceEpoch(float64(p.clock.UnixMilli()) / 1000),
	})
}

func (p *tab) press(keys ...string) {
	p.Helper()
	for _, key := range keys {
		for _, character := range key {
			p.strike(character)
		}
		p.js("")
	}
}

// strike sends a key's text along with its press, as a keyboard does. chromedp sends the text
// on its own, which then arrives even if the page has taken the key.
func (p *tab) strike(key rune) {
	p.Helper()
	events := kb.Encode(key)
	down, up := *events[0], *events[len(events)-1]
	down.Text = events[1].Text
	call(p, input.DispatchKeyEvent, down)
	call(p, input.DispatchKeyEvent, up)
}

// write replaces the text of a field.
func (p *tab) write(name, text string) {
	p.Helper()
	p.click(name)
	p.js("document.activeElement.select()")
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

func (p *tab) enter(name, text string) {
	p.Helper()
	p.write(name, text)
	p.press(kb.Enter)
}

func (p *tab) choose(name, option string) {
	p.Helper()
	p.until(named(name))
	p.js(fmt.Sprintf(`const menu = %s; menu.selectedIndex = [...menu.options].findIndex((o) => o.text === %s);
		menu.dispatchEvent(new Event("change", {bubbles: true}))`, named(name), quote(option)))
}

func (p *tab) mouse(kind input.DispatchMouseEventType, x, y float64) {
	p.leaveAGap()
	p.sendMouse(kind, x, y, 1)
	p.js("")
}

func (p *tab) wheel(pixels float64) {
	x, y := p.pointAt(`user.all("#stage")[0]`, 0.5)
	const notZero = 1e-9 // a zero would be left out, and both are required
	call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: input.DispatchMouseEventTypeMouseWheel, X: x, Y: y, DeltaX: notZero, DeltaY: pixels,
	})
}
