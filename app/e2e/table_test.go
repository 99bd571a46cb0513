package e2e

import (
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

// slowTable has so many bounds that its large table is filled again and again.
var slowTable = []string{
	"1999993 or has 7=a",
	"over 10^17 or over 2e17 or over 3e17 or over 4e17=b",
	"over 5e17 or over 6e17 or over 7e17 or over 8e17=c",
}

func TestATableShowsProgressAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	p := visit(t, "?to=1e18&rule="+strings.Join(slowTable, "&rule="))
	p.until(`user.all(".legend .meter")[0]?.ariaValueNow > 0`)
	p.expectCounts("…|…")
	p.click("Cancel")
	p.expectText(".legend", "The counts cover only 1 to 1,000.")
	p.expectCounts("729|271")
	p.click("Count the rest")
	p.expectText(".legend", "Counting the whole range.")
	p.enter("To", "1e6")
	p.expectCounts("531,441|468,559")
}

func TestAnInterruptedTablePrintsNoCounts(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send Ctrl-C there")
	}
	args := []string{"count", "--to", "1e18"}
	for _, rule := range slowTable {
		args = append(args, "--rule", rule)
	}
	// Until the count has begun, a Ctrl-C just ends the process: so try again, later.
	for wait := 50 * time.Millisecond; ; wait *= 2 {
		cmd, stdout, stderr := start(t, args...)
		time.Sleep(wait)
		_ = cmd.Process.Signal(os.Interrupt)
		counts := string(must(io.ReadAll(stdout))(t))
		_ = cmd.Wait()
		if !cmd.ProcessState.Exited() && wait < 10*time.Second {
			continue
		}
		if cmd.ProcessState.ExitCode() != 2 || counts != "" || !strings.Contains(stderr.String(), "no counts") {
			t.Errorf("%v: %q, %q", cmd.ProcessState, counts, stderr)
		}
		return
	}
}
