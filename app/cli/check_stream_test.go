package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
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

func TestSlowJudgingDoesNotStallTheReading(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // Its clock moves only while everything waits.
		of := core.Exercise{Game: core.Classic().Game, Range: core.Range{From: 1, To: 3000}}
		pauses := 0
		exam, _ := checker.NewExam(of, false, func() {
			pauses++
			time.Sleep(2 * patience)
		})
		r, w := io.Pipe()
		go func() {
			for i, label := range exam.Want {
				if i == 2000 {
					time.Sleep(patience + 1)
				}
				_, _ = fmt.Fprintln(w, label)
			}
			_ = w.Close()
		}()
		report, err := checkStream(r, exam)
		streamed := pauses
		_, _ = exam.Check([]byte(strings.Join(exam.Want, "\n")))
		if once := pauses - streamed; err != nil || !report.OK() || streamed > 3*once {
			t.Errorf("%s, %v: %d pauses, where one check has %d", report.Headline, err, streamed, once)
		}
	})
}
