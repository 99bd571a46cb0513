package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const fileRows = `user.all("[data-file]").map((row) => row.dataset.file + " " + row.dataset.ok)`

// dropFiles drops the files that a JavaScript expression makes, and fails if
// the browser would have gone on to open them.
func (p *tab) dropFiles(files string) {
	p.Helper()
	p.js(`const dataTransfer = new DataTransfer();
		for (const file of ` + files + `) dataTransfer.items.add(file);
		for (const kind of ["dragover", "drop"]) {
			const event = new DragEvent(kind, {dataTransfer, bubbles: true, cancelable: true});
			if (document.body.dispatchEvent(event)) throw new Error(kind + " was left to the browser");
		}`)
}

func (p *tab) drop(name, text string) {
	p.Helper()
	p.dropFiles(fmt.Sprintf("[new File([%s], %s)]", quote(text), quote(name)))
}

func TestThePageAndTheCommandAgreeOnAClass(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	var paths []string
	for name, text := range map[string]string{
		"=ada.txt": "13 14 FizzBuzz 16", "bo, jr.txt": "13 14 Fizz 16", "cy.txt": "13 14 Fizz 16", "é.txt": "",
	} {
		path := filepath.Join(folder, name)
		paths = append(paths, path)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const rows = "=ada.txt true,bo, jr.txt false,cy.txt false,é.txt false"
	p := visit(t, "?view=check&from=13&to=16")
	p.js(catchFiles)
	p.pick(paths...)
	p.expect(fileRows, rows)
	p.expectText(".class h2", "1 of 4 got it right")
	p.expectText(".mistakes", "2 of 4")
	p.clickOn(`document.querySelector('[data-file="cy.txt"]')`)
	p.expect(`document.querySelector('[data-n="15"] .note')?.lastChild.textContent`, "Fizz")

	// The status is 2, for the empty file.
	csv, _ := exec.Command(must(binary())(t), "check", "--from=13", "--to=16", "--format=csv", folder).Output()
	p.click("Save CSV")
	p.expect(`new TextDecoder("utf-8", {ignoreBOM: true}).decode(await files[0].blob.arrayBuffer())`, string(csv))

	p.click("Buzz")
	p.expect(fileRows, "=ada.txt false,bo, jr.txt true,cy.txt true,é.txt false")
	p.click("Buzz", "Mystery")
	p.expect(fileRows, rows)
	p.expectText(".verdict", "No cause is named")
	p.expect(`/combined|multiple/i.test(user.text(".check"))`, "false")
	p.click("Save CSV")
	p.expect(`(await files[1].blob.text()).split("\r\n")[3]`, "cy.txt,false,,1 fault in 13 to 16,")
}

func TestFilesAreDroppedAnywhere(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=venn&to=3")
	p.drop("out.txt", "1 2 Fizz")
	p.expect(fileRows, "out.txt true")
	p.drop("out.txt", "1 2 3")
	p.expect(`user.text(".files strong")`, "out.txt|out.txt (2)")

	p.dropFiles(`Array.from({length: 501}, (_, i) => new File(["1"], i))`)
	p.expectText("[role=alert]", "more than 500 files")
	p.expect(fileRows, "out.txt true,out.txt false")
	p.click("Clear")
	p.expect(fileRows, "")

	p.open("?pupil=1")
	p.drop("out.txt", "1 2 Fizz")
	p.expect(`user.all("[data-ask]").length + " " + user.all(".check").length`, "1 0")
}

func TestTheBrowserAsksBeforeFilesAreLost(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=check&to=3")
	p.click("Strict")
	p.reload()
	p.drop("out.txt", "1 2 Fizz")
	p.click("Strict", "Grid")
	p.reload()
	if got := p.prompts.Load(); got != 1 {
		t.Errorf("it asked %d times", got)
	}
}

func TestOneTapAcceptsASignOffForTheWholeClass(t *testing.T) {
	t.Parallel()
	p := visit(t, "?view=check&to=3")
	p.dropFiles(`[["a", "Bye"], ["b", "Bye"], ["c", "Bus error"]].map(([name, end]) =>
		new File(["1\n2\nFizz\n" + end], name))`)
	p.expect(fileRows, "a false,b false,c false")
	p.expectText(".mistakes", "3 of 3 unsure")
	p.click("Accept as harmless")
	p.expect(fileRows, "a true,b true,c false")
	p.click("Undo")
	p.expect(fileRows, "a false,b false,c false")
}

func TestAFolderCountsEachPupilOnce(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for _, name := range []string{"ann/output.txt", "bo/output.txt", ".DS_Store"} {
		path := filepath.Join(folder, name)
		must(0, os.MkdirAll(filepath.Dir(path), 0o700))(t)
		must(0, os.WriteFile(path, []byte("1 2 Fizz"), 0o600))(t)
	}
	p := visit(t, "?view=check&to=3")
	p.write(paste, "1 2 3")
	p.do(chromedp.SetUploadFiles("input[webkitdirectory]", []string{folder}))
	const both = "ann/output.txt true,bo/output.txt true"
	p.expect(fileRows+" + "+named(paste)+".value", both)

	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{folder}, DragOperationsMask: 1}
		call(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 600, Y: 600, Data: data})
	}
	p.expectText(".give", "Skipped 2 files")
	p.click("Clear", "Undo")
	p.expect(fileRows, both)

	p.click("Show what you pasted")
	p.expect(named(paste)+".value", "1 2 3")
	p.expectText(".verdict", "1 fault")
	p.click("Empty the box")
	p.expect(named(paste)+`.value + user.text(".verdict h2")`, "Is it right?")
}
