package settings

import (
	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/lessons"
)

// Lesson is the lesson that is being followed, if any.
type Lesson struct {
	Name lessons.Name
	Step int // from 0
}

// Steps returns those of the lesson, or none.
func (s Settings) Steps() []lessons.Step { return lessons.Find(s.Lesson.Name).Steps(s.Names()) }

// HandsOut reports whether a lesson is showing the code for the pupils' task.
func (s Settings) HandsOut() bool {
	return s.View == Play && s.Lesson.Name != "" && s.Steps()[s.Lesson.Step].HandsOut
}

// AtStep returns the settings of the lesson's step at an index. The preferences and the teacher's brief stay.
func (s Settings) AtStep(index int) Settings {
	step, next := s.Steps()[index], s.Afresh()
	next.Brief = s.Brief
	next = next.With(step.Link)
	next.Big = true
	next.Lesson = Lesson{Name: s.Lesson.Name, Step: index}
	if step.Rules != 0 {
		next.Game = core.Game{Rules: s.Game.Rules}.WithOnly(step.Rules)
	}
	return next
}

// expandLesson returns the values of the step that a link names.
// A link with big=1 was written by the page, so it has the step's settings already.
func expandLesson(values Values) (Values, []error) {
	named, problems := Default().read(values)
	if named.Lesson.Name == "" || named.Big && values["big"] != nil {
		return values, nil
	}
	step, err := SplitQuery(named.AtStep(named.Lesson.Step).Query())
	if err != nil {
		return values, []error{err}
	}
	return step, problems
}
