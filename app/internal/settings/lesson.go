package settings

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/lessons"
)

// LessonSettings are the lesson that is being followed, if any.
type LessonSettings struct {
	Name lessons.Name
	Step int // from 0
}

// Steps returns those of the lesson, or none.
func (s Settings) Steps() []lessons.Step { return lessons.Find(s.Lesson.Name).Steps(s.Names()) }

// HandsOut reports whether a lesson is showing the code for the pupils' task.
func (s Settings) HandsOut() bool {
	return s.View == Play && s.Lesson.Name != "" && s.Steps()[s.Lesson.Step].HandsOut
}

// At returns the settings of one of the page's own links, with the theme, language and number words kept.
func (s Settings) At(query string) Settings {
	link, _ := FromQuery(query)
	link.Preferences = s.Preferences
	link.Spell = link.Spell || s.Spell
	return link
}

// AtStep returns those of the lesson's step at an index. The teacher's question, task and choice of words stay.
func (s Settings) AtStep(index int) Settings {
	step := s.Steps()[index]
	link := s.At(step.Link)
	link.Big = true
	link.Lesson = LessonSettings{Name: s.Lesson.Name, Step: index}
	link.Question = s.Question
	if s.ChosenTask != Guess {
		link.ChosenTask = s.ChosenTask
	}
	if s.NoWords && !lessons.Find(s.Lesson.Name).NeedsWords {
		link.NoWords = true
	}
	if step.Rules != 0 {
		link.Game = core.Game{Rules: s.Game.Rules}.WithOnly(step.Rules)
	}
	return link
}

// expandLesson returns the values of the step that a link names.
func expandLesson(link Values) (Values, []error) {
	named, problems := readEach(link)
	if named.Lesson.Name == "" || named.Big { // With big=1, the link has the step's settings already.
		return link, nil
	}
	step, err := SplitQuery(named.AtStep(named.Lesson.Step).Query())
	if err != nil {
		return link, []error{err}
	}
	return step, problems
}
