package e2e

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTheFarEnd(t *testing.T) {
	t.Parallel()
	const last = "1000000000000000000"
	p := visit(t, "")
	p.enter("To", "10^18")
	p.expectCounts("533,333,333,333,333,333|266,666,666,666,666,667|133,333,333,333,333,334|66,666,666,666,666,666")

	bar := eval[[]float64](p,
		`(({right, top, bottom}) => [right - 5, top + 16, bottom + 10])(stage.getBoundingClientRect())`)
	p.mouse(input.DispatchMouseEventTypeMousePressed, bar[0], bar[1])
	p.mouse(input.DispatchMouseEventTypeMouseMoved, bar[0], bar[2]/2)
	p.mouse(input.DispatchMouseEventTypeMouseMoved, bar[0], bar[2])
	p.mouse(input.DispatchMouseEventTypeMouseReleased, bar[0], bar[2])
	p.expectLabel(last, "Buzz")
	p.expectSeen("999999999999999991")
	p.until(`user.all(".cell").length < 200`)

	p.choose("Preset", "Digits: Fizz 5, Buzz 3, or the digit")
	p.expectCounts("10,508,399,130,531,157|89,554,691,067,468,258|122,909,054,466,801,395|777,027,855,335,199,190")
	p.js("stage.focus()")
	p.press(kb.Home)
	p.expectSeen("1")
	p.press(kb.PageDown, kb.PageDown)
	p.expectLabel("1", "")
	p.press(kb.End, kb.Enter)
	p.expectSeen(last)
	p.reload()
	p.expectSeen(last)
	p.js("stage.focus()")
	p.press(kb.ArrowLeft)
	p.expectText(".reasons", "999999999999999999 is Buzz")
}

func TestGoToAndTheWheelKeepThePlaceInTheLink(t *testing.T) {
	t.Parallel()
	p := visit(t, "?from=0&to=1e18&step=2")
	p.enter("Go to", "500000000000000101")
	p.expectText("[role=alert]", "the nearest is 500,000,000,000,000,102")
	p.expectSeen("500000000000000102")
	p.until(`location.search.includes("at=500000000000000060&")`)
	p.wheel(5 * eval[float64](p, `user.all(".row")[0].offsetHeight`))
	p.until(`location.search.includes("at=500000000000000160&")`)
	p.reload()
	p.expectSeen("500000000000000160")
	p.click("1 to 100")
	p.expectSeen("1")
	p.js("history.back()")
	p.expectSeen("500000000000000160")
}

func TestAScanWaitsToBeAskedAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	p := visit(t, "?rule=prime=P&to=1e12")
	p.expectText(".legend", "cover only 1 to 1,000.")
	p.expectCounts("832|168")
	p.click("Count the rest")
	p.until(`user.text(".count") !== "832|168"`)
	p.click("Cancel")
	p.expectText(".legend", "cover only 1 to ")
	p.enter("To", "1e6")
	p.expectCounts("921,502|78,498")
}

// download presses a button and returns the file that it saves.
func (p *tab) download(button, name string) []byte {
	p.Helper()
	dir := p.TempDir()
	must(chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior:         cdpbrowser.SetDownloadBehaviorBehaviorAllow,
		DownloadPath:     dir,
		BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	}))(p)
	p.click(button)
	for range 3000 {
		if data, _ := os.ReadFile(filepath.Join(dir, name)); len(data) > 0 {
			return data
		}
		time.Sleep(10 * time.Millisecond)
	}
	p.Fatalf("%s was not saved", name)
	return nil
}

func TestPattern(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=pattern&to=3e6")
	p.expectText(".readout", "1,000 to a row")
	p.enter("Columns", "1500")
	p.expect("picture.width + ` ` + picture.height", "1500 666")
	p.click("Menu", "Download")
	picture := must(png.Decode(bytes.NewReader(p.download("The pattern as PNG", "fizzbuzz.png"))))(t)
	plain, fizz, both := picture.At(0, 0), picture.At(2, 0), picture.At(14, 0)
	if plain == fizz || fizz == both || picture.At(2, 600) != fizz || picture.At(1499, 665) != both {
		t.Errorf("at a width of 1,500 the columns should be stripes: %v, %v, %v", plain, fizz, both)
	}
	p.click("Close", "Next page")
	p.js("stage.focus()")
	p.press(kb.ArrowRight, kb.ArrowDown, kb.ArrowLeft)
	p.expectText(".reasons", "1000500 is FizzBuzz")
	p.click("Open in the grid")
	p.expectSeen("1000500")

	p.goTo("?view=pattern&to=9")
	p.expectText(".readout", "3 to a row")
	p.clickOn("picture")
	p.expectText(".reasons", "5 is Buzz")
}

func TestDownloadsAreWhatPrintWrites(t *testing.T) {
	t.Parallel()
	const query = "?rule=3==泡&rule=5=a,b&to=20000"
	p := visit(t, query)
	p.click("Menu", "Download")
	files := map[string]string{"Text": "fizzbuzz.txt", "CSV": "fizzbuzz.csv", "JSON": "fizzbuzz.json"}
	for button, name := range files {
		format := strings.ToLower(button)
		want := must(run(scratch, nil, must(binary())(t), "print", "--link", query, "--format", format))(t)
		got := string(p.download(button, name))
		if got != want {
			t.Errorf("%s: got %.60q, want %.60q", name, got, want)
		}
	}
	p.goTo("?to=1000001")
	p.click("Menu", "Download", "CSV")
	p.expect(named("Command")+".value", `fizzbuzz print --link "?to=1000001" --format csv --out fizzbuzz.csv`)
}
