package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"
	"unicode"

	"golang.org/x/term"

	"fizzbuzz/app/core"
)

// printable escapes whatever a terminal would act on, but for line breaks. The
// escapes are JSON's, so it is safe on JSON too.
func printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// write writes to standard output.
func write(text string) error {
	_, err := os.Stdout.WriteString(printable(text))
	return outputError(err)
}

// outputError words a failure to write to standard output, if there was one.
func outputError(err error) error {
	if err != nil {
		return fmt.Errorf("cannot write the output: %w", reason(err))
	}
	return nil
}

// reason strips an error of the system call and the path, leaving "permission
// denied" or "no space left on device".
func reason(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// untilInterrupted returns a context that ends with Ctrl-C, or when the terminal closes.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Under nohup, the command must carry on.
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(ctx, signals...)
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// progress keeps one line on standard error up to date, once a run has proved long.
type progress struct {
	total  int64
	wanted bool
	next   time.Time
	width  int // of the line last written
}

func newProgress(total int64, wanted bool) *progress {
	return &progress{total: total, wanted: wanted && isTerminal(os.Stderr), next: time.Now().Add(time.Second)}
}

func (p *progress) show(done int64) {
	if p.wanted && time.Now().After(p.next) {
		percent := 100 * float64(done) / float64(p.total)
		line := fmt.Sprintf("%s of %s (%.0f%%)", core.FormatNumber(done), core.FormatNumber(p.total), percent)
		fmt.Fprint(os.Stderr, "\r", line)
		p.next, p.width = time.Now().Add(200*time.Millisecond), len(line)
	}
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", p.width, "")
	}
}
