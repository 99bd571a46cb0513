//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// WebKit is Safari's engine.
func TestAJourneyInWebKit(t *testing.T) {
	t.Parallel()
	journey(newWebKit(t))
}

func journey(r *remote) {
	h := newHost(r, "/repo/")
	r.open(h.URL + "/repo/")
	r.expect(`user.text(".count")`, "53|27|14|6")
	r.expect(`user.sees("1") && user.sees("100")`, "true")
	r.expect(`getComputedStyle(user.all(".cell .band")[0]).backgroundColor`, "rgb(251, 198, 84)")
	r.expect(`user.all(".panel")[0].offsetLeft < user.all("main")[0].offsetLeft`, "true")

	r.click(named("Fizz"))
	r.expect(`user.label("15") + location.search`, "Buzz?off=1")
	r.post("/back", object{}, nil)
	r.expect(`user.label("15") + location.search`, "FizzBuzz")

	r.click(named("Buzz"))
	r.expect("location.search", "?off=2")
	r.js("window.stale = true; setTimeout(() => location.reload())") // a driver's own reload may skip the worker
	r.expect("!window.stale && "+ready, "true")
	r.expect(`user.label("15")`, "Fizz")

	r.click(named("Play"))
	for _, answer := range []string{"1", "2", "Fizz"} {
		r.click(answerButton(answer))
	}
	r.expect(asked+` + user.label("3")`, "4Fizz")

	r.click(named("Grid"))
	r.js(catchFiles)
	r.click(named("Menu"))
	r.click(named("Download"))
	r.click(named("CSV"))
	r.expect(savedNames, "fizzbuzz.csv")
	r.expect(`(await files[0].blob.text()).split("\r\n").slice(99)`, "99,Fizz,100,100,")

	r.expect(installed, "true")
	h.switchOff()
	r.open(h.URL + "/repo/?preset=digits")
	r.expect(`user.label("13")`, "Buzz")
}

func newWebKit(t *testing.T) *remote {
	t.Helper()
	for _, program := range []string{"WebKitWebDriver", "Xvfb"} {
		_, err := exec.LookPath(program)
		if err != nil {
			skip(t, program+" is missing: install Debian's webkit2gtk-driver and xvfb")
		}
	}
	home, port := t.TempDir(), freePort(t)
	driver := exec.Command("WebKitWebDriver", fmt.Sprint("--port=", port))
	// None of the desktop's settings, and no bus or other service that would outlive the test.
	driver.Env = []string{
		"DISPLAY=" + newDisplay(t), "HOME=" + home, "TMPDIR=" + home, "PATH=" + os.Getenv("PATH"),
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory",
		"WEBKIT_DISABLE_COMPOSITING_MODE=1",
	}
	startGroup(t, driver, syscall.SIGKILL)
	return newRemote(t, fmt.Sprint("http://127.0.0.1:", port), object{})
}

// newDisplay starts a screen that is only in memory, and gives its name.
func newDisplay(t *testing.T) string {
	t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24")
	output := must(server.StdoutPipe())(t)
	startGroup(t, server, syscall.SIGTERM) // which lets it remove its socket
	return ":" + strings.TrimSpace(must(bufio.NewReader(output).ReadString('\n'))(t))
}

// startGroup starts a program. When the test ends, it and all that it has started get the signal.
func startGroup(t *testing.T, cmd *exec.Cmd, stop syscall.Signal) {
	t.Helper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: stop}
	err := cmd.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, stop)
		_ = cmd.Wait() // reports the signal
	})
}

func freePort(t *testing.T) int {
	t.Helper()
	listener := must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))(t)
	defer listener.Close() //nolint:errcheck // never used
	return listener.Addr().(*net.TCPAddr).Port
}
