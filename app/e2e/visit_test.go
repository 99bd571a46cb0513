package e2e

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// visit opens a link in a tab with an empty history and storage. Any console message fails the test.
// A test of how the page loads, or of its use offline, needs [newTab] and a host of its own instead.
func visit(t testing.TB, query string) *tab {
	t.Helper()
	p := borrowTab(t, must(sharedHost())(t).URL+"/repo/")
	p.forbidConsole()
	p.onEveryPage("delete Navigator.prototype.serviceWorker")
	p.onEveryPage(string(must(os.ReadFile("testdata/keeper.js"))(t)))
	p.open(query)
	return p
}

var sharedHost = sync.OnceValues(func() (*host, error) {
	files, err := builtSite()
	h := startHost()
	h.deploy("/repo/", files)
	return h, err
})

// spareTabs have been used by tests that have ended. A new tab takes longer to open than most tests take to run.
var spareTabs = make(chan context.Context, 64)

// borrowTab returns a tab that the test has to itself, and resets it afterwards.
func borrowTab(t testing.TB, base string) *tab {
	t.Helper()
	var ctx context.Context
	select {
	case ctx = <-spareTabs:
	default:
		var closeTab context.CancelFunc
		ctx, closeTab = chromedp.NewContext(sharedBrowser(t), chromedp.WithNewBrowserContext())
		context.AfterFunc(sharedBrowser(t), closeTab)
		if err := chromedp.Do(ctx); err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() {
		if !t.Failed() {
			spareTabs <- ctx
		}
	})
	p := useTab(t, ctx, base)
	t.Cleanup(p.reset)
	return p
}

func (p *tab) reset() {
	for _, script := range p.scripts {
		p.stopRunning(script)
	}
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
	p.do(chromedp.Navigate(p.base + "404.html"))
	p.js("localStorage.clear(); sessionStorage.clear()")
	call(p, page.ResetNavigationHistory, cdp.Empty{})
}
