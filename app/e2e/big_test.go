package e2e

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fizzbuzz/app/internal/site"
)

func TestTheBigScreen(t *testing.T) {
	t.Parallel()
	p := visit(t, "?off=2")
	p.click("Big screen")
	p.until(`document.fullscreenElement && !user.all("nav, .panel").length`)
	p.expectSeen("100")
	p.click("Buzz")
	p.press(" ") // The focus has left the switch
	p.expectLabel("15", "FizzBuzz")
	p.click("Menu", "Dark")
	p.expect("getComputedStyle(document.body).backgroundColor", "rgb(18, 20, 24)")
	p.click("Exit")
	p.until(`!document.fullscreenElement && !location.search.includes("big") && ` + named("Venn"))

	p.goTo("?pupil=1&big=1")
	p.expect(`user.text("header button, .key li")`, "Fizz if it is a multiple of 3|Buzz if it is a multiple of 5")
}

func TestAnAnswerAndItsReasonsAreInView(t *testing.T) {
	t.Parallel()
	const eight = "&rule=2=Supercalifragilistic&rule=3=Fizz&rule=5+or+has+5=Buzz&rule=7=Whizz&rule=prime=Pop" +
		"&rule=square=Bang&rule=ends+1=Zap&rule=over+50+and+odd=Boom"
	p := visit(t, "")
	for _, window := range []size{{1920, 1080}, projector, smallPhone, {844, 390}} {
		p.resize(window)
		for _, query := range []string{"?view=play", "?pupil=1" + eight, "?view=play&big=1&preset=primes"} {
			p.goTo(query + "&said=14")
			p.press("h")
			p.expect(verdict, "false")
			p.expectOnScreen(".feedback li, #next")
			p.until(`user.some(".feedback").every((e) => e.scrollHeight <= e.clientHeight + 1)`)
		}
		p.goTo("?view=play&to=2")
		p.press("h", "h")
		p.expectText(".praise", "Every one right")
		p.expectOnScreen(".scores *, .reply button")
	}
}

func TestTheGridAsAPicture(t *testing.T) {
	t.Parallel()
	p := visit(t, "?to=1e6&at=501")
	p.click("Menu", "Download")
	p.expectText("dialog", "Picture of 501 to 600")
	picture := must(png.Decode(bytes.NewReader(p.download("The grid as PNG", "fizzbuzz.png"))))(t)
	width, height := picture.Bounds().Dx()/10, picture.Bounds().Dy()/10
	for n, want := range map[int]uint32{501: 0xfb, 502: 0xff, 505: 0x93} {
		if red, _, _, _ := picture.At((n-501)*width+8, height/2).RGBA(); red>>8 != want {
			t.Errorf("%d has a red of %x, want %x", n, red>>8, want)
		}
	}
}

func TestAFrameLeavesItsHostAlone(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/repo/")
	p := newTab(t, h.URL+"/repo/")
	p.open("?view=present")
	p.click("Menu", "Share")
	code := eval[string](p, `user.all("dialog input")[1].value`)
	if !strings.HasPrefix(code, `<iframe src="`+p.base+`?view=present&amp;lang=en"`) {
		t.Fatalf("got %s", code)
	}
	h.deploy("/", site.Bundle{"index.html": []byte(code)})
	p.do(chromedp.Navigate(h.URL))
	p.until(`frames[0].document.documentElement.hasAttribute("data-ready") && frames[0].stage.scrollHeight > 300`)
	p.expect("frames[0].stage.scrollHeight - frames[0].stage.clientHeight", "0")
	p.js("window.steps = history.length")
	p.expect("document.activeElement.tagName", "BODY")
	p.js(`frames[0].document.querySelector(".strip .tools button:last-child").click()`)
	p.press(kb.Escape)
	p.expect(`frames[0].location.search + (history.length - steps)`, "?lang=en0")
}

func TestOnAPhoneSettingsLeaveRoomForALessonsCards(t *testing.T) {
	t.Parallel()
	p := visit(t, "?lesson=threes&stage=7")
	p.resize(phone)
	p.click("Settings")
	p.expectSeen("101")
	p.expectSeen("120")
}
