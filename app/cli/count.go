package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/export"
	"fizzbuzz/app/internal/say"
	"fizzbuzz/app/internal/settings"
)

func countCommand() *cobra.Command {
	return withSettings(&cobra.Command{
		Use:   "count",
		Short: "Count how many of each label there are",
		Long: `Count how many of each label there are, exactly.

Up to 14 different multiples and remainders are counted at once, however long
the range. Digits with small divisors and steps take a few seconds at most;
Ctrl-C stops that without any counts. The rest is scanned. A scan of over an
hour soon says how long it will take; Ctrl-C prints what it has covered.`,
		Example: `  fizzbuzz count
  fizzbuzz count --preset digits --to 10^18 --format json`,
		Args: cobra.NoArgs,
	}, []export.Format{export.Text, export.JSON}, runCount)
}

// trial is how long a scan runs before its speed is trusted.
const trial = 200 * time.Millisecond

const longScan = "These rules must be counted one number at a time, which will take about %s. " +
	"Ctrl-C stops it, and prints the counts so far.\n"

func runCount(cmd *cobra.Command, _ []string, s settings.Settings, format export.Format) error {
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	bar := newProgress(s.Range.Len(), true)
	started, warned := time.Now(), false
	tally := s.Game.CountWhile(s.Range, func(share float64, soFar core.Tally) bool {
		spent := time.Since(started)
		left := say.SecondsLeft(spent, soFar.Total(), s.Range.Len())
		if !warned && spent > trial && left > say.LongWait {
			bar.clear()
			fmt.Fprintf(os.Stderr, longScan, say.Duration(left))
			warned = true
		}
		bar.show(int64(share * float64(s.Range.Len())))
		return ctx.Err() == nil
	})
	bar.clear()
	if tally == nil {
		return errors.New("stopped early; there are no counts yet")
	}

	c := newCounts(s.Game, s.Range, tally)
	text := c.text()
	if format == export.JSON {
		text = c.json()
	}
	if err := write(text); err != nil || !c.partial {
		return err
	}
	return fmt.Errorf("stopped early; the counts cover only %s", c.covered)
}

// counts is a tally by label: several sets of rules can make the same one.
type counts struct {
	covered core.Range
	partial bool
	plain   int64
	labels  []string // in the order of the rules
	of      map[string]int64
}

func newCounts(g core.Game, r core.Range, tally core.Tally) counts {
	c := counts{
		covered: r.Slice(0, tally.Total()),
		partial: tally.Total() < r.Len(),
		plain:   tally[0],
		of:      map[string]int64{},
	}
	for _, m := range slices.Sorted(maps.Keys(tally)) {
		if label := g.Join(m); m != 0 {
			if c.of[label] == 0 {
				c.labels = append(c.labels, label)
			}
			c.of[label] += tally[m]
		}
	}
	return c
}

func (c counts) text() string {
	var out strings.Builder
	width := len(strconv.FormatInt(c.covered.Len(), 10))
	fmt.Fprintf(&out, "%*d  plain numbers\n", width, c.plain)
	for _, label := range c.labels {
		fmt.Fprintf(&out, "%*d  %s\n", width, c.of[label], label)
	}
	fmt.Fprintf(&out, "%d  in total, %s\n", c.covered.Len(), c.covered)
	return out.String()
}

// json is written out here because encoding/json would sort the labels.
func (c counts) json() string {
	var words []string
	for _, label := range c.labels {
		name, _ := json.Marshal(label) // a string always encodes
		words = append(words, fmt.Sprintf(`%s:"%d"`, name, c.of[label]))
	}
	var partial string
	if c.partial {
		partial = fmt.Sprintf(`,"partial":{"from":"%d","to":"%d"}`, c.covered.From, c.covered.To)
	}
	return fmt.Sprintf(`{"total":"%d","plain":"%d","words":{%s}%s}`+"\n",
		c.covered.Len(), c.plain, strings.Join(words, ","), partial)
}
