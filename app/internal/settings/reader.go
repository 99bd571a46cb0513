package settings

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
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

// face is a switch, which at 0 takes the words, or the numerals too, out of the cells.
func (r *reader) face(bare Face) value {
	read := func(text string) error {
		choice, err := choose(text, []string{"1", "0"})
		if choice == "0" {
			r.Face = bare
		}
		return err
	}
	return value{read, unless(r.Face != bare, "0")}
}

// stage is a lesson's step. Even the first is written.
func (r *reader) stage() value {
	read := ordinal(&r.Lesson.Step, max(len(r.Lesson.Steps()), 1)).read
	return value{read, unless(r.Lesson.Name == "", strconv.Itoa(r.Lesson.Step+1))}
}

// readLang takes de-AT as de.
func (r *reader) readLang(text string) (err error) {
	code, _, _ := strings.Cut(text, "-")
	r.Lang, err = choose(code, slices.Sorted(maps.Keys(say.Offered)))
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
