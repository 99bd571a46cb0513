package say

import (
	"math"
	"time"
)

// LongWait is how many seconds of work are worth a warning.
const LongWait = 60 * 60

// SecondsLeft estimates how long the rest of some work will take, from the time that the part done has taken.
// It returns 0 while nothing is done.
func SecondsLeft(spent time.Duration, done, total int64) float64 {
	if done == 0 {
		return 0
	}
	return spent.Seconds() / float64(done) * float64(total-done)
}

// Duration writes a rough time of an hour or more: "3 hours", "12 days" or "230 years".
func Duration(seconds float64) string {
	const hour, day, year = 60 * 60, 24 * 60 * 60, 365 * 24 * 60 * 60
	switch {
	case seconds < 2*day:
		return Count(roughly(seconds/hour), "{count} hour", "{count} hours")
	case seconds < 2*year:
		return Count(roughly(seconds/day), "{count} day", "{count} days")
	}
	return Count(roughly(seconds/year), "{count} year", "{count} years")
}

// roughly rounds to a whole number with at most two significant digits.
func roughly(x float64) int64 {
	unit := int64(1)
	for x/float64(unit) >= 100 {
		unit *= 10
	}
	return int64(math.Round(x/float64(unit))) * unit
}
