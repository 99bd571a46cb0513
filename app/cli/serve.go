package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/spf13/cobra"
)

func serveCommand(sources fs.FS) *cobra.Command {
	var addr string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the page",
		Example: `  fizzbuzz serve
  fizzbuzz serve --addr 0.0.0.0:8080    # for others on the network too`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := untilInterrupted(cmd.Context())
			defer stop()
			return serve(ctx, addr, sources)
		},
	}
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:8000", "listen on `HOST:PORT`; port 0 picks a free one")
	return cmd
}

func serve(ctx context.Context, addr string, sources fs.FS) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		if call, ok := errors.AsType[*os.SyscallError](err); ok {
			err = call.Err
		}
		return fmt.Errorf("cannot listen on %q: %w; try another address, such as --addr 127.0.0.1:8001", addr, err)
	}
	bundle, err := makeBundle(ctx, sources)
	if ctx.Err() != nil {
		return listener.Close()
	} else if err != nil {
		return errors.Join(err, listener.Close())
	}
	server := &http.Server{
		Handler:           bundle.Handler(),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      5 * time.Minute, // the WebAssembly, over a crowded school network
		IdleTimeout:       time.Minute,
	}
	if err := write(greeting(listener.Addr().(*net.TCPAddr), machineAddresses())); err != nil {
		return err
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return stopGracefully(server)
	}
}

// stopGracefully gives the downloads that are under way two seconds to finish.
func stopGracefully(server *http.Server) error {
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if err := server.Shutdown(grace); err != nil {
		return server.Close()
	}
	return nil
}
