package sheet

import (
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/ui/internal/paper"
)

// instructions are the lines above a part's picture.
func instructions(s settings.Settings, part part) []paper.Line {
	var task say.Phrase
	meanings := paper.Meanings(namesOn(s, part))
	switch {
	case s.Task() == settings.Colour:
		task = "Shade each number that fits a rule. In its box, draw the shape of every rule that fits."
	case s.Task() == settings.Sort:
		task = "Write each number in its place. If no rule fits, write it outside the circles."
		if s.NoWords { // The circles' names say it all.
			meanings = nil
		}
	case s.Task() == settings.Guess:
		task = "Each shape marks the numbers that fit one rule. What is each rule?"
		if part == previewOfKey {
			meanings = masked(meanings)
		}
	case s.NoWords:
		task = "In each number’s box, draw the shape of every rule that fits."
	default:
		return sayInstructions(s)
	}
	return append([]paper.Line{{Before: say.Text(task)}}, meanings...)
}

// namesOn returns the rules' names on one part. Only the printed key names a rule that is to be found.
func namesOn(s settings.Settings, part part) say.Names {
	names := s.Round().Names()
	names.Game = names.Game.Revealed()
	if s.Task() == settings.Guess && part != printedKey {
		names.Game = names.Game.Hiding(names.Game.AllRules())
	}
	return names
}

func masked(meanings []paper.Line) []paper.Line {
	for i := range meanings {
		meanings[i].Before, meanings[i].After = say.Around("{word}: the rule shows only on paper.")
		meanings[i].ToComplete = false
	}
	return meanings
}

func sayInstructions(s settings.Settings) (lines []paper.Line) {
	for _, rule := range s.Game.On() {
		before, after := say.Around("Write {word} if the number {rule}.", say.Current.Describe(rule))
		lines = append(lines, paper.Line{Before: before, Word: rule.Word, After: after})
	}
	var rest say.Phrase
	switch {
	case len(lines) < 2:
		rest = "If no rule fits, write the number."
	case s.Game.First:
		rest = "If several rules fit, write only the first word. If no rule fits, write the number."
	case s.Game.Sep == "":
		rest = "If several rules fit, write all their words in this order. If no rule fits, write the number."
	default:
		rest = "If several rules fit, write all their words in this order, with “{separator}” between them. " +
			"If no rule fits, write the number."
	}
	return append(lines, paper.Line{Before: say.Text(rest, s.Game.Sep)})
}
