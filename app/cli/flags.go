package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fizzbuzz/app/internal/english"
	"fizzbuzz/app/internal/export"
	"fizzbuzz/app/internal/settings"
)

// settingFlags are the names of a link that the commands take too.
var settingFlags = []struct {
	name settings.Name
	help string
}{
	{"preset", "start from the preset `NAME`: " + english.List(settings.PresetNames(), "or")},
	{"rule", "use the rule `CONDITION=WORD` in place of the preset's; repeat for more"},
	{"off", "switch off the rule at `POSITION`, counted from 1; repeat for more"},
	{"match", "which matching rules speak: `all|first`"},
	{"sep", "put `TEXT` between joined words"},
	{"from", "start at `NUMBER`"},
	{"to", "end at `NUMBER`, such as 100, 1e6 or 10^18"},
	{"step", "go in steps of `NUMBER`"},
}

// runner is the work of a command that takes settings.
type runner func(cmd *cobra.Command, args []string, s settings.Settings, format export.Format) error

// withSettings gives a command the settings' flags and --format, and runs it
// with what they say. The first of the formats is the default.
func withSettings(cmd *cobra.Command, formats []export.Format, run runner) *cobra.Command {
	flags, given := cmd.Flags(), map[settings.Name]*[]string{}
	flags.SortFlags = false
	for _, flag := range settingFlags {
		given[flag.name] = flags.StringArray(string(flag.name), nil, flag.help)
	}
	link := flags.String("link", "", "take the settings from a page's `URL`; other flags change them")
	percent := flags.String("percent", "%", "read `CHAR` in the link as %, which cmd.exe may expand")
	var names []string
	for _, format := range formats {
		names = append(names, string(format))
	}
	format := flags.String("format", names[0], "write `"+strings.Join(names, "|")+"`")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		chosen := export.Format(strings.ToLower(*format))
		if !slices.Contains(formats, chosen) {
			return fmt.Errorf("format: %.60q is unknown; use one of %s", *format, strings.Join(names, ", "))
		}
		values := settings.Values{}
		for name, texts := range given {
			if len(*texts) > 0 {
				values[name] = *texts
			}
		}
		s, err := readSettings(strings.ReplaceAll(*link, cmp.Or(*percent, "%"), "%"), values)
		if err != nil {
			return err
		}
		return run(cmd, args, s, chosen)
	}
	return cmd
}

// readSettings lays the flags over the link.
func readSettings(link string, flags settings.Values) (settings.Settings, error) {
	address, _, _ := strings.Cut(strings.TrimSpace(link), "#")
	_, query, found := strings.Cut(address, "?")
	if !found && strings.Contains(address, "=") {
		query = address
	} else if !found && address != "" && !strings.Contains(address, "/") {
		const advice = "copy one from the page's address bar, in quotes"
		return settings.Settings{}, fmt.Errorf("link: %.60q is not a link; %s", link, advice)
	}
	values, err := settings.SplitQuery(query)
	if err != nil {
		return settings.Settings{}, err
	}
	values, problems := settings.Expand(values)
	if len(problems) > 0 {
		return settings.Settings{}, problems[0]
	}
	// These point into the link's own rules and range, which flags may change.
	for _, entry := range settings.Entries {
		if entry.Role == settings.NoStep || entry.Name == "circle" {
			delete(values, entry.Name)
		}
	}
	if flags["rule"] != nil || flags["preset"] != nil {
		for _, name := range []settings.Name{"rule", "mystery", "known", "off"} {
			delete(values, name)
		}
	}
	maps.Copy(values, flags)
	s, problems := settings.Read(values)
	return s, cmp.Or(problems...)
}
