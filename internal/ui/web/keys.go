package web

import (
	"crypto/subtle"
	"net/http"
	"strings"

	"golang.org/x/time/rate"

	"deceivers/internal/problem"
)

// For each key, and for all requests without one.
const (
	requestsASecond = 200
	requestBurst    = 2000
)

// An accessKey is a link's key with its own rate limit, so that no audience can use up another's.
type accessKey struct {
	key     string
	limiter *rate.Limiter
}

func newAccessKey(key string) accessKey {
	return accessKey{key: key, limiter: rate.NewLimiter(requestsASecond, requestBurst)}
}

// matches reports whether the request has this key.
func (k accessKey) matches(r *http.Request) bool {
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare([]byte(given), []byte(k.key)) == 1
}

// allow counts a request. It answers one that is past the limit itself.
func (k accessKey) allow(w http.ResponseWriter, r *http.Request) bool {
	if k.limiter.Allow() {
		return true
	}
	w.Header().Set("Retry-After", "1")
	fail(w, r, http.StatusTooManyRequests, problem.NotNow.Errorf("too many requests: wait a moment"))
	return false
}

// demandKey answers a request that has no key, and counts it against this one's limit.
func (k accessKey) demandKey(w http.ResponseWriter, r *http.Request) {
	if !k.allow(w, r) {
		return
	}
	w.Header().Set("WWW-Authenticate", "Bearer")
	err := problem.Forbidden.Errorf("this needs the whole link that deceivers printed, with its key")
	fail(w, r, http.StatusUnauthorized, err)
}
