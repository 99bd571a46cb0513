package ui

import (
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

var printCommand = widget.Command{Label: "Print", Action: state.UnlessFault(state.Calling(browser.Print))}

// printout returns what the screen prints, or nothing if it prints as it stands.
func (m *model) printout() painter.HTML {
	if draw := m.screen().Paper; draw != nil {
		return draw()
	}
	return ""
}

// preparePaper puts what the screen prints beside the page, where only the printer's style sheet shows it.
// That takes the place of the page, which then needs to know nothing of paper.
func (p *page) preparePaper(printing bool) {
	if browser.IsFramed() { // When the page around it is printed, a frame must look as it does on the screen.
		browser.ByID("print-styles").Disable(!printing)
	}
	var printout painter.HTML
	if printing {
		printout = p.model.printout()
	}
	if printout != "" || p.hasPaper {
		browser.ByID("printout").SetHTML(string(printout))
		browser.Root().SetAttribute("data-printout", widget.TextIf(printout != "", "true"))
	}
	p.hasPaper = printout != ""
}
