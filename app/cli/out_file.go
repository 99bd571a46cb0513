package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// writeFile has fill write the file at path. A device or a pipe is written directly.
// An ordinary file is replaced only when the new one is complete.
func writeFile(ctx context.Context, path string, fill func(*os.File) error) error {
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) && path != "" {
		return replaceFile(ctx, followLinks(path), nil, fill)
	} else if err != nil {
		return err
	}
	info, err := old.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = fill(old)
		return cmp.Or(err, old.Close())
	}
	if err := cmp.Or(err, old.Close()); err != nil {
		return err
	}
	if stdout, err := os.Stdout.Stat(); err == nil && os.SameFile(info, stdout) { // The path may be /dev/stdout.
		return fill(os.Stdout)
	}
	return replaceFile(ctx, followLinks(path), info, fill)
}

// followLinks returns the file that a symbolic link names, even if that does not exist yet.
// The caller has tried to open the path, so the links form no loop.
func followLinks(path string) string {
	target, err := os.Readlink(path)
	if err != nil {
		return path
	}
	if !filepath.IsAbs(target) {
		folder, _ := filepath.Split(path)
		target = folder + target // filepath.Join would drop a ".." that follows a linked folder.
	}
	return followLinks(target)
}

// replaceFile writes a new file beside path, and then renames it. It keeps the
// permissions of the old file, if there is one. A failure or Ctrl-C leaves nothing behind.
func replaceFile(ctx context.Context, path string, old fs.FileInfo, fill func(*os.File) error) error {
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	folder, _ := filepath.Split(path)
	unfinished := folder + ".fizzbuzz-" + rand.Text()
	file, err := os.OpenFile(unfinished, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(unfinished) //nolint:errcheck // Once it has been renamed, there is nothing to remove.
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some disks, such as memory sticks, have no permissions.
	}
	context.AfterFunc(ctx, func() { _ = file.Close() }) // This makes the next write fail.

	fillErr := fill(file)
	closeErr := file.Close()
	if ctx.Err() != nil {
		return errors.New("interrupted; nothing was changed")
	}
	if err := cmp.Or(fillErr, closeErr); err != nil {
		return err
	}
	return os.Rename(unfinished, path)
}
