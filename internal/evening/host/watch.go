package host

// An Audience is who a screen is for.
type Audience int

// The audiences. Each is told all that the one before it is.
const (
	Everyone  Audience = iota
	Moderator          // of secrets too
	Captioner          // and of each cue as it begins, for a screen that has no clock of its own
)

// Watch returns a channel that gets a signal when what the audience may see
// has changed. Signals merge, so a slow watcher holds nobody up.
func (h *Host) Watch(a Audience) (changes <-chan struct{}, stop func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	c := make(chan struct{}, 1)
	h.watchers[c] = a
	return c, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.watchers, c)
	}
}

// signal tells the watchers of a change. The lock is held.
func (h *Host) signal(to Audience) {
	for c, audience := range h.watchers {
		if audience < to {
			continue
		}
		select {
		case c <- struct{}{}:
		default:
		}
	}
}
