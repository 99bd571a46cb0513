package site

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// recordName lists the files that a build wrote, each with its fingerprint.
// That is how the next build tells them from the owner's own.
const recordName = ".fizzbuzz-files"

// unfinishedName holds a file while it is written. The name is always the same,
// so that the next build clears away what an interrupted one has left.
const unfinishedName = ".fizzbuzz-unfinished"

// Write puts the bundle in dir. It replaces or removes only what an earlier
// build wrote there.
func (b Bundle) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	earlier, err := os.ReadFile(filepath.Join(dir, recordName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	written := slices.Compact(slices.Sorted(strings.Lines(string(earlier))))
	isOurs := func(name string) bool {
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return false
		}
		return slices.Contains(written, entry(name, content)) || b[name] != nil && bytes.Equal(content, b[name])
	}

	// The page and the worker go last, so that what they name is there already.
	names := slices.Sorted(maps.Keys(b))
	names = slices.DeleteFunc(names, func(name string) bool { return name == index || name == "sw.js" })
	names = append(names, index, "sw.js")
	var record []byte
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && !isOurs(name) {
			return fmt.Errorf("%q is there already, and is not from an earlier build; "+
				"move it, or choose another folder", name)
		}
		record = append(record, entry(name, b[name])...)
	}

	// Until the end both lists stand, so a build that fails can be run again.
	if err := replace(dir, recordName, append([]byte(strings.Join(written, "")), record...)); err != nil {
		return err
	}
	for _, name := range names {
		if err := replace(dir, name, b[name]); err != nil {
			return err
		}
	}
	for _, line := range written {
		_, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		if b[name] == nil && name == filepath.Base(name) && isOurs(name) {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return replace(dir, recordName, record)
}

func entry(name string, content []byte) string { return fingerprint(content) + " " + name + "\n" }

// replace writes a file whole or not at all.
func replace(dir, name string, content []byte) error {
	unfinished := filepath.Join(dir, unfinishedName)
	_ = os.Remove(unfinished) // If it is there and stays, the next line fails.
	// An exclusive create never follows a link that was put there meanwhile.
	file, err := os.OpenFile(unfinished, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, writeErr := file.Write(content)
	modeErr := file.Chmod(0o644) // A web server must be able to read it, whatever the umask.
	closeErr := file.Close()
	err = cmp.Or(writeErr, modeErr, closeErr)
	if err == nil {
		err = os.Rename(unfinished, filepath.Join(dir, name))
	}
	if err != nil {
		_ = os.Remove(unfinished) // the first error is the one to report
	}
	return err
}
