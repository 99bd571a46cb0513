package transcript

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// anyOf compiles when first used: most visits to the page never check output.
func anyOf(patterns ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) })
}

var (
	// What a console puts before each line.
	prefix = anyOf(`^(?:\[\d+\]\s+`, // R
		`\d{4}-\d\d-\d\d [\d:.+-]+ \S+\[[\d:a-f]+\]\s+`,                // Xcode
		`\[?(\d{4}[-/]\d\d[-/]\d\d[ T])?\d\d:\d\d:\d\d[\d.,]*Z?\]?\s+`, // timestamps
		`[VDIWE]/[\w.]+(\s*\(\s*\d+\))?:\s+`,                           // Android
		`\[(?i:log|info)\]:?\s+`, `INFO:\w+:`, `(>>>|=>|>|<[-·]?)\s+`,
		`(VM\d+|\S+\.(js|ts|html)):\d+\s+`, // browsers
		`\[\]string)`,                      // Go's %#v
	)
	suffix    = anyOf(`\s+(VM\d+|\S+\.(js|ts|html)|debugger eval code)(:\d+)+$`) // in a browser's console
	colours   = anyOf(`\x1b\[[\d;?]*[mGHJKhl]`)                                  // and moves of the cursor
	moreItems = anyOf(`\.\.\. (\d{1,9}) more items?`)                            // Node's end to a long list
)

// edge is how many bytes the patterns see of a line, which may be megabytes long.
const edge = 400

func head(line string) string { return line[:min(len(line), edge)] }
func tail(line string) string { return line[max(len(line)-edge, 0):] }

// lines returns the lines: unless the task is strict, those that are not blank, without what a console adds.
func (r *reader) lines(text string) (lines []Answer) {
	number, perAnswer := 0, 1
	lines = make([]Answer, 0, min(strings.Count(text, "\n")+2, len(r.Want)+pastTheRange))
	if strings.Contains(head(text), `"label"`) {
		perAnswer = 4 // a row of JSON may be spread out
	}
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSuffix(line, "\n")
		if len(r.Opening) < 3 && strings.TrimSpace(line) != "" {
			r.Opening = append(r.Opening, head(line))
		}
		if !r.Strict {
			line = r.withoutConsole(line)
		}
		if line == "" && !r.Strict {
			r.note("blank lines")
			continue
		}
		if r.isFull(len(lines) / perAnswer) {
			break
		}
		lines = append(lines, Answer{Text: line, Said: line, Key: line, Line: number})
	}
	return lines
}

func (r *reader) withoutConsole(line string) string {
	if strings.Contains(line, "\x1b[") {
		line = colours().ReplaceAllString(line, "")
		r.note("colour codes")
	}
	line = strings.TrimSpace(line)
	if !strings.ContainsAny(line, " \t:[") || r.knows(line) {
		return line
	}
	bare := line[len(prefix().FindString(head(line))):]
	if IsNumber(bare[strings.LastIndexByte(bare, ':')+1:]) {
		bare = strings.TrimSuffix(bare, suffix().FindString(tail(bare)))
	}
	if bare != line {
		r.note("console prefixes")
	}
	return bare
}

// findCut takes Node's "... 5 more items" out of a list, and counts them.
func (r *reader) findCut(lines []Answer) []Answer {
	for i := max(len(lines)-mostLooked, 0); i < len(lines); i++ {
		if found := moreItems().FindStringSubmatch(tail(lines[i].Text)); found != nil && !r.knows(lines[i].Text) {
			r.Hidden, _ = strconv.Atoi(found[1])
			r.Ending = Answer{Text: found[0], Line: lines[i].Line}
			lines[i].Text = strings.TrimSpace(strings.Replace(lines[i].Text, found[0], "", 1))
		}
	}
	return lines
}
