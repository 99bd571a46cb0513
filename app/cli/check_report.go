package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker"
	"fizzbuzz/app/internal/checker/mistake"
	"fizzbuzz/app/internal/class"
	"fizzbuzz/app/internal/settings"
)

// unlessClosedPipe keeps a closed pipe from turning a wrong output into status 0.
func unlessClosedPipe(err error) error {
	if isClosedPipe(err) {
		return nil
	}
	return err
}

func reportText(r checker.Report) string {
	lines := []string{r.Headline}
	if r.Compared != "" {
		lines = append(lines, r.Compared)
	}
	lines = append(lines, r.Observed...)
	listed := 5
	if r.Causes != nil || r.OtherTask() != nil {
		listed = 1 // the cause says the rest
	}
	for _, fault := range r.Faults[:min(listed, len(r.Faults))] {
		lines = append(lines, fault.String())
	}
	for _, explained := range r.Explanations() {
		kind := "Likely cause"
		if explained.IsRival {
			kind = "Other cause"
		}
		lines = append(lines, fmt.Sprintf("%s (%s): %s", kind, explained.Name, explained.Sentence))
		lines = append(lines, "Hint: "+explained.Hint)
	}
	switch {
	case r.Concealed:
		lines = append(lines, "No cause is named while a rule is a mystery.")
	case r.Advice != "":
		lines = append(lines, "Hint: "+r.Advice)
	case r.Verdict == checker.Wrong && r.Causes == nil && r.OtherTask() == nil && !r.FormOnly:
		lines = append(lines, "No known mistake explains it.")
	}
	if len(r.Notes) > 0 {
		lines = append(lines, "Set aside: "+strings.Join(r.Notes, "; ")+".")
	}
	if r.OtherTask() != nil {
		lines = append(lines, r.Offer())
	}
	return strings.Join(lines, "\n  ") + "\n"
}

// summaryText sums up several files, and asks about another task if most of them fit it. One file needs no summary.
func summaryText(rows []class.Row) string {
	if len(rows) < 2 {
		return ""
	}
	lines := class.Summary(rows)
	if offer := class.Offer(rows); offer != "" {
		lines = append(lines, offer)
	}
	return "\n" + strings.Join(lines, "\n  ") + "\n"
}

// offerText says how to check the other task that is offered.
func offerText(r checker.Report) string {
	if r.OtherTask() == nil {
		return ""
	}
	return "  To check it as that: " + flagsFor(*r.OtherTask()) + "\n"
}

var plainWord = regexp.MustCompile(`^[\pL\pN=-]+$`)

// flagsFor writes an exercise as flags, quoted for a POSIX shell where need be.
func flagsFor(of core.Exercise) string {
	var words []string
	add := func(flag, value string) {
		if !plainWord.MatchString(value) {
			value = "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
		}
		words = append(words, flag, value)
	}
	for _, rule := range of.Game.Rules {
		add("--rule", rule.String())
	}
	if of.Game.First {
		add("--match", "first")
	}
	if of.Game.Sep != "" {
		add("--sep", of.Game.Sep)
	}
	add("--from", core.Numeral(of.Range.From))
	add("--to", core.Numeral(of.Range.To))
	if of.Range.Step > 1 {
		add("--step", core.Numeral(of.Range.Step))
	}
	return strings.Join(words, " ")
}

func reportJSON(file string, r checker.Report, failure error) string {
	type wrong struct {
		N    int64  `json:"n,string"`
		Want string `json:"want"`
		Got  string `json:"got"`
	}
	line := struct {
		File       string          `json:"file"`
		OK         bool            `json:"ok"`
		Verdict    checker.Verdict `json:"verdict,omitempty"`
		FirstWrong *wrong          `json:"first_wrong,omitempty"`
		Causes     []string        `json:"causes"`
		Others     []string        `json:"other_causes,omitempty"`
		Observed   []string        `json:"observed,omitempty"`
		Faults     int             `json:"faults,string,omitempty"`
		Preset     string          `json:"right_for,omitempty"`
		Fits       string          `json:"fits,omitempty"`
		SetAside   []string        `json:"set_aside,omitempty"`
		Error      string          `json:"error,omitempty"`
	}{
		File:     file,
		OK:       r.OK(),
		Verdict:  r.Verdict,
		Causes:   mistake.Names(r.Causes),
		Others:   mistake.Names(r.OtherCauses),
		Observed: r.Observed,
		Faults:   len(r.Faults),
		SetAside: r.Notes,
	}
	if len(r.Faults) > 0 {
		line.FirstWrong = &wrong{r.Faults[0].N, r.Faults[0].Want, r.Faults[0].Got}
	}
	if r.Fit != nil {
		line.Fits = cmp.Or(settings.Of(*r.Fit).Query(), "preset=classic") // an empty one would read as none
	}
	if r.Preset != nil {
		line.Preset = r.Preset.Name
	}
	if failure != nil {
		line.Error = failure.Error()
	}
	text, _ := json.Marshal(line) // these types always encode
	return string(text) + "\n"
}
