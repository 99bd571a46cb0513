package ui

import "testing"

func TestLinksThatOnlyThisComputerCanOpen(t *testing.T) {
	for host, want := range map[string]bool{
		"127.0.0.1:8000": true, "127.8.9.10": true, "0.0.0.0:8080": true, "[::1]:8000": true, "[::]": true,
		"[::ffff:7f00:1]": true, "localhost:8000": true, "localhost.": true, "maths.localhost": true,
		"192.168.1.20:8080": false, "[2001:db8::1]": false, "example.org": false,
		"127.example.org": false, "localhost.example.org": false,
	} {
		if got := isLoopback("http://" + host + "/?to=30"); got != want {
			t.Errorf("%s: got %v, want %v", host, got, want)
		}
	}
}
