package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/tasks"
)

// reader is settings in the making. Its methods read the names that are more
// than one plain field.
type reader struct {
	Settings
	// given has a set for each rule that the link gave: that rule in the game,
	// or nothing if it was bad. So a bad rule does not shift the positions.
	given []core.Matches
	known core.Matches
}

// PresetNames lists what the name "preset" takes.
func PresetNames() (names []string) {
	for _, preset := range core.Presets() {
		names = append(names, preset.Name)
	}
	return names
}

func (r *reader) readPreset(text string) error {
	name, err := choose(text, PresetNames())
	preset, _ := core.FindPreset(name)
	r.Exercise = core.Exercise{Game: preset.Game, Range: preset.Range}
	return err
}

// addRule reads one more rule. The first good one replaces the preset's.
func (r *reader) addRule(text string) error {
	if len(r.given) == core.MaxRules {
		return say.Problem("rule {text} is one too many; use at most {most} rules",
			fmt.Sprintf("%.80q", text), strconv.Itoa(core.MaxRules))
	}
	rule, err := core.ParseRule(text)
	if err != nil {
		r.given = append(r.given, 0)
		return err
	}
	var kept core.Matches
	for _, earlier := range r.given {
		kept |= earlier
	}
	r.given = append(r.given, core.Matches(0).With(kept.Len()))
	r.Game.Rules = append(slices.Clone(r.Game.Rules[:kept.Len()]), rule)
	return nil
}

// ruleAt reads a position, from 1, among the rules as they were given.
func (r *reader) ruleAt(text string) (core.Matches, error) {
	var i int
	if r.given == nil {
		err := ordinal(&i, len(r.Game.Rules)).read(text)
		return core.Matches(0).With(i), err
	}
	err := ordinal(&i, len(r.given)).read(text)
	return r.given[i], err
}

// ruleSet is some of the rules, each named by its position.
func (r *reader) ruleSet(field *core.Matches) value {
	read := func(text string) error {
		rule, err := r.ruleAt(text)
		*field |= rule
		return err
	}
	return value{read, positions(*field)}
}

func (r *reader) switchOff(text string) error {
	rule, err := r.ruleAt(text)
	r.Game.Rules = slices.Clone(r.Game.Rules)
	for _, i := range rule.Rules() {
		r.Game.Rules[i].Off = true
	}
	return err
}

func (r *reader) readSep(text string) error {
	r.Game.Sep = text
	return r.Game.Validate()
}

// stage is a lesson's step. Even the first is written.
func (r *reader) stage() value {
	read := func(text string) error { return ordinal(&r.Lesson.Step, max(len(r.Steps()), 1)).read(text) }
	return value{read, unless(r.Lesson.Name == "", strconv.Itoa(r.Lesson.Step+1))}
}

func (r *reader) readLang(text string) (err error) {
	r.Lang, err = choose(cmp.Or(say.Find(text), text), slices.Sorted(maps.Keys(say.Offered)))
	return err
}

func (r *reader) readPupil(text string) error {
	r.Play.Pupil = text != "0"
	return nil
}

func (r *reader) readWait(text string) error {
	if r.Play.Saying.Answered == 0 {
		return say.Problem("there is no answer to wait after")
	}
	return either(&r.Play.Saying.Waiting, "0", "1").read(text)
}

// readFirstTry reads a rule's position and, after a full stop, the numbers that were coloured wrongly for it.
func (r *reader) readFirstTry(text string) error {
	position, slips, _ := strings.Cut(text, ".")
	rule, err := r.ruleAt(position)
	if err != nil || rule == 0 {
		return err
	}
	r.Play.Colouring.Tried |= rule
	r.Play.Colouring.FirstSlips[rule.Rules()[0]], err = r.Round().ParseSet(slips)
	return err
}

func firstTryTexts(c tasks.Colouring) (texts []string) {
	for _, i := range c.Tried.Rules() {
		texts = append(texts, strings.TrimSuffix(fmt.Sprint(i+1, ".", c.FirstSlips[i].String()), "."))
	}
	return texts
}

func (r *reader) readGuess(text string) (err error) {
	r.Play.Guessing.Last, err = core.ParseRule(text)
	return err
}

// inRange reads a number that the range must hold.
func (r *reader) inRange(n *int64) func(text string) error {
	return func(text string) (err error) {
		*n, err = core.ParseNumber(text)
		if err != nil {
			return err
		}
		return r.CheckInRange(*n)
	}
}

func (r *reader) readTop(text string) error {
	var n int64
	err := r.inRange(&n)(text)
	r.Top, _ = r.Range.Index(n)
	return err
}

// numbers is a list of numbers in the range, whose name repeats.
func (r *reader) numbers(field *[]int64) value {
	read := func(text string) error {
		if len(*field) == MaxListed {
			return say.Problem("{text} is one too many; use at most {most}", quoted(text), strconv.Itoa(MaxListed))
		}
		var n int64
		err := r.inRange(&n)(text)
		*field = append(slices.Clip(*field), n)
		return err
	}
	return value{read, numerals(*field)}
}
