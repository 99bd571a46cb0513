package e2e

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fizzbuzz/app/core"
	"fizzbuzz/app/internal/checker"
)

func milliseconds(work func()) func() float64 {
	return func() float64 {
		runtime.GC()
		start := time.Now()
		work()
		return time.Since(start).Seconds() * 1000
	}
}

func BenchmarkCountDigitsAgainstScanning100000(b *testing.B) {
	digits, _ := core.FindPreset("digits")
	compare(b, 21, "ms",
		milliseconds(func() { digits.Game.Count(core.Range{From: 1, To: core.Limit}) }),
		milliseconds(func() { digits.Game.MatchAll(core.Range{From: 1, To: 100_000}) }))
}

// plainLoopVariable turns the test binary into the program that print is
// compared against.
const plainLoopVariable = "FIZZBUZZ_PLAIN_LOOP"

func plainLoop(lines string) {
	last, _ := strconv.ParseInt(lines, 10, 64)
	out := bufio.NewWriterSize(os.Stdout, 64<<10)
	for n := int64(1); n <= last; n++ {
		line := out.AvailableBuffer()
		switch {
		case n%15 == 0:
			line = append(line, "FizzBuzz"...)
		case n%3 == 0:
			line = append(line, "Fizz"...)
		case n%5 == 0:
			line = append(line, "Buzz"...)
		default:
			line = strconv.AppendInt(line, n, 10)
		}
		_, _ = out.Write(append(line, '\n'))
	}
	_ = out.Flush()
}

// drain reads a command's output through a pipe, calling each after every read.
func drain(b *testing.B, cmd *exec.Cmd, each func()) {
	pipe, buffer := must(cmd.StdoutPipe())(b), make([]byte, 128<<10)
	err := cmd.Start()
	for err == nil {
		each()
		_, err = pipe.Read(buffer)
	}
	if !errors.Is(err, io.EOF) || cmd.Wait() != nil {
		b.Fatal(cmd, err)
	}
}

func BenchmarkPrintAgainstAPlainLoop(b *testing.B) {
	const lines = "200000000"
	path := must(binary())(b)
	compare(b, 7, "ms",
		milliseconds(func() { drain(b, exec.Command(path, "print", "--to", lines), func() {}) }),
		milliseconds(func() {
			cmd := exec.Command(os.Args[0])
			cmd.Env = []string{plainLoopVariable + "=" + lines}
			drain(b, cmd, func() {})
		}))
}

// peakMemory runs the binary, and returns the most megabytes that it held.
func peakMemory(b *testing.B, args ...string) func() float64 {
	if runtime.GOOS != "linux" {
		b.Skip("it reads /proc")
	}
	highWater := regexp.MustCompile(`VmHWM:\s*(\d+)`)
	return func() (megabytes float64) {
		cmd := exec.Command(must(binary())(b), args...)
		if err := cmd.Start(); err != nil {
			b.Fatal(err)
		}
		defer cmd.Wait() //nolint:errcheck // a wrong output is no failure here
		for {
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
			found := highWater.FindSubmatch(status)
			if found == nil { // it has ended
				return megabytes
			}
			megabytes = must(strconv.ParseFloat(string(found[1]), 64))(b) * 1024 / 1e6
		}
	}
}

func BenchmarkPrintMemoryAtABillionLinesAgainstAMillion(b *testing.B) {
	compare(b, 1, "MB", peakMemory(b, "print", "--to", "1e9"), peakMemory(b, "print", "--to", "1e6"))
}

func BenchmarkCheckMemoryForHostileFilesAgainstARightOne(b *testing.B) {
	checking := func(output string) func() float64 {
		path := filepath.Join(b.TempDir(), "output.txt")
		if err := os.WriteFile(path, []byte(output[:min(len(output), checker.MaxBytes)]), 0o600); err != nil {
			b.Fatal(err)
		}
		return peakMemory(b, "check", "--to", "100000", path)
	}
	right := checking(must(run(scratch, nil, must(binary())(b), "print", "--to", "100000"))(b))
	for name, output := range map[string]string{
		"commas":    "n,label\n" + strings.Repeat(",", checker.MaxBytes),
		"not UTF-8": strings.Repeat(strings.Repeat("\x80", 80)+"\n", checker.MaxBytes/80),
	} {
		hostile := checking(output)
		b.Run(name, func(b *testing.B) { compare(b, 1, "MB", hostile, right) })
	}
}

func BenchmarkCheck100000Against10000(b *testing.B) {
	// The slow way through: numbered lines, many faults and no known cause.
	checking := func(answers int64) func() {
		game, numbers := core.Classic().Game, core.Range{From: 1, To: answers}
		var output strings.Builder
		for n := range numbers.All() {
			if n%97 != 0 {
				fmt.Fprintf(&output, "%d: %s\n", n, game.Label(n))
			}
		}
		return func() { check(b, output.String(), game, numbers) }
	}
	allocated := func(work func()) func() float64 {
		return func() float64 {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			work()
			runtime.ReadMemStats(&after)
			return float64(after.TotalAlloc-before.TotalAlloc) / 1e6
		}
	}
	large, small := checking(100_000), checking(10_000)
	b.Run("time", func(b *testing.B) { compare(b, 11, "ms", milliseconds(large), milliseconds(small)) })
	b.Run("memory", func(b *testing.B) { compare(b, 1, "MB", allocated(large), allocated(small)) })
}

func BenchmarkCheckWrongAgainstRight(b *testing.B) {
	for _, name := range []string{"sevens", "primes"} {
		preset, _ := core.FindPreset(name)
		numbers := core.Range{From: 1, To: checker.MaxAnswers}
		var right []string
		for n := range numbers.All() {
			right = append(right, preset.Game.Label(n))
		}
		shuffled := slices.Clone(right)
		rand.New(rand.NewPCG(1, 2)).Shuffle(len(shuffled), reflect.Swapper(shuffled))
		checking := func(answers []string) func() float64 {
			output := strings.Join(answers, "\n")
			return milliseconds(func() { check(b, output, preset.Game, numbers) })
		}
		for kind, wrong := range map[string][]string{
			"all wrong":  slices.Repeat([]string{"Oops"}, len(right)),
			"shuffled":   shuffled,
			"last wrong": append(slices.Clone(right[:len(right)-1]), "7"),
		} {
			b.Run(name+" "+kind, func(b *testing.B) { compare(b, 3, "ms", checking(wrong), checking(right)) })
		}
	}
}

func check(b *testing.B, output string, game core.Game, numbers core.Range) {
	exam := must(checker.NewExam(core.Exercise{Game: game, Range: numbers}, false, func() {}))(b)
	must(exam.Check([]byte(output)))(b)
}

func BenchmarkCheckTooMuchAgainstRight(b *testing.B) {
	printing := func(to string) string { return must(run(scratch, nil, must(binary())(b), "print", "--to", to))(b) }
	checking := func(output string, to int64) func() float64 {
		return milliseconds(func() { check(b, output, core.Classic().Game, core.Range{From: 1, To: to}) })
	}
	const sentence = "It was the best of programs, and it was the worst of programs, for it never said a number.\n"
	right := checking(printing("100000"), checker.MaxAnswers)
	for name, output := range map[string]string{
		"runaway": printing("400000"), "prose": strings.Repeat(sentence, checker.MaxBytes/len(sentence)),
	} {
		for _, to := range []int64{100, checker.MaxAnswers} {
			b.Run(fmt.Sprint(name, " to ", to), func(b *testing.B) { compare(b, 5, "ms", checking(output, to), right) })
		}
	}
}
