package ui

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func isSource(path string) bool { return !strings.HasSuffix(path, "_test.go") }

func TestOnlyTheBrowserPackageCallsJavaScript(t *testing.T) {
	call := regexp.MustCompile(`app\.(Window|Value|FuncOf)\b|\.(JSValue|Get|Set|Call)\(`)
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Base(filepath.Dir(path)) == "browser" || !isSource(path) {
			return err
		}
		source, err := os.ReadFile(path)
		if found := call.Find(source); found != nil {
			t.Errorf("%s has %s", path, found)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestNoScreenImportsAnother(t *testing.T) {
	sources, _ := filepath.Glob("internal/screen/*/*.go")
	for _, path := range sources {
		if source, _ := os.ReadFile(path); bytes.Contains(source, []byte(`/internal/screen/`)) {
			t.Errorf("%s imports a screen", path)
		}
	}
	if len(sources) == 0 {
		t.Error("no screen was found")
	}
}

func TestWhatMayNotBeImported(t *testing.T) {
	for folder, forbidden := range map[string]string{
		"./internal/browser":  "fizzbuzz/app/(core|internal/[^g])",
		"./internal/widget":   "checker",
		"../internal/checker": "internal/(settings|say|lessons)",
	} {
		imports, err := exec.Command("go", "list", "-deps", folder).Output()
		if found := regexp.MustCompile(forbidden).Find(imports); err != nil || found != nil {
			t.Errorf("%s imports %s: %v", folder, found, err)
		}
	}
}
