package cli

import (
	"net"
	"strings"
	"testing"
)

func TestGreeting(t *testing.T) {
	const (
		here   = "Serving FizzBuzz Explorer at http://127.0.0.1:8080/ (Ctrl-C stops it)\n"
		others = here + "Others on the network can open:\n"
	)
	for _, c := range []struct{ listening, machine, want string }{
		{"127.0.0.1", "192.168.1.7", here},
		{"::1", "", "Serving FizzBuzz Explorer at http://[::1]:8080/ (Ctrl-C stops it)\n"},
		{"0.0.0.0", "127.0.0.1 192.168.1.7 fd00::7 10.0.0.7",
			others + "  http://192.168.1.7:8080/\n  http://10.0.0.7:8080/\n"},
		{"::", "127.0.0.1 169.254.3.4 fd00::7", here + "This computer has no IPv4 address for others to open.\n"},
	} {
		var machine []net.IP
		for text := range strings.FieldsSeq(c.machine) {
			machine = append(machine, net.ParseIP(text))
		}
		if got := greeting(&net.TCPAddr{IP: net.ParseIP(c.listening), Port: 8080}, machine); got != c.want {
			t.Errorf("on %s with %s:\n%s", c.listening, c.machine, got)
		}
	}
}
