package web

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// An adapter is one of the computer's addresses, with its network interface.
type adapter struct {
	net.Interface
	address netip.Addr
}

var (
	virtualName = regexp.MustCompile(`(?i)^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)` +
		`|virtual|vmware|vpn|tailscale|zerotier|wireguard|hamachi`)
	// The host's side of VirtualBox, VMware, Hyper-V, Parallels and OpenVPN, whose names on Windows may be just "Ethernet 2".
	virtualHardware = regexp.MustCompile(`^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|00:ff)`)
)

// doubts counts the signs that a phone on the Wi-Fi could not reach the address.
func (a adapter) doubts() (n int) {
	for _, sign := range []bool{
		virtualName.MatchString(a.Name),
		virtualHardware.MatchString(a.HardwareAddr.String()),
		len(a.HardwareAddr) == 0 || a.Flags&net.FlagPointToPoint != 0, // a tunnel
		!a.address.IsPrivate(),
		a.address.As4()[3] == 1, // at home that is the router
	} {
		if sign {
			n++
		}
	}
	return n
}

func likeliestFirst(adapters []adapter) (addresses []netip.Addr) {
	slices.SortStableFunc(adapters, func(a, b adapter) int { return a.doubts() - b.doubts() })
	for _, a := range adapters {
		addresses = append(addresses, a.address)
	}
	return addresses
}

// lanAddresses falls back on loopback.
func lanAddresses() []netip.Addr {
	var adapters []adapter
	interfaces, _ := net.Interfaces() // none is handled below
	for _, face := range interfaces {
		addresses, _ := face.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil && face.Flags&net.FlagRunning != 0 && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
				adapters = append(adapters, adapter{Interface: face, address: prefix.Addr()})
			}
		}
	}
	if adapters == nil {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	return likeliestFirst(adapters)
}
