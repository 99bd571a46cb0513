package settings

import "fizzbuzz/app/core"

// MaxCircles is how many rules a Venn diagram can have.
const MaxCircles = 3

// Circled returns the rules that have a circle: those chosen, or else the first three that are on.
func (s Settings) Circled() core.Matches {
	on := s.Game.RulesOn()
	if chosen := s.Circles & on; chosen != 0 && on.Len() > MaxCircles {
		on = chosen
	}
	return firstOf(on, MaxCircles)
}

// ToggleCircle takes away rule i's circle, or gives it one. A fourth takes the place of the third.
func (s *Settings) ToggleCircle(i int) {
	circles := s.Circled()
	if !circles.Has(i) {
		circles = firstOf(circles, MaxCircles-1).With(i)
	} else if circles.Len() > 1 {
		circles = circles.Without(i)
	}
	s.Circles = circles & s.Game.RulesOn()
}

func firstOf(set core.Matches, most int) core.Matches {
	if set.Len() <= most {
		return set
	}
	return set.Before(set.Rules()[most])
}
