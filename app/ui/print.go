package ui

import (
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

var printCommand = widget.Command{Label: "Print", Action: state.UnlessFault(state.Calling(browser.Print))}

// preparePaper puts what the screen prints beside the page, where only the printer's style sheet shows it.
// That takes the place of the page, which then needs to know nothing of paper.
func (p *page) preparePaper(printing bool) {
	var paper painter.HTML
	if draw := p.model.screen().Paper; printing && draw != nil {
		paper = draw()
	}
	if paper != "" || p.hasPaper {
		browser.ByID("printout").SetHTML(string(paper))
		browser.Root().SetAttribute("data-printout", widget.TextIf(paper != "", "true"))
	}
	p.hasPaper = paper != ""
}
