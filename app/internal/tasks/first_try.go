package tasks

// FirstTry is how a pupil did before any practice.
type FirstTry struct {
	Scores     []Score
	ToPractise Set
}

// Score says how many of a rule's numbers were right.
type Score struct{ Rule, Found, Of int }

// add scores rule i, for which these numbers were wrong.
func (f *FirstTry) add(r Round, i int, wrong Set) {
	its := r.picks(r.Game.Rules[i])
	f.Scores = append(f.Scores, Score{Rule: i, Found: its.Minus(wrong).Len(), Of: its.Len()})
	f.ToPractise = f.ToPractise.Union(wrong)
}

// FirstTry counts a wrong answer against every rule that its number fits.
func (s Saying) FirstTry(r Round) (f FirstTry) {
	for i := range r.Game.On() {
		f.add(r, i, s.firstMissed())
	}
	return f
}

// FirstTry scores each rule by the first check of each of its pages.
func (c Colouring) FirstTry(r Round) (f FirstTry) {
	for _, i := range (c.Tried & r.Game.RulesOn()).Rules() {
		f.add(r, i, c.FirstSlips[i])
	}
	return f
}
