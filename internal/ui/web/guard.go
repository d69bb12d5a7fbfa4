package web

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"time"

	"deceivers/internal/ui/pages"

	"golang.org/x/net/netutil"
	"golang.org/x/time/rate"
)

// The limits of a server.
const (
	maxConnections = 1024
	maxBody        = 32 << 10
	maxHeader      = 16 << 10
	requestsASec   = 200 // for each key, and for all requests without one
	requestBurst   = 2000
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
		switch origin := r.Header.Get("Origin"); {
		case !isThisComputer(r):
			fail(w, http.StatusForbidden, "this server does not answer to that name: use the link that it printed")
		case origin != "" && origin != "http://"+r.Host:
			fail(w, http.StatusForbidden, "requests from other sites are refused")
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

// A gate is one key with its own allowance, so that no audience can use up another's.
type gate struct {
	key     string
	limiter *rate.Limiter
}

func newGate(key string) gate { return gate{key, rate.NewLimiter(requestsASec, requestBurst)} }

func (g gate) opens(key string) bool {
	return subtle.ConstantTimeCompare([]byte(key), []byte(g.key)) == 1
}

func (g gate) admits(w http.ResponseWriter) bool {
	if !g.limiter.Allow() {
		w.Header().Set("Retry-After", "1")
		fail(w, http.StatusTooManyRequests, "too many requests: wait a moment")
		return false
	}
	return true
}

func (g gate) turnAway(w http.ResponseWriter) {
	if g.admits(w) {
		w.Header().Set("WWW-Authenticate", "Bearer")
		fail(w, http.StatusUnauthorized, "this needs the whole link that deceivers printed, with its key")
	}
}

func bearer(r *http.Request) string {
	scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return key
}

func reply(w http.ResponseWriter, status int, v any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(v) // a client that has gone needs no answer
}

func fail(w http.ResponseWriter, status int, why string) {
	reply(w, status, map[string]string{"error": why})
}

// readBody answers the request itself when it fails.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, bool) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		fail(
			w,
			http.StatusRequestEntityTooLarge,
			fmt.Sprintf("the request is too large: the limit is %d KiB", limit>>10),
		)
	} else if err != nil {
		fail(w, http.StatusBadRequest, "the request was cut short")
	}
	return body, err == nil
}

func readJSON(w http.ResponseWriter, r *http.Request, into any) bool {
	body, ok := readBody(w, r, maxBody)
	if !ok {
		return false
	}
	if err := json.Unmarshal(body, into); err != nil {
		fail(w, http.StatusBadRequest, "the request is not the JSON that was expected: "+err.Error())
		return false
	}
	return true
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
