package export

import (
	"strings"

	"fizzbuzz/app/internal/settings"
)

// Command returns the shell command that writes the same rows. The settings go
// as a link's query, which escapes all that cmd, PowerShell or a POSIX shell
// would act on between double quotes. That leaves the escapes themselves: cmd
// would expand the %CD% in one. So they are written with a tilde.
func Command(s settings.Settings, format Format) string {
	query := strings.NewReplacer("%3D", "=", "%", "~", "~", "~7E").Replace(settings.Of(s.Exercise).Query())
	words := []string{`fizzbuzz print --link "?` + query + `"`}
	if strings.Contains(query, "~") {
		words = append(words, `--percent "~"`)
	}
	if format != Text {
		words = append(words, "--format", string(format))
	}
	return strings.Join(append(words, "--out", FileName(format)), " ")
}

// FileName returns the name to save a format under.
func FileName(format Format) string {
	if format == Text {
		return "fizzbuzz.txt"
	}
	return "fizzbuzz." + string(format)
}
