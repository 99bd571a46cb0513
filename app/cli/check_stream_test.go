package cli

import (
	"fmt"
	"io"
	"slices"
	"testing"
	"time"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker"
	"fizzbuzz/app/internal/checker/mistake"
)

func TestAnEndlessStreamGetsItsVerdict(t *testing.T) {
	g := core.Classic().Game
	for to, pause := range map[int64]time.Duration{10: 10 * time.Millisecond, checker.MaxAnswers: 0} {
		of := core.Exercise{Game: g, Range: core.Range{From: 1, To: to}}
		exam, _ := checker.NewExam(of, false, func() {})
		r, w := io.Pipe()
		go func() {
			for n, err := int64(1), error(nil); err == nil; n++ {
				_, err = fmt.Fprintln(w, g.Label(n))
				time.Sleep(pause)
			}
		}()
		report, err := checkStream(r, exam)
		_ = r.Close()
		if err != nil || report.OK() || !slices.Equal(report.Causes, []mistake.Cause{mistake.Range}) {
			t.Errorf("to %d: %v, %v", to, report.Causes, err)
		}
	}
}
