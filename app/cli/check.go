package cli

import (
	"cmp"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"fizzbuzz/app/internal/checker"
	"fizzbuzz/app/internal/class"
	"fizzbuzz/app/internal/export"
	"fizzbuzz/app/internal/settings"
	"fizzbuzz/app/internal/spreadsheet"
)

func checkCommand() *cobra.Command {
	var strict bool
	run := func(cmd *cobra.Command, args []string, s settings.Settings, format export.Format) error {
		if cmd.Flags().Changed("strict") {
			s.Strict = strict
		}
		return runCheck(args, s, format)
	}
	cmd := withSettings(&cobra.Command{
		Use:   "check [FILE|FOLDER...]",
		Short: "Check a program's output, and name its mistake",
		Long: `Check a program's output, and name its mistake.

A folder stands for its visible files, with those in its subfolders. The
wildcards * and ? work in any shell. With no file, it reads standard input. The
exit status is 0 if every output is right, 1 if one is wrong, and 2 if one could
not be checked or the verdict on it is unsure.`,
		Example: `  python3 lesson.py | fizzbuzz check
  fizzbuzz check --to 20 --format csv class
  fizzbuzz check --strict --format json output.txt`,
	}, []export.Format{export.Text, export.JSON, export.CSV}, run)
	cmd.Flags().BoolVar(&strict, "strict", false, "accept only what print writes, line endings aside")
	return cmd
}

func runCheck(args []string, s settings.Settings, format export.Format) error {
	// Left alone, the collector lets the largest outputs take twice what they need.
	debug.SetMemoryLimit(150 << 20)
	exam, err := checker.NewExam(s.Exercise, s.Strict, func() {})
	if err != nil {
		return err
	}
	var status error
	var rows []class.Row
	offers := map[string]string{} // The flags for each other task, by its question.
	for _, source := range sourcesOf(args) {
		report, failure := source.check(exam)
		rows = append(rows, class.NewRow(source.name, report, failure))
		offers[report.Offer()] = offerText(report)
		switch {
		case failure != nil:
			complain(fmt.Errorf("%s: %w", source.title(), failure))
			status = errReported
		case report.Verdict == checker.Unsure:
			status = errReported
		case report.Verdict == checker.Wrong:
			status = cmp.Or(status, errWrongOutput)
		}

		switch {
		case format == export.JSON:
			err = write(reportJSON(source.path, report, failure))
		case format == export.Text && failure == nil:
			err = write(source.title() + ": " + reportText(report))
		}
		if unlessClosedPipe(err) != nil {
			return err
		}
	}
	switch format {
	case export.CSV:
		_, err = os.Stdout.WriteString(class.CSV(rows, spreadsheet.Comma))
		err = outputError(err)
	case export.Text:
		err = write(summaryText(rows) + offers[class.Offer(rows)])
	}
	return cmp.Or(unlessClosedPipe(err), status)
}
