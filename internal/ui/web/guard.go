package web

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"time"

	"golang.org/x/net/netutil"

	"deceivers/internal/problem"
	"deceivers/internal/ui/pages"
)

// The limits of a server.
const (
	maxConnections = 1024
	maxHeader      = 16 << 10
)

// guard refuses requests from other sites, including those that point their
// own name at this computer.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", pages.Policy+"; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		origin := r.Header.Get("Origin")
		switch {
		case !isThisComputer(r):
			err := problem.Forbidden.Errorf("this server does not answer to that name: use the link that it printed")
			fail(w, r, http.StatusForbidden, err)
		case origin != "" && origin != "http://"+r.Host:
			fail(w, r, http.StatusForbidden, problem.Forbidden.Errorf("requests from other sites are refused"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func isThisComputer(r *http.Request) bool {
	name := r.Host
	if host, _, err := net.SplitHostPort(name); err == nil {
		name = host
	}
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if !ok {
		return false
	}
	reached := local.AddrPort().Addr().Unmap()
	if ip, err := netip.ParseAddr(strings.Trim(name, "[]")); err == nil {
		return ip == reached || ip.IsLoopback() && reached.IsLoopback()
	}
	if reached.IsLoopback() {
		return strings.EqualFold(name, "localhost")
	}
	own, _ := os.Hostname() // without one, only addresses work
	return own != "" && strings.EqualFold(strings.TrimSuffix(name, ".local"), strings.TrimSuffix(own, ".local"))
}

// Serve answers on the listener until ctx ends.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           guard(handler),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       15 * time.Second,
		WriteTimeout:      5 * time.Minute, // a night's audio over poor Wi-Fi
		IdleTimeout:       30 * time.Second,
		MaxHeaderBytes:    maxHeader,
		ErrorLog:          log.New(io.Discard, "", 0),
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(netutil.LimitListener(listener, maxConnections)); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
