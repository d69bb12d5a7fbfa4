package show

import (
	"sync"
	"time"

	"deceivers/internal/sound/player"
)

// A Report says where the page that plays a track has got to.
type Report struct {
	Track    int     `json:"track"`
	Position float64 `json:"position"` // in seconds
	State    State   `json:"state"`
}

// A State is what a page is doing with its track.
type State string

// The states.
const (
	Playing State = "playing"
	Resumed State = "resumed" // someone pressed Play on the device, which ends a pause
	Held    State = "held"    // someone pressed Pause on it, or a call came in
	Silent  State = "silent"  // it cannot play without a tap, or is being closed
	Missed  State = "missed"  // its browser stopped a timed track, and time ran out meanwhile
	Ended   State = "ended"
)

const (
	// A night waits once its page has said nothing for this long. It may be closed, or only frozen.
	longestSilence = 2500 * time.Millisecond
	// A show goes on without a page that has not begun it after this long. There may be none.
	longestStart = 10 * time.Second
	// A screen is not told of a correction smaller than this.
	unnoticed = 300 * time.Millisecond
)

// A pageClock keeps a playback in step with a page's reports. It is safe for concurrent use.
type pageClock struct {
	playback *player.Playback
	waits    bool   // for a page that has fallen silent
	changed  func() // is called when the clock stops or starts by itself

	mu       sync.Mutex
	paused   bool          // by someone's wish, rather than for want of a page
	heard    time.Duration // where the page was, at its last report
	watchdog *time.Timer   // nil until it has reported
	starter  *time.Timer   // nil unless the clock is waiting for the sound to start
}

// awaitStart holds the clock until the page has something to report, so that no caption runs ahead of the sound.
func (c *pageClock) awaitStart() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.playback.Seek(0, true)
	c.starter = time.AfterFunc(longestStart, func() {
		if c.startUnheard() {
			c.changed()
		}
	})
}

// startUnheard reports whether the clock was still waiting.
func (c *pageClock) startUnheard() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.starter == nil {
		return false
	}
	c.starter = nil
	c.playback.Pause(false)
	return true
}

func (c *pageClock) isComing() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.starter != nil
}

// stopAwaitingStart leaves the clock as it is. The lock is held.
func (c *pageClock) stopAwaitingStart() {
	if c.starter != nil {
		c.starter.Stop()
		c.starter = nil
	}
}

func (c *pageClock) report(r Report) (noticeable bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stopAwaitingStart()
	switch r.State {
	case Held:
		c.paused = true
	case Resumed, Ended:
		c.paused = false
	case Playing, Silent, Missed:
	}
	was, wasStill := c.playback.Position()
	seconds := min(max(r.Position, 0), time.Hour.Seconds())
	c.heard = time.Duration(seconds * float64(time.Second))
	still := c.paused || r.State == Silent
	c.playback.Seek(c.heard, still)
	if c.waits {
		c.awaitReport()
	}
	return still != wasStill || r.State != Playing || (was-c.heard).Abs() > unnoticed
}

func (c *pageClock) pause(paused bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stopAwaitingStart()
	c.paused = paused
	c.playback.Pause(paused)
	if c.watchdog != nil {
		c.heard, _ = c.playback.Position()
		c.awaitReport()
	}
}

// forPage returns where a page should take the sound up, and whether it should hold it.
func (c *pageClock) forPage() (at time.Duration, paused bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.watchdog != nil {
		return c.heard, c.paused
	}
	at, _ = c.playback.Position()
	return at, c.paused
}

// awaitReport starts the wait for the next one afresh. The lock is held.
func (c *pageClock) awaitReport() {
	if c.watchdog != nil {
		c.watchdog.Reset(longestSilence)
		return
	}
	c.watchdog = time.AfterFunc(longestSilence, func() {
		if c.goBack() {
			c.changed()
		}
	})
}

// goBack stops a running clock where the sound was last heard of, and reports whether it was running.
func (c *pageClock) goBack() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, still := c.playback.Position(); still {
		return false
	}
	c.playback.Seek(c.heard, true)
	return true
}

func (c *pageClock) stopWaiting() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stopAwaitingStart()
	if c.watchdog != nil {
		c.watchdog.Stop()
	}
}
