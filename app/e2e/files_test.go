package e2e

import (
	"encoding/base64"
	"image/png"
	"strings"
	"testing"
	"time"
)

// catchFiles keeps what the page saves in window.files, as {name, blob}.
const catchFiles = `window.files = []; let blob;
	URL.createObjectURL = (given) => { blob = given; return "blob:caught" };
	HTMLAnchorElement.prototype.click = function () { files.push({name: this.download, blob}) }`

const savedNames = `files.map((file) => file.name)`

func TestAFileComesWhateverThePageGoesOnToDo(t *testing.T) {
	t.Parallel()
	p := visit(t, "?rule=prime=P&from=999999000001&to=1e12")
	p.js(catchFiles)
	p.click("Menu", "Download")
	p.js(`for (const name of ["CSV", "CSV", "JSON", "Close"]) user.find(name).click()`)
	p.until(`!document.querySelector("dialog")`)
	p.expectText(".saving", "Writing fizzbuzz.csv…")
	p.until(`user.all(".saving .meter")[0].ariaValueNow > 0`)
	p.click("Venn")
	p.choose("Preset", "Classic: Fizz 3, Buzz 5")
	p.js("history.back()")
	p.expect(savedNames, "fizzbuzz.csv")
	p.expect(`(await files[0].blob.text()).split("\r\n").length`, "1000002")
	p.expect(`(await files[0].blob.text()).split("\r\n")[999989]`, "999999999989,P") // the last prime before 10^12
	p.expect(`user.text(".saving")`, "")
}

func TestADoubleClickSavesOneFile(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.js(catchFiles)
	p.click("Menu", "Download", "CSV")
	p.expect(savedNames, "fizzbuzz.csv")
	x, y := p.pointAt(named("CSV"), 0.5)
	p.clock = p.clock.Add(100 * time.Millisecond)
	p.tapAt(x, y, 2)
	p.click("Text", "CSV")
	p.expect(savedNames, "fizzbuzz.csv,fizzbuzz.txt,fizzbuzz.csv")
}

func TestAPictureAskedForWhileDrawingIsTheNewOne(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=pattern&to=9")
	p.expectText(".readout", "3 to a row")
	p.js(catchFiles + `;
		history.pushState(null, "", "?view=pattern&rule=prime=P&from=999999000001&to=1e12");
		dispatchEvent(new PopStateEvent("popstate"));
		user.find("Menu").click();
		while (!user.find("Download")) await user.painted();
		user.find("Download").click();
		while (!user.find("The pattern as PNG")) await user.painted();
		window.readout = user.text(".readout");
		user.find("The pattern as PNG").click()`)
	p.expect("readout", "Drawing…")
	p.click("Close", "Grid")
	p.expect(savedNames, "fizzbuzz.png")
	data := eval[string](p, `files[0].blob.arrayBuffer().then((buffer) =>
		btoa(Array.from(new Uint8Array(buffer), (code) => String.fromCharCode(code)).join("")))`)
	picture := must(png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(data))))(t)
	prime, even, last := picture.At(988, 999), picture.At(987, 999), picture.At(999, 999)
	if prime == even || even != last {
		t.Errorf("999,999,999,989 should stand out: got %v beside %v and %v", prime, even, last)
	}
}

func TestThePatternOpensAtItsNumberOrItsTop(t *testing.T) {
	t.Parallel()
	const markerInView = `((marker, box) => marker.top >= box.top - 1 && marker.bottom <= box.bottom + 1)(
		user.all(".frame:not(.stale) .marker")[0].getBoundingClientRect(), stage.getBoundingClientRect())`
	p := visit(t, "?view=pattern&to=1e6&width=15&n=500000")
	p.expectText(".pager", "480,001 to 600,000")
	p.until(markerInView)
	p.enter("Columns", "10")
	p.expectText(".pager", "480,001 to 560,000")
	p.until(markerInView)
	p.until("stage.scrollTop > 0")
	p.click("Next page")
	p.expectText(".pager", "560,001 to 640,000")
	p.expect("stage.scrollTop", "0")
}
