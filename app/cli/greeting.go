package cli

import (
	"fmt"
	"net"
	"slices"
	"strconv"
)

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
