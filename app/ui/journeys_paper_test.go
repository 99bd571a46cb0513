package ui

import (
	"strings"
	"testing"

	"fizzbuzz/app/ui/internal/widget"
)

// marked lists the numbers that are marked on each page of a worksheet.
func (j journey) marked() (pages []string) {
	for _, page := range parse(j.html()).all() {
		if page.has("paper") {
			var numbers []string
			for _, cell := range page.all() {
				if cell.attributes["data-label"] != "" {
					numbers = append(numbers, cell.attributes["data-n"])
				}
			}
			pages = append(pages, strings.Join(numbers, ","))
		}
	}
	return pages
}

func TestASheetToColour(t *testing.T) {
	j := setOut(t, "view=sheet&to=15")
	j.click("Colour it")
	j.expect(strings.Join(j.marked(), "|"), "|3,5,6,9,10,12,15")
	j.expect(strings.Count(j.element("data-label", "FizzBuzz").String(), "class=band"), "2")
}

func TestASheetWithoutItsKeyAndPastItsLimit(t *testing.T) {
	j := setOut(t, "view=sheet")
	j.click("Answer key")
	j.expect(j.Written.Query+j.answers(), "view=sheet&key=0")
	j.fill("to", "1001", widget.Entered)
	j.expectAlert("up to 1,000 numbers")
	j.click("Use 1 to 1,000")
	j.expect(j.count("cell"), "1000")
}

func TestDownloadSaysWhichNumbersAPictureHolds(t *testing.T) {
	j := setOut(t, "view=pattern&to=1e6&width=15")
	j.clicks("Menu", "Download")
	j.expect(j.headings("dialog-body"), "Download|Labels of 1 to 1,000,000|Picture of 1 to 120,000")
	j.expectText("dialog-body", "120,000 of the 1,000,000 numbers")
}
