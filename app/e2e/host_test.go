package e2e

import (
	"bytes"
	"compress/gzip"
	"io"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fizzbuzz/app/internal/site"
)

// host acts as GitHub Pages does: sites in folders, gzip, and max-age=600.
type host struct {
	*httptest.Server
	mu       sync.Mutex
	files    map[string][]byte // gzipped, by path
	requests []string
	before   func(path string) (proceed bool)
	policy   string // a Content-Security-Policy of the host's own
	slow     bool   // 10 Mbit/s, and 40 ms for each request
}

func startHost() *host {
	h := &host{files: map[string][]byte{}}
	h.Server = httptest.NewServer(h)
	return h
}

// newHost starts a host for one test, with the site in each of some folders.
func newHost(t testing.TB, folders ...string) *host {
	h := startHost()
	t.Cleanup(h.switchOff)
	for _, folder := range folders {
		h.deploy(folder, must(builtSite())(t))
	}
	return h
}

func (h *host) switchOff() {
	h.CloseClientConnections()
	h.Close()
}

// deploy replaces the files of one folder.
func (h *host) deploy(folder string, files site.Bundle) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for old := range h.files {
		if dir, _ := path.Split(old); dir == folder {
			delete(h.files, old)
		}
	}
	for name, content := range files {
		h.files[folder+name] = gzipped(content)
	}
}

// intercept has each later request wait on before, which may refuse it.
func (h *host) intercept(before func(path string) (proceed bool)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.before = before
}

// takeRequests returns the paths that were asked for since the last call.
func (h *host) takeRequests() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	taken := h.requests
	h.requests = nil
	return taken
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path
	if strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	h.mu.Lock()
	content, before := h.files[name], h.before
	h.requests = append(h.requests, name)
	h.mu.Unlock()
	if content == nil || before != nil && !before(name) {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	w.Header().Set("Content-Encoding", "gzip")
	w.Header().Set("Cache-Control", "max-age=600")
	w.Header().Set("Access-Control-Allow-Origin", "*")
	if h.policy != "" {
		w.Header().Set("Content-Security-Policy", h.policy)
	}
	due := time.Now().Add(40 * time.Millisecond)
	for chunk := range slices.Chunk(content, 16<<10) {
		due = due.Add(time.Duration(len(chunk)) * 8 * time.Second / 10e6)
		if h.slow {
			time.Sleep(time.Until(due))
		}
		_, _ = w.Write(chunk)
	}
}

// packed keeps what has been compressed, since the WebAssembly is slow to compress.
var (
	packed     = map[string][]byte{}
	packedLock sync.Mutex
)

func gzipped(content []byte) []byte {
	packedLock.Lock()
	defer packedLock.Unlock()
	if packed[string(content)] == nil {
		var out bytes.Buffer
		w := gzip.NewWriter(&out)
		_, _ = w.Write(content) // to memory
		_ = w.Close()
		packed[string(content)] = out.Bytes()
	}
	return packed[string(content)]
}

func isWasm(name string) bool { return strings.HasSuffix(name, ".bin") }

// wasmOf returns a site's program, unpacked.
func wasmOf(files site.Bundle) []byte {
	for name, content := range files {
		if isWasm(name) {
			unpacker, _ := gzip.NewReader(bytes.NewReader(content))
			wasm, _ := io.ReadAll(unpacker)
			return wasm
		}
	}
	return nil
}
