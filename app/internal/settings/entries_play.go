package settings

import (
	"fmt"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/tasks"
)

// This file has the names in a link that hold a pupil's answers, and are more than one plain field.

// set is some of the round's numbers.
func (l *link) set(field *tasks.Set) value {
	read := func(text string) (err error) {
		*field, err = l.Round().ParseSet(text)
		return err
	}
	return value{read, unless(*field == tasks.Set{}, field.String())}
}

func (l *link) said() value {
	return count(&l.Play.Saying.Answered, l.Play.Saying.Questions(l.Round()))
}

func (l *link) wait() value {
	waiting := either(&l.Play.Saying.Waiting, "0", "1")
	read := func(text string) error {
		if l.Play.Saying.Answered == 0 {
			return say.Problem("there is no answer to wait after")
		}
		return waiting.read(text)
	}
	return value{read, waiting.texts}
}

// firstTry is a rule's position and, after a full stop, the numbers that were coloured wrongly for it.
func (l *link) firstTry() value {
	c := &l.Play.Colouring
	read := func(text string) error {
		position, slips, _ := strings.Cut(text, ".")
		rule, err := l.ruleAt(position)
		if err != nil || rule == 0 {
			return err
		}
		c.Tried |= rule
		c.FirstSlips[rule.Rules()[0]], err = l.Round().ParseSet(slips)
		return err
	}
	var texts []string
	for _, i := range c.Tried.Rules() {
		texts = append(texts, strings.TrimSuffix(fmt.Sprint(i+1, ".", c.FirstSlips[i].String()), "."))
	}
	return value{read, texts}
}

func (l *link) guess() value {
	last := &l.Play.Guessing.Last
	read := func(text string) (err error) {
		*last, err = core.ParseRule(text)
		return err
	}
	return value{read, unless(last.Conditions == nil, last.String())}
}
