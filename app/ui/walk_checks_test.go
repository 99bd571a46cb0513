package ui

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/state"
	"fizzbuzz/app/internal/tasks"
	"fizzbuzz/app/ui/internal/diagram"
	"fizzbuzz/app/ui/internal/painter"
	"fizzbuzz/app/ui/internal/screen/code"
	"fizzbuzz/app/ui/internal/screen/play"
	"fizzbuzz/app/ui/internal/widget"
)

// checkPage checks all that must hold after a step.
func checkPage(t *browserTab) error {
	if _, problems := settings.FromQuery(t.Written.Query); problems != nil || len(t.Written.Query) > 8000 {
		return fmt.Errorf("the link takes %d bytes: %v", len(t.Written.Query), problems)
	}
	page := parse(htmlOf(settled(t).view(widget.Dispatch{})))
	return errors.Join(
		checkAgainstAFreshModel(t, page),
		checkCells(t.Settings, page),
		checkReasons(t.Settings, page),
		checkHiddenRules(t.Settings, page),
		checkPupilsLink(t.Settings),
	)
}

// settled returns a copy of the model without what no link holds: dialogs, messages and half-made input.
// A half-made answer is set aside only while it is for the same task, so a stale one still shows.
func settled(t *browserTab) *model {
	m := *t.model
	m.Panel, m.Dialog, m.Refusal = state.Panel{}, state.NoDialog, ""
	m.frame.blank, m.frame.saving = false, saving{}
	m.screens.code = code.Model{}
	if typed, _ := settings.FromQuery(t.Written.Query); t.Panel.HasText(state.Question.Name) {
		m.Question = typed.Question
	}
	if sameQuestions(t.previous, m.Settings) {
		m.screens.play = play.Model{}
	}
	return &m
}

func sameQuestions(a, b settings.Settings) bool {
	roundA, roundB := a.Round(), b.Round()
	return a.Task() == b.Task() && roundA.Numbers == roundB.Numbers &&
		reflect.DeepEqual(roundA.Game.Revealed(), roundB.Game.Revealed())
}

func checkAgainstAFreshModel(t *browserTab, page *node) error {
	fresh := openTab(t.Written.Query)
	fresh.Unfolded, fresh.Rounds = t.Unfolded, t.Rounds
	if got, want := page.String(), parse(htmlOf(fresh.view(widget.Dispatch{}))).String(); got != want {
		return fmt.Errorf("a reload changes the page: %s", firstDifference(got, want))
	}
	return nil
}

// mayShow reports whether the answer for n has had its turn.
func mayShow(s settings.Settings, n int64) bool {
	if s.View != settings.Play {
		return s.IsFaceUp(s.IndexOf(n))
	}
	round, i := s.Round(), int(s.IndexOf(n))
	switch s.Task() {
	case settings.Guess:
		return s.Unsolved() == 0 || s.Play.Guessing.Probed.Has(i)
	case settings.Colour:
		return s.Play.Colouring.Done == s.Game.RulesOn().Len()
	}
	return !s.Play.Saying.Unanswered(round).Has(i)
}

// checkCells checks the answer, the colours and the place of every number in a page.
func checkCells(s settings.Settings, page *node) error {
	game := s.Game
	if !s.View.IsPicture() && s.View != settings.Check {
		game = s.Round().Game
	}
	for _, cell := range page.all() {
		n, err := strconv.ParseInt(cell.attributes["data-n"], 10, 64)
		if err != nil || s.View == settings.Code {
			continue
		}
		label, isUp := cell.attributes["data-label"]
		region := cell.closest(func(n *node) bool { return n.attributes["data-region"] != "" })
		isColouring := s.View == settings.Play && s.Task() == settings.Colour
		switch colours := coloursIn(cell); {
		case !s.InRange(n):
			return fmt.Errorf("%d is not in the range", n)
		case !mayShow(s, n) && (isUp || region != nil || colours != 0 && !isColouring):
			return fmt.Errorf("the answer for %d shows before its turn", n)
		case s.View.IsPicture() && cell.has("cell") && isUp != mayShow(s, n):
			return fmt.Errorf("%d lies face down", n)
		case isUp && (label != game.Label(n) || colours != game.Match(n)):
			return fmt.Errorf("%d shows %q, in the colours of %b", n, label, colours)
		case region != nil && region.attributes["data-region"] != regionOf(s, n):
			return fmt.Errorf("%d is in region %s", n, region.attributes["data-region"])
		case s.View == settings.Grid && int64(slices.Index(cell.parent.children, cell)) != s.IndexOf(n)%int64(s.Cols):
			return fmt.Errorf("%d is in the wrong column", n)
		}
	}
	return nil
}

// checkReasons checks that no card's reasons show while it is face down.
func checkReasons(s settings.Settings, page *node) error {
	isOpen := slices.ContainsFunc(page.all(), func(n *node) bool { return n.has("reasons") && n.has("open") })
	if isOpen && !mayShow(s, s.Marked.Value) {
		return fmt.Errorf("the reasons for %d show before its turn", s.Marked.Value)
	}
	return nil
}

func regionOf(s settings.Settings, n int64) string {
	return strconv.Itoa(diagram.RegionOf(s.Game.Match(n), s.Circled().Rules()))
}

func coloursIn(cell *node) (colours core.Matches) {
	for _, part := range cell.all() {
		for i := range core.MaxRules {
			if part.has("band") && part.has(painter.RuleClass(i)) && !part.isIn("reason-list") {
				colours = colours.With(i)
			}
		}
	}
	return colours
}

// checkHiddenRules looks for the description of a rule that is still to be found, and for its reason.
// The menus of a guess may have those, and so may another rule with the same condition.
func checkHiddenRules(s settings.Settings, page *node) error {
	for _, i := range s.Unsolved().Rules() {
		secret := s.Game.Rules[i].Revealed()
		isKnown := func(k int) bool { return secret.SharesACondition(s.Game.Rules[k]) }
		if slices.ContainsFunc((s.Game.AllRules()&^s.Game.HiddenRules() | s.Play.Guessing.Solved).Rules(), isKnown) {
			continue
		}
		for _, part := range page.all() {
			if part.name != "p" && part.name != "li" || part.isIn("guess") {
				continue
			}
			text := strings.ReplaceAll(part.text(), " ", "")
			for _, giveaway := range []string{secret.Describe(), secret.Reason(s.Marked.Value)} {
				if strings.HasSuffix(text, strings.ReplaceAll(giveaway, " ", "")) {
					return fmt.Errorf("the page says %q", giveaway)
				}
			}
		}
	}
	return nil
}

func checkPupilsLink(teachers settings.Settings) error {
	pupils, problems := settings.FromQuery(teachers.ForPupils().Query())
	sameOrder := pupils.Shuffle == teachers.Shuffle
	sameWording := pupils.Question == teachers.Question && pupils.NoWords == teachers.NoWords
	allHidden := pupils.Task() != settings.Guess || pupils.Unsolved() == pupils.Game.RulesOn()
	if problems != nil || !sameQuestions(pupils, teachers) || !sameOrder || !sameWording || !allHidden {
		return fmt.Errorf("the pupils are asked %+v, and not %+v: %v", pupils.Round(), teachers.Round(), problems)
	}
	return nil
}

// checkNumbersAfterEdit checks that an edit keeps the range and the columns that
// the teacher has set, and that those which a lesson has set follow the new rules.
func checkNumbersAfterEdit(before, after settings.Settings) error {
	numbers, cols := before.Range, before.Cols
	if step := before.Lesson.Step; before.Lesson.Name != "" {
		if numbers == before.AtStep(step).Range {
			numbers = after.AtStep(step).Range
		}
		if cols == before.AtStep(step).Cols {
			cols = after.AtStep(step).Cols
		}
	}
	if after.Range != numbers || after.Cols != cols {
		return fmt.Errorf("the edit left %s in %d columns, and not %s in %d", after.Range, after.Cols, numbers, cols)
	}
	return nil
}

// checkNoAnswerIsDropped compares what the browser had stored with what it has now.
// A kept round may only grow. In Colour it a pupil may take marks off, but no checked result may change.
func checkNoAnswerIsDropped(before, after string) error {
	rounds := state.ReadRounds(after)
	for _, round := range state.ReadRounds(before) {
		if _, kept := rounds.Find(round.Task); !kept && len(rounds) == 10 {
			continue
		}
		task, _ := settings.FromQuery(round.Task)
		was, now := keptAnswers(before, round.Task), keptAnswers(after, round.Task)
		firstMissed := func(a settings.Answers) tasks.Set { return a.Saying.FirstTry(task.Round()).ToPractise }
		lostSaying := firstMissed(was).Minus(firstMissed(now)).Len() > 0 ||
			now.Saying.Answered < was.Saying.Answered && !now.Saying.IsPractice()
		lostColouring := was.Colouring.Tried&^now.Colouring.Tried != 0 ||
			now.Colouring.Done == was.Colouring.Done && was.Colouring.Slipped.Minus(now.Colouring.Slipped).Len() > 0
		lostGuessing := was.Guessing.Probed.Minus(now.Guessing.Probed).Len() > 0 ||
			now.Guessing.Guesses < was.Guessing.Guesses
		if lostSaying || lostColouring || lostGuessing {
			return fmt.Errorf("answers were dropped from ?%s", round.Link)
		}
	}
	return nil
}
