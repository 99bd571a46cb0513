package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"

	"github.com/spf13/cobra"

	"fizzbuzz/app/internal/site"
	"fizzbuzz/app/ui"
	"fizzbuzz/web"
)

func buildCommand(sources fs.FS) *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "build --out DIR",
		Short: "Write the page as static files, to host anywhere",
		Long: `Write the page as static files. They work in any folder of any web server.

It can be run again on the same folder, and leaves other files there alone.`,
		Example: "  fizzbuzz build --out dist",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if out == "" {
				return errors.New("say which folder to write to, as in: fizzbuzz build --out dist")
			}
			// Ctrl-C stops the compiler, but lets the short job of writing finish.
			ctx, stop := untilInterrupted(cmd.Context())
			defer stop()
			bundle, err := makeBundle(ctx, sources)
			if ctx.Err() != nil {
				return errors.New("interrupted; nothing was written")
			} else if err != nil {
				return err
			}
			if err := bundle.Write(out); err != nil {
				return fmt.Errorf("cannot write the site to %q: %w", out, reason(err))
			}
			return write(fmt.Sprintf("Wrote the site to %s. Copy that folder to any web server.\n", out))
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "write to the folder `DIR`")
	return cmd
}

// makeBundle gives serve and build the very same files.
func makeBundle(ctx context.Context, sources fs.FS) (site.Bundle, error) {
	if web.Bundled.GzippedWasm != nil {
		return site.New(web.Bundled, ui.Prerender(), ui.Styles)
	}
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New(`this binary was built without make, so it needs Go to compile the page; ` +
			`put go on the PATH, or use a binary from "make install"`)
	}
	fmt.Fprintln(os.Stderr,
		"Compiling the page with Go, since this binary was built without make. Only the first time is slow.")
	program, err := site.CompileCopy(ctx, sources)
	if err != nil {
		return nil, fmt.Errorf("cannot compile the page: %w", err)
	}
	return site.New(program, ui.Prerender(), ui.Styles)
}
