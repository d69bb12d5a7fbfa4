package web

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/netip"
	"strconv"
	"syscall"

	"deceivers/internal/problem"
)

// DefaultPort is fixed so that links outlive a restart.
const DefaultPort = 7667

// Listen opens the address, which has to be a loopback one unless lan is set.
// It returns the URLs that reach it, the likeliest first.
func Listen(ctx context.Context, address string, lan bool) (net.Listener, []string, error) {
	host, port, err := net.SplitHostPort(cmp.Or(address, ":"+strconv.Itoa(DefaultPort)))
	if err != nil {
		return nil, nil, problem.BadInput.Errorf(
			"cannot listen on %q: write it like 127.0.0.1:%d",
			address,
			DefaultPort,
		)
	}
	if host == "localhost" || host == "" && !lan {
		host = "127.0.0.1"
	}
	ip, err := netip.ParseAddr(cmp.Or(host, "0.0.0.0"))
	if err != nil {
		return nil, nil, problem.BadInput.Errorf("cannot listen on %q: use one of this computer's IP addresses", host)
	}
	if !ip.IsLoopback() && !lan {
		return nil, nil, problem.BadInput.Errorf(
			"%s can be reached from other devices: add --lan if that is what you want",
			host,
		)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port))
	const inUseOnWindows = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		return nil, nil, problem.InUse.Errorf(
			"port %s is already in use, perhaps by another deceivers: stop that, or choose another port with --listen :PORT",
			port,
		)
	}
	if err != nil {
		return nil, nil, err
	}
	_, port, _ = net.SplitHostPort(listener.Addr().String()) // the system has chosen, if it was 0
	reachable := []netip.Addr{ip}
	if ip.IsUnspecified() {
		reachable = lanAddresses()
	}
	var urls []string
	for _, ip := range reachable {
		urls = append(urls, "http://"+net.JoinHostPort(ip.String(), port)+"/")
	}
	return listener, urls, nil
}
