//go:build slow

package sitetest

import (
	"net/http"
	"slices"
	"testing"
)

// Withhold keeps the requests for some files waiting, until they are released.
func (h *WebHost) Withhold(t testing.TB, names ...string) (release func()) {
	released := make(chan struct{})
	h.before.Store(new(func(r *http.Request) {
		if slices.Contains(names, r.URL.Path[1:]) {
			select {
			case <-released:
			case <-r.Context().Done():
			case <-t.Context().Done():
			}
		}
	}))
	return func() { close(released) }
}
