package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fizzbuzz/app/internal/checker"
	"fizzbuzz/app/internal/checker/transcript"
	"fizzbuzz/app/internal/class"
	"fizzbuzz/app/internal/english"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/ways"
	"fizzbuzz/app/ui/internal/widget"
)

// verdict says what the check found.
func (m *Model) verdict(s settings.Settings, do widget.Dispatch) app.UI {
	shown := m.shown()
	box := func(kind, heading string, parts ...app.UI) app.UI {
		file := widget.If(shown.file != "", widget.Div("toolbar").Body(
			caption(shown.label),
			m.replaceButton(do, shown),
			do.Button("", state.With(m.remove, shown)).Text("Remove").Class("link").
				Aria("label", "Remove "+shown.label),
		))
		return widget.Div("verdict stack", kind).Role("status").TabIndex(0).Aria("label", "Verdict").
			Body(slices.Concat([]app.UI{file, app.H2().Text(heading)}, parts, []app.UI{excerpt(shown)})...)
	}
	refuse := func(why error) app.UI {
		return box("", "This cannot be checked", widget.Problem("check-problem", english.Sentence(why.Error())))
	}
	switch tooLong := checker.CheckRange(s.Range); {
	case tooLong != nil:
		return refuse(tooLong)
	case *shown == output{}:
		const about = "The output is compared with the rules and the range, %s. " +
			"If it is wrong, the likely mistake is named."
		return box("", "Is it right?", app.P().Class("muted").Textf(about, s.Range))
	case !m.result.OK:
		return box("", "Checking…")
	case m.result.Value.refusal != nil:
		return refuse(m.result.Value.refusal)
	}

	r := m.result.Value.report
	observed := widget.If(r.Observed != nil, app.P().Class("observed").Text(strings.Join(r.Observed, " ")))
	notes := widget.If(r.Notes != nil, caption("Set aside: "+strings.Join(r.Notes, "; ")+"."))
	switch {
	case r.OK():
		return box("right", r.Headline, app.P().Text("Every answer is there, and in order."), notes, m.accepted(do))
	case r.Doubts != nil:
		return box("unsure", r.Headline, m.doubts(do, r.Doubts), m.accepted(do))
	case r.Verdict == checker.Unsure:
		return box("unsure", r.Headline, observed)
	}
	first, inspected := widget.Nothing(), widget.Nothing()
	if len(r.Faults) > 0 {
		first = faultLine(do, r.Faults[0])
	}
	fault := m.result.Value.faults[s.Marked.Value]
	if s.Marked.OK && fault != nil && fault != &r.Faults[0] {
		inspected = faultLine(do, *fault)
	}
	details := widget.Div("stack").Body(observed, first, inspected, diagnosis(do, r), m.offer(do, r), notes)
	return box("wrong", r.Headline, widget.If(r.Compared != "", caption(r.Compared)), details)
}

// doubts quotes each line that the verdict hangs on, for the user to judge.
func (m *Model) doubts(do widget.Dispatch, doubts []checker.Doubt) app.UI {
	var lines []app.UI
	for _, doubt := range doubts {
		accept := do.Button("Accept as harmless", state.With(m.accept, doubt.Text))
		lines = append(lines, widget.Div("doubt").Body(app.P().Text(doubt.Sentence), accept))
	}
	return widget.Div("stack").Body(lines...)
}

func (m *Model) accepted(do widget.Dispatch) app.UI {
	return widget.If(m.harmless != nil, app.P().Class("caption").Body(
		app.Text("You have accepted "+english.Counted(len(m.harmless), "line")+" as harmless, in every output. "),
		do.Button("Undo", m.acceptNothing).Class("link"),
	))
}

// offer asks about another task. Taking it marks every file again, so with a class the button waits for most to fit.
func (m *Model) offer(do widget.Dispatch, r checker.Report) app.UI {
	mostFit := len(m.rows) == len(m.files) && class.Offer(m.rows) == r.Offer()
	if r.OtherTask() == nil {
		return widget.Nothing()
	}
	label := say.Phrase("Use these settings")
	if r.Fit == nil {
		label = "Use that preset"
	}
	adopt := do.Button(label, state.With(state.Adopt, *r.OtherTask()))
	return widget.Div("doubt").Body(app.P().Text(r.Offer()), widget.If(m.files == nil || mostFit, adopt))
}

// replaceButton names the file that would go, since there may be several of one name.
func (m *Model) replaceButton(do widget.Dispatch, file *output) app.UI {
	old := m.older(file)
	if old == nil {
		return widget.Nothing()
	}
	return app.Span().Body(
		do.Button("Replace the old one", state.With(m.replace, file)).Class("link"),
		widget.Span("caption", ": "+old.label),
	)
}

// excerpt shows the start of a file. A pasted output is in the box instead.
func excerpt(o *output) app.UI {
	const longest = 2000 // bytes
	text, _, err := transcript.Decode([]byte(o.data[:min(len(o.data), longest)]))
	text = strings.ToValidUTF8(text, "\ufffd") + widget.TextIf(len(o.data) > longest, "…")
	return widget.If(o.file != "" && err == nil && text != "",
		app.Details().Body(app.Summary().Text("What this file holds"), app.Pre().Text(text)))
}

func caption(text string) app.UI { return app.P().Class("caption").Text(text) }

func faultLine(do widget.Dispatch, f checker.Fault) app.UI {
	return app.P().Body(app.Text(f.String()+". "), do.Button("Show it", state.With(state.GoTo, f.N)).Class("link"))
}

// wayLink opens a way in Code. One that has a bug opens with its first wrong number followed.
func wayLink(do widget.Dispatch, way ways.Way) app.UI {
	open := func(s *state.State) {
		state.ShowWay(s, way.ID)
		n, found := way.For(s.Exercise).FirstWrong()
		s.Try = settings.SomeIf(found, n)
	}
	return do.Button("", open).Text("See the code: " + way.Title).Class("link")
}

func diagnosis(do widget.Dispatch, r checker.Report) app.UI {
	if r.Concealed {
		return app.P().Class("muted").Text("No cause is named while a rule is a mystery: it could give the rule away.")
	}
	var parts []app.UI
	for _, explained := range r.Explanations() {
		kind := "cause"
		if explained.IsRival {
			kind = "other-cause"
		}
		parts = append(parts, app.P().DataSet(kind, explained.Name).Body(
			app.Text(explained.Sentence+" "+explained.Hint+" "),
			wayLink(do, ways.Find(explained.Way)),
		))
	}
	if r.Advice != "" {
		parts = append(parts, app.P().Text(r.Advice))
	}
	if parts == nil && r.OtherTask() == nil {
		parts = append(parts, app.P().Class("muted").Text(cmp.Or(
			widget.TextIf(r.FormOnly, "Switch Strict off to accept it."),
			"No known mistake explains it. Choose a marked cell to see what came there.",
		)))
	}
	return widget.Div("stack").Body(parts...)
}
