package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"fizzbuzz/web"
)

// CompileCopy is [Compile] for sources that are not in a folder.
func CompileCopy(ctx context.Context, sources fs.FS) (program web.Program, err error) {
	dir, err := os.MkdirTemp("", "fizzbuzz-")
	if err != nil {
		return program, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err := os.CopyFS(dir, sources); err != nil {
		return program, err
	}
	return Compile(ctx, dir)
}

// inlined lists the packages that keep Go's inlining: those with hot loops, and those that every render spends
// its time in. For the latter it takes a quarter off a render. Elsewhere it would add a twelfth to the download.
var inlined = []string{
	"fizzbuzz/app/core/...", "fizzbuzz/app/ui/internal/diagram", "runtime", "internal/...", "syscall/js",
}

// Compile builds the browser app from the sources in dir, with the user's Go.
func Compile(ctx context.Context, dir string) (program web.Program, err error) {
	const output = "app.wasm"
	// go-app links net/http, whose HTTP/2 no page needs.
	// -trimpath lets Go's build cache serve a second run in a new folder.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-tags=nethttpomithttp2", "-ldflags=-s -w"}
	args = append(args, "-gcflags=all=-l") // This turns inlining off.
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	_, err = goForWasm(ctx, dir, append(args, "-o", output, "./wasm")...)
	if err != nil {
		return program, err
	}
	defer func() { err = errors.Join(err, os.Remove(filepath.Join(dir, output))) }()
	wasm, err := os.ReadFile(filepath.Join(dir, output))
	if err != nil {
		return program, err
	}
	root, err := goForWasm(ctx, dir, "env", "GOROOT")
	if err != nil {
		return program, err
	}
	runtime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return web.Program{GzippedWasm: Gzip(wasm), Runtime: runtime}, err
}

func goForWasm(ctx context.Context, dir string, args ...string) (printed string, err error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%w\n%s", err, bytes.TrimSpace(stderr.Bytes()))
	}
	return string(bytes.TrimSpace(out)), nil
}

// Gzip compresses as far as gzip can. The result holds no name or date, so it
// depends only on the content and the Go release.
func Gzip(content []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid
	_, _ = w.Write(content)                                 // to memory
	_ = w.Close()
	return out.Bytes()
}
