//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func copyCheckout(t *testing.T) string {
	checkout := t.TempDir()
	must(run(repository, nil, "sh", "-c", `cp -R Makefile go.mod go.sum *.go app wasm web "$0"`, checkout))(t)
	return checkout
}

// testFiles lists the test sources and test data, by the names that embedding
// would give them.
func testFiles(t *testing.T) (names []string) {
	err := fs.WalkDir(os.DirFS(repository), "app", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") {
			names = append(names, name)
		}
		return err
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found no test files: %v", err)
	}
	return names
}

// TestEveryWayToInstallGivesTheSameSite builds in a copy of the checkout, then
// deletes the copy.
func TestEveryWayToInstallGivesTheSameSite(t *testing.T) {
	t.Parallel()
	checkout, home := copyCheckout(t), t.TempDir()
	must(run(checkout, []string{"GOBIN=" + home + "/make"}, "make", "install", "dist-archive"))(t)
	must(run(home, nil, "sh", "-c", `mkdir archive && tar -xzf "$0"/bin/*.tar.gz -C archive`, checkout))(t)
	must(run(checkout, nil, "sh", "-c", "echo stale > web/app.bin"))(t)
	must(run(checkout, []string{"GOBIN=" + home + "/go"}, "go", "install", "."))(t)
	must(run(home, nil, "rm", "-r", checkout))(t)

	for _, way := range []string{"make", "archive"} {
		release := must(os.ReadFile(filepath.Join(home, way, "fizzbuzz")))(t)
		for _, name := range testFiles(t) {
			if bytes.Contains(release, []byte(name)) {
				t.Errorf("%s carries %s", way, name)
			}
		}
	}

	noGo := []string{"PATH="}
	for way, env := range map[string][]string{"make": noGo, "archive": noGo, "go": nil} {
		said := must(run(home, env, filepath.Join(home, way, "fizzbuzz"), "build", "--out", way+"-site"))(t)
		if strings.Contains(said, "Compiling") != (way == "go") {
			t.Errorf("%s said: %s", way, said)
		}
		if !maps.EqualFunc(readFolder(filepath.Join(home, way+"-site")), must(builtSite())(t), bytes.Equal) {
			t.Errorf("%s gives another site", way)
		}
	}
	said, err := run(home, noGo, filepath.Join(home, "go", "fizzbuzz"), "build", "--out", "x")
	if err == nil || !strings.Contains(said, "needs Go") {
		t.Errorf("without Go: %s", said)
	}
}

func TestAPlainBuildCarriesPackagesAtAnyDepth(t *testing.T) {
	t.Parallel()
	file := func(lines ...string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(strings.Join(lines, "\n"))} }
	const listing = "print('a listing, deep down')"
	checkout := copyCheckout(t)
	err := os.CopyFS(checkout, fstest.MapFS{
		"wasm/deep.go":        file("package main", `import _ "fizzbuzz/app/ui/a/b/c"`),
		"app/core/a/b/c/c.go": file("package c"),
		"app/ui/a/b/c/c.go": file(
			"package c", `import _ "fizzbuzz/app/core/a/b/c"`, `import _ "fizzbuzz/app/internal/a/b/c"`),
		"app/internal/a/b/c/c.go": file(
			"package c", `import _ "embed"`, "//go:embed d/_e.py", "var text string", "func init() { print(text) }"),
		"app/internal/a/b/c/d/_e.py": file(listing),
	})
	if err != nil {
		t.Fatal(err)
	}
	// These settings are make's too, so Go's cache has most of the work done.
	must(run(checkout, []string{"CGO_ENABLED=0"}, "go", "run", "-trimpath", ".", "build", "--out", "site"))(t)
	if !bytes.Contains(wasmOf(readFolder(filepath.Join(checkout, "site"))), []byte(listing)) {
		t.Error("the listing is not in the page's program")
	}
}

func TestAnArchiveForAnotherSystemIsNamedForIt(t *testing.T) {
	t.Parallel()
	const want = "bin/fizzbuzz-windows-arm64.tar.gz -C bin/windows-arm64 fizzbuzz.exe"
	plan := must(run(repository, nil, "make", "--dry-run", "dist-archive", "GOOS=windows", "GOARCH=arm64"))(t)
	if !strings.Contains(plan, want) {
		t.Errorf("make would run:\n%s", plan)
	}
}

// start runs the binary, and returns its standard output to read.
func start(t testing.TB, args ...string) (*exec.Cmd, io.ReadCloser, *strings.Builder) {
	cmd, stderr := exec.CommandContext(t.Context(), must(binary())(t), args...), new(strings.Builder)
	cmd.Stderr = stderr
	stdout := must(cmd.StdoutPipe())(t)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	return cmd, stdout, stderr
}

func TestServe(t *testing.T) {
	t.Parallel()
	server, stdout, _ := start(t, "serve", "--addr", "127.0.0.1:0")
	addr := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(must(bufio.NewReader(stdout).ReadString('\n'))(t))
	response, err := http.Get("http://" + addr + "/?rule=3=x")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close() //nolint:errcheck // it is only read
	page := must(io.ReadAll(response.Body))(t)
	if !bytes.Equal(page, must(builtSite())(t)["index.html"]) || !response.Uncompressed {
		t.Error("serve must send the page that build writes, compressed")
	}

	second, _, stderr := start(t, "serve", "--addr", addr)
	_ = second.Wait()
	if second.ProcessState.ExitCode() != 2 || !strings.Contains(stderr.String(), "already in use") {
		t.Errorf("on a busy port: %v, %s", second.ProcessState, stderr)
	}
	signalErr := server.Process.Signal(os.Interrupt)
	err = errors.Join(signalErr, server.Wait())
	if err != nil {
		t.Errorf("after Ctrl-C: %v, %v", server.ProcessState, err)
	}
}

func TestServingEveryAddressPrintsOneThatOpens(t *testing.T) {
	t.Parallel()
	for _, addr := range []string{"0.0.0.0:0", ":0"} {
		server, stdout, _ := start(t, "serve", "--addr", addr)
		lines := bufio.NewReader(stdout)
		said := must(lines.ReadString('\n'))(t) + must(lines.ReadString('\n'))(t)
		link := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(said)
		if link == "" || !strings.Contains(said, "network") {
			t.Fatalf("on %s it said: %s", addr, said)
		}
		response, err := http.Head(link)
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close()
		if response.StatusCode != http.StatusOK {
			t.Errorf("%s: %s", link, response.Status)
		}
		_ = server.Process.Kill()
		_ = server.Wait()
	}
}

func TestPrintEndsQuietlyWhenItsPipeCloses(t *testing.T) {
	t.Parallel()
	cmd, stdout, stderr := start(t, "print", "--to", "1e18")
	line := must(bufio.NewReader(stdout).ReadString('\n'))(t)
	closeErr := stdout.Close()
	waitErr := cmd.Wait()
	if closeErr != nil || waitErr != nil || line != "1\n" || stderr.Len() > 0 {
		t.Errorf("%q, then %v: %s", line, cmd.ProcessState, stderr)
	}
}

func TestAnInterruptedCountSaysWhatItCovers(t *testing.T) {
	t.Parallel()
	// A Ctrl-C that comes before the count has timed itself is too early: so try again, later.
	for wait := 50 * time.Millisecond; ; wait *= 2 {
		cmd, stdout, stderr := start(t, "count", "--rule", "prime=P", "--to", "1e18", "--format", "json")
		time.Sleep(wait)
		_ = cmd.Process.Signal(os.Interrupt)
		counts := string(must(io.ReadAll(stdout))(t))
		_ = cmd.Wait()
		if !strings.Contains(stderr.String(), "will take") && wait < 10*time.Second {
			continue
		}
		if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(counts, `"partial":{"from":"1"`) ||
			!regexp.MustCompile(`(?s)will take about [\d,]+ years.*cover only 1 to`).MatchString(stderr.String()) {
			t.Errorf("%v: %s%s", cmd.ProcessState, counts, stderr)
		}
		return
	}
}

func TestAnInterruptedPrintLeavesTheOldFileAndNothingElse(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	path := filepath.Join(folder, "out.txt")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd, _, stderr := start(t, "print", "--rule", "prime=P", "--from", "1e17", "--to", "1e18", "--out", path)
	for len(must(os.ReadDir(folder))(t)) < 2 {
		time.Sleep(time.Millisecond)
	}
	_ = cmd.Process.Signal(os.Interrupt)
	_ = cmd.Wait()
	files := readFolder(folder)
	if cmd.ProcessState.ExitCode() != 2 || len(files) != 1 || string(files["out.txt"]) != "old" {
		t.Errorf("%v, %s: %d files, and %.20q", cmd.ProcessState, stderr, len(files), files["out.txt"])
	}
}
