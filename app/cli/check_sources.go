package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fizzbuzz/app/internal/checker"
	"fizzbuzz/app/internal/class"
)

// stdin is the file name that stands for standard input.
const stdin = "-"

var (
	errNoMatch     = errors.New("no file matches this pattern")
	errEmptyFolder = errors.New("the folder has no files to check; hidden files are left out")
	errFolderLoop  = errors.New("this link leads back to a folder that holds it")
)

// source is somewhere to read an output from.
type source struct {
	path    string
	name    string // in the CSV
	problem error  // why a folder or a pattern gave no files
}

func sourcesOf(args []string) (sources []source) {
	if len(args) == 0 {
		args = []string{stdin}
	}
	var paths []string
	for _, arg := range args {
		paths = append(paths, matches(arg)...)
	}
	for _, path := range paths {
		switch info, err := os.Stat(path); {
		case isPattern(path):
			sources = append(sources, source{path, path, errNoMatch})
		case path != stdin && err == nil && info.IsDir():
			name := path
			if len(paths) == 1 { // Its files are then named as the page names them.
				name = ""
			}
			sources = append(sources, filesIn(source{path: path, name: name}, []os.FileInfo{info})...)
		default:
			sources = append(sources, source{path, path, nil})
		}
	}
	return sources
}

// isPattern reports whether an argument is one that a POSIX shell would have
// expanded. The shells of Windows leave that to the program.
func isPattern(arg string) bool {
	_, err := os.Lstat(arg)
	return err != nil && strings.ContainsAny(arg, "*?")
}

// matches returns a pattern's paths, or else the argument itself. Only * and ? are wildcards, as in Windows.
// Like a shell, it leaves out hidden files unless they are asked for.
func matches(arg string) (paths []string) {
	found, _ := filepath.Glob(strings.ReplaceAll(arg, "[", "[[]")) // a bad pattern matches nothing
	for _, path := range found {
		if isPattern(arg) && (!isHidden(path) || isHidden(arg)) {
			paths = append(paths, asFile(path))
		}
	}
	if paths == nil {
		return []string{arg}
	}
	return paths
}

func isHidden(path string) bool { return class.IsHidden(filepath.Base(path)) }

// asFile tells a file of that name from standard input.
func asFile(path string) string {
	if path == stdin {
		return "./" + path
	}
	return path
}

// filesIn lists the visible files of a folder and its subfolders, by name. It leaves out pipes
// and devices, which could keep the rest waiting for ever. It is given the folders that it is inside.
func filesIn(folder source, inside []os.FileInfo) (files []source) {
	entries, err := os.ReadDir(folder.path)
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return class.CompareNames(a.Name(), b.Name()) })
	for _, entry := range entries {
		file := source{path: asFile(filepath.Join(folder.path, entry.Name()))}
		file.name = filepath.Join(folder.name, entry.Name())
		info, err := os.Stat(file.path)
		switch {
		case isHidden(file.path):
		case err != nil || info.Mode().IsRegular(): // A broken link gets its row.
			files = append(files, file)
		case slices.ContainsFunc(inside, func(outer os.FileInfo) bool { return os.SameFile(outer, info) }):
			files = append(files, source{file.path, file.name, errFolderLoop})
		case info.IsDir():
			files = append(files, filesIn(file, append(slices.Clip(inside), info))...)
		}
	}
	if files == nil {
		return []source{{folder.path, cmp.Or(folder.name, folder.path), cmp.Or(reason(err), errEmptyFolder)}}
	}
	return files
}

func (s source) title() string {
	if s.path == stdin {
		return "standard input"
	}
	return strings.ReplaceAll(s.path, "\n", `\n`)
}

func (s source) check(exam *checker.Exam) (checker.Report, error) {
	if s.problem != nil {
		return checker.Report{}, s.problem
	}
	if s.path == stdin {
		return checkOpenFile(os.Stdin, exam)
	}
	file, err := os.Open(s.path)
	if err != nil {
		return checker.Report{}, reason(err)
	}
	defer file.Close() //nolint:errcheck // it is only read
	return checkOpenFile(file, exam)
}

func checkOpenFile(file *os.File, exam *checker.Exam) (checker.Report, error) {
	if isTerminal(file) {
		fmt.Fprintln(os.Stderr, "Paste the output, then press Ctrl-D (Ctrl-Z and Enter on Windows).")
	}
	if info, err := file.Stat(); err == nil && info.Size() > checker.MaxBytes {
		return checker.Report{}, checker.ErrTooBig
	}
	report, err := checkStream(file, exam)
	return report, reason(err)
}
