package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"fizzbuzz/app/internal/export"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/spreadsheet"
)

func printCommand() *cobra.Command {
	var out string
	run := func(cmd *cobra.Command, _ []string, s settings.Settings, format export.Format) error {
		if !cmd.Flags().Changed("out") {
			return outputError(printTo(os.Stdout, s, format))
		}
		fill := func(file *os.File) error { return printTo(file, s, format) }
		if err := writeFile(cmd.Context(), out, fill); err != nil {
			return fmt.Errorf("cannot write to %q: %w", out, reason(err))
		}
		return nil
	}
	cmd := withSettings(&cobra.Command{
		Use:   "print",
		Short: "Print the label of each number",
		Example: `  fizzbuzz print --to 15
  fizzbuzz print --rule 4=Tick --rule "6 or has 6=Tock" --from 60 --to 1
  fizzbuzz print --to 1e6 --format csv --out labels.csv`,
		Args: cobra.NoArgs,
	}, []export.Format{export.Text, export.CSV, export.JSON}, run)
	cmd.Flags().StringVar(&out, "out", "", "write to `FILE`, replacing it once the new one is whole")
	return cmd
}

func printTo(file *os.File, s settings.Settings, format export.Format) error {
	widenPipe(file)
	// Into a pipe or a terminal, progress would land among the labels.
	info, err := file.Stat()
	bar := newProgress(s.Range.Len(), err == nil && info.Mode().IsRegular())
	defer bar.clear()
	return export.Write(file, s.Game, s.Range, format, spreadsheet.Comma, bar.show)
}
