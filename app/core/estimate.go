package core

import (
	"time"
)

// LongScan is how many seconds a scan may take before the user is told of it beforehand.
const LongScan = 60 * 60

// ScanSeconds estimates how long it would take to scan r on this machine. It times a few slices
// from all over the range, since large numbers are slower to test. It takes no more once carryOn says no.
func (g Game) ScanSeconds(r Range, carryOn func() bool) float64 {
	const samples, sampleSize = 16, 1 << 13
	var spent time.Duration
	var scanned int64
	for i := range int64(samples) {
		sample := r.Slice(r.Len()/samples*i, sampleSize)
		start := time.Now()
		g.Count(sample)
		spent += time.Since(start)
		scanned += sample.Len()
		if !carryOn() {
			break
		}
	}
	return spent.Seconds() / float64(scanned) * float64(r.Len())
}
