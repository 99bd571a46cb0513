package ui

import (
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/ui/internal/browser"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/widget"
)

var printCommand = widget.Command{Label: "Print", Action: state.UnlessFault(state.Calling(browser.Print))}

// paper returns what the screen prints, or nothing if it prints as it stands.
func (m *model) paper() painter.HTML {
	if draw := m.screen().Paper; draw != nil {
		return draw()
	}
	return ""
}

// preparePaper puts what the screen prints beside the page, where only the printer's style sheet shows it.
// That takes the place of the page, which then needs to know nothing of paper.
func (p *page) preparePaper(printing bool) {
	var paper painter.HTML
	if printing {
		paper = p.model.paper()
	}
	if paper != "" || p.hasPaper {
		browser.ByID("printout").SetHTML(string(paper))
		browser.Root().SetAttribute("data-printout", widget.TextIf(paper != "", "true"))
	}
	p.hasPaper = paper != ""
}
