package e2e

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"fizzbuzz/app/internal/site"
)

const repository = "../.."

var (
	scratch     string // holds the binary and the site that the tests share
	stopBrowser = func() {}
)

func TestMain(m *testing.M) {
	if lines := os.Getenv(plainLoopVariable); lines != "" {
		plainLoop(lines)
		return
	}
	flag.Parse()
	if testing.Short() { // every test here needs a browser, or builds the binary
		return
	}
	var err error
	scratch, err = os.MkdirTemp("", "fizzbuzz-e2e-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // a temporary folder
	defer func() { stopBrowser() }()
	go reportProgress()
	m.Run()
}

// begun counts the tabs that tests have used.
var begun atomic.Int32

// reportProgress prints a line now and then. It shows if go test is run in this folder, as make test does.
func reportProgress() {
	if flag.Lookup("test.bench").Value.String() != "" {
		return
	}
	start := time.Now()
	for range time.Tick(15 * time.Second) {
		fmt.Printf("Browser tests: %d pages opened, after %v\n", begun.Load(), time.Since(start).Round(time.Second))
	}
}

// run runs a command in dir, with more variables, and returns all it printed.
func run(dir string, env []string, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s %v: %w\n%s", name, args, err, out)
	}
	return string(out), err
}

// must returns a function that gives a result, or fails the test.
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// binary is built as "go build" builds it: with no WebAssembly inside.
var binary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "fizzbuzz.exe")
	_, err := run(repository, nil, "go", "build", "-o", path, ".")
	return path, err
})

// builtSite is what that binary's build command writes.
var builtSite = sync.OnceValues(func() (site.Bundle, error) {
	path, err := binary()
	if err == nil {
		_, err = run(scratch, nil, path, "build", "--out", "site")
	}
	return readFolder(filepath.Join(scratch, "site")), err
})

func readFolder(dir string) site.Bundle {
	files := site.Bundle{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		files[entry.Name()], _ = os.ReadFile(filepath.Join(dir, entry.Name()))
	}
	return files
}

// skip passes over a test that lacks a tool, unless this is CI.
func skip(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(why)
	}
	t.Skip(why)
}

func chromium() (path string) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, _ = exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), name))
		if path != "" {
			break
		}
	}
	return path
}

// unusedFeatures would each start a process for every new window, which doubles the time that one takes to open.
const unusedFeatures = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"

// browser is shared. Each test has a profile to itself.
var browser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium()), chromedp.DisableGPU,
		chromedp.Flag("hide-scrollbars", false), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-features", "Translate,"+unusedFeatures),
		chromedp.Flag("disable-site-isolation-trials", true)) // so that a tab's scripts reach its frames
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	stopBrowser = func() { stop(); free() }
	return ctx, chromedp.Do(ctx)
})
