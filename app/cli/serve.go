package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"slices"
	"strconv"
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
	context.AfterFunc(ctx, func() { _ = server.Close() }) // a file that is cut off is fetched again
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// greeting says where to open a server. One that listens on every address has
// none of its own, so this picks from the machine's.
func greeting(listening *net.TCPAddr, machine []net.IP) string {
	const serving = "Serving FizzBuzz Explorer at %s (Ctrl-C stops it)\n"
	link := func(ip net.IP) string {
		return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(listening.Port)) + "/"
	}
	if !listening.IP.IsUnspecified() {
		return fmt.Sprintf(serving, link(listening.IP))
	}
	text := fmt.Sprintf(serving, link(net.IPv4(127, 0, 0, 1)))
	// Nobody types an IPv6 address, and loopback and link-local ones reach no one.
	shared := slices.DeleteFunc(machine, func(ip net.IP) bool { return ip.To4() == nil || !ip.IsGlobalUnicast() })
	if len(shared) == 0 {
		return text + "This computer has no IPv4 address for others to open.\n"
	}
	text += "Others on the network can open:\n"
	for _, ip := range shared {
		text += "  " + link(ip) + "\n"
	}
	return text
}

// machineAddresses lists those of the connected interfaces, as far as the system tells.
func machineAddresses() (ips []net.IP) {
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if ok && each.Flags&net.FlagRunning != 0 {
				ips = append(ips, network.IP)
			}
		}
	}
	return ips
}
