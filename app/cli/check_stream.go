package cli

import (
	"bytes"
	"errors"
	"io"
	"time"

	"fizzbuzz/app/internal/checker"
	"fizzbuzz/app/internal/checker/transcript"
)

// patience is how long a stream is read before what has come so far is judged, and again after each judging.
const patience = 500 * time.Millisecond

// checkStream judges what r yields. A stream that runs past the end of the range gets its verdict
// without being read to its end, which may never come. One read of r may then still be under way.
func checkStream(r io.Reader, exam *checker.Exam) (checker.Report, error) {
	var output []byte
	buffer, read, timeToLook := make([]byte, 64<<10), make(chan error, 1), time.NewTimer(patience)
	defer timeToLook.Stop()
	var n int
	readMore := func() {
		var err error
		n, err = r.Read(buffer)
		read <- err
	}
	go readMore()
	for len(output) <= checker.MaxBytes {
		select {
		case err := <-read:
			output = append(output, buffer[:n]...)
			if errors.Is(err, io.EOF) {
				return exam.Check(output)
			} else if err != nil {
				return checker.Report{}, err
			}
			go readMore()
		case <-timeToLook.C:
			if report := checkSoFar(output, exam); report.Overran {
				return report, nil
			}
			timeToLook.Reset(patience)
		}
	}
	if report := checkSoFar(output, exam); report.Overran {
		return report, nil
	}
	return checker.Report{}, checker.ErrTooBig
}

// checkSoFar leaves out the last answer, which may be half written. What cannot be read yet gets an empty report.
func checkSoFar(output []byte, exam *checker.Exam) checker.Report {
	end := bytes.LastIndexByte(output, '\n')
	if len(output)-end > transcript.LongestAnswer || end < 0 {
		end = bytes.LastIndexAny(output, "\n"+transcript.Separators)
	}
	if end < 0 {
		end = len(output)
	}
	report, _ := exam.Judge(output[:end], true)
	return report
}
