package check

import (
	"slices"
	"strings"

	"fizzbuzz/app/internal/class"
	"fizzbuzz/app/ui/internal/browser"
)

// filesOf returns the files that were given, and the visible ones in any folders. It names each as the command
// does: by its path, which leaves out the folder if that is all that was given.
func filesOf(given []browser.File) []browser.File {
	top, _, _ := strings.Cut(given[0].Path, "/")
	isElsewhere := func(file browser.File) bool { return !strings.HasPrefix(file.Path+"/", top+"/") }
	files := visibleFiles(nil, given)
	if !slices.ContainsFunc(given, isElsewhere) {
		for i := range files {
			files[i].Path = strings.TrimPrefix(files[i].Path, top+"/")
		}
	}
	return files
}

// visibleFiles adds to the files that are found so far. It stops opening folders once there are too many.
func visibleFiles(found, given []browser.File) []browser.File {
	for _, file := range given {
		switch {
		case slices.ContainsFunc(strings.Split(file.Path, "/")[1:], class.IsHidden):
		case !file.IsFolder:
			found = append(found, file)
		case len(found) <= maxFiles:
			found = visibleFiles(found, file.List())
		}
	}
	return found
}
