package settings

import (
	"fmt"
	"slices"
	"strconv"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
)

// This file has the names in a link that make up the rules and the mystery.

// readRules reads the rules, switches some off, and hides those of a mystery that are not yet known.
func (l *link) readRules(values Values) {
	var known, off core.Matches
	var task Task
	l.readAll(values, "preset", l.readPreset)
	l.readAll(values, "rule", l.readRule)
	l.readAll(values, "mystery", l.readMystery)
	l.readAll(values, "known", l.ruleSet(&known).read)
	l.readAll(values, "off", l.ruleSet(&off).read)
	l.readAll(values, "task", oneOf(&task, Tasks).read)

	l.Game = l.Game.WithOnly(l.Game.AllRules() &^ off)
	if l.IsMystery() || task == Guess {
		l.Game = l.Game.Hiding(l.Game.AllRules() &^ known)
	}
	if task != "" && !l.IsMystery() {
		l.ChosenTask = task
	}
}

// writeRules is the opposite of readRules. A mystery's rules are scrambled, and a preset's are left out.
func (s Settings) writeRules() Values {
	var rules []string
	for _, rule := range s.Game.Rules {
		rules = append(rules, rule.Revealed().String())
	}
	preset, isPreset := s.Preset()
	return Values{
		"preset":  unless(preset.Name == core.Classic().Name, preset.Name),
		"rule":    unless(isPreset || s.IsMystery(), rules...),
		"mystery": unless(!s.IsMystery(), scramble(rules)),
		"known":   unless(s.Task() != Guess, positions(s.Game.AllRules()&^s.Game.HiddenRules())...),
		"off":     positions(s.Game.AllRules() &^ s.Game.RulesOn()),
		"task":    unless(s.IsMystery() || s.Task() == Say, string(s.Task())),
	}
}

// PresetNames lists what the name "preset" takes.
func PresetNames() (names []string) {
	for _, preset := range core.Presets() {
		names = append(names, preset.Name)
	}
	return names
}

func (l *link) readPreset(text string) error {
	name, err := choose(text, PresetNames())
	preset, _ := core.FindPreset(name)
	l.Exercise = core.Exercise{Game: preset.Game, Range: preset.Range}
	return err
}

// readRule reads one more rule. The first good one replaces the preset's.
func (l *link) readRule(text string) error {
	if len(l.given) == core.MaxRules {
		return say.Problem("rule {text} is one too many; use at most {most} rules",
			fmt.Sprintf("%.80q", text), strconv.Itoa(core.MaxRules))
	}
	rule, err := core.ParseRule(text)
	if err != nil {
		l.given = append(l.given, 0)
		return err
	}
	var kept core.Matches
	for _, earlier := range l.given {
		kept |= earlier
	}
	l.given = append(l.given, core.Matches(0).With(kept.Len()))
	l.Game.Rules = append(slices.Clone(l.Game.Rules[:kept.Len()]), rule)
	return nil
}

func (l *link) readMystery(token string) error {
	lines, whole := unscramble(token)
	game, err := core.NewGame(lines...)
	if !whole || err != nil {
		return say.Problem("{text} is damaged; copy the whole link again", quoted(token))
	}
	l.Game = game.Hiding(game.AllRules())
	l.given = nil
	return nil
}

// ruleAt reads a position, from 1, among the rules as the link gave them.
func (l *link) ruleAt(text string) (core.Matches, error) {
	var i int
	if l.given == nil {
		err := ordinal(&i, len(l.Game.Rules)).read(text)
		return core.Matches(0).With(i), err
	}
	err := ordinal(&i, len(l.given)).read(text)
	return l.given[i], err
}

// ruleSet is some of the rules, each named by its position.
func (l *link) ruleSet(field *core.Matches) value {
	read := func(text string) error {
		rule, err := l.ruleAt(text)
		if err == nil {
			*field |= rule
		}
		return err
	}
	return value{read, positions(*field)}
}

func positions(set core.Matches) (texts []string) {
	for _, i := range set.Rules() {
		texts = append(texts, strconv.Itoa(i+1))
	}
	return texts
}
