package settings

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/ways"
)

// This file has the names in a link that choose the screen and the place, and are more than one plain field.

// A link says "view=present" for a picture whose cards are dealt, and then "layout" names the picture.
const present View = "present"

var (
	linkViews = []View{Grid, Pattern, Venn, present, Play, Sheet, Code, Check}
	layouts   = []View{Grid, Spotlight, Venn}
)

func (l *link) view() value {
	read := func(text string) (err error) {
		l.View, err = choose(text, linkViews)
		l.Cards.Dealt = l.View == present
		if l.Cards.Dealt {
			l.View = Grid
		}
		return err
	}
	if l.Cards.Dealt {
		return value{read, []string{string(present)}}
	}
	return value{read, unless(l.View == Grid, string(l.View))}
}

// way reads "loop", which version 1 of the links has, as the way that had the same function.
func (l *link) way() value {
	way := oneOf(&l.Way, ways.IDs())
	read := func(text string) error {
		if strings.EqualFold(strings.TrimSpace(text), "loop") {
			text = string(ways.BothFirst)
		}
		return way.read(text)
	}
	return value{read, way.texts}
}

func (l *link) layout() value {
	if l.Cards.Dealt {
		return oneOf(&l.View, layouts)
	}
	unused := Grid
	return oneOf(&unused, layouts)
}

// big is left out where "view=present" says as much. A lesson's link always has it: see expandLesson.
func (l *link) big() value {
	big := either(&l.Big, "0", "1")
	return value{big.read, unless(l.Cards.Dealt && l.Lesson.Name == "", big.texts...)}
}

func (l *link) pupil() value {
	read := func(text string) error {
		l.Pupil = text != "0"
		return nil
	}
	return value{read, unless(!l.Pupil, "1")}
}

// usualRange returns the range that a link need not write.
func (l *link) usualRange() core.Range {
	preset, _ := l.Preset()
	return preset.Range
}

func (l *link) sep() value {
	read := func(text string) error {
		l.Game.Sep = text
		return l.Game.Validate()
	}
	return value{read, unless(l.Game.Sep == "", l.Game.Sep)}
}

// MaxQuestion is how many characters a question may have.
const MaxQuestion = 200

// question is kept on one line, by putting a space for each line break or other control character.
func (l *link) question() value {
	read := func(text string) error {
		lines := strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), core.IsControl)
		l.Question = strings.TrimSpace(strings.Join(lines, " "))
		if n := utf8.RuneCountInString(l.Question); n > MaxQuestion {
			return say.Problem("it has {count} characters; use at most {most}", say.Number(n), say.Number(MaxQuestion))
		}
		return nil
	}
	return value{read, unless(l.Question == "", l.Question)}
}

func (l *link) lang() value {
	read := func(text string) (err error) {
		l.Lang, err = choose(cmp.Or(say.Find(text), text), slices.Sorted(maps.Keys(say.Offered)))
		return err
	}
	return value{read, unless(l.Lang == "", l.Lang)}
}

// stage is a lesson's step. Even the first is written.
func (l *link) stage() value {
	read := func(text string) error { return ordinal(&l.Lesson.Step, max(len(l.Steps()), 1)).read(text) }
	return value{read, unless(l.Lesson.Name == "", strconv.Itoa(l.Lesson.Step+1))}
}

// shown also opens the picture at the last card that is shown, unless "at" names another number.
func (l *link) shown() value {
	shown := count(&l.Cards.Shown, l.Range.Len())
	read := func(text string) error {
		err := shown.read(text)
		if l.Cards.Dealt {
			l.Top = l.Cards.LastShown()
		}
		return err
	}
	return value{read, shown.texts}
}

func (l *link) top() value {
	read := func(text string) error {
		var n int64
		err := l.inRange(&n)(text)
		l.Top = l.IndexOf(n)
		return err
	}
	return value{read, unless(l.Top == l.Cards.LastShown(), core.Numeral(l.Range.At(l.Top)))}
}

func (l *link) chosen() value {
	return optional(&l.Chosen, count(&l.Chosen.Value, l.Game.AllRules()).read)
}

// inRange reads a number that the range must hold.
func (l *link) inRange(n *int64) func(text string) error {
	return func(text string) (err error) {
		*n, err = core.ParseNumber(text)
		if err != nil {
			return err
		}
		return l.CheckInRange(*n)
	}
}

// numbers is a list of numbers in the range. Its name repeats in the link, once for each.
func (l *link) numbers(field *[]int64) value {
	read := func(text string) error {
		if len(*field) == MaxListed {
			return say.Problem("{text} is one too many; use at most {most}", quoted(text), strconv.Itoa(MaxListed))
		}
		var n int64
		err := l.inRange(&n)(text)
		*field = append(slices.Clip(*field), n)
		return err
	}
	var texts []string
	for _, n := range *field {
		texts = append(texts, core.Numeral(n))
	}
	return value{read, texts}
}
