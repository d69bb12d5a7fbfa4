package player

import (
	"context"
	"sync"
	"time"
)

const (
	// A silent clock is brought up to date this often.
	tick = 250 * time.Millisecond
	// One that has not been for this long was suspended, and nobody saw that time.
	longestTick = 2 * time.Second
)

// A Playback is one sound as it is played: a clock, and its end. It is safe for concurrent use.
type Playback struct {
	length time.Duration
	silent bool
	stop   context.CancelFunc
	done   chan struct{}
	err    error // set before done is closed

	mu     sync.Mutex
	played time.Duration // the position at since
	since  time.Time
	paused bool
	set    chan struct{} // closed when the clock is next set
}

// Silent starts a playback that is only a clock, for sound that is made somewhere else.
func Silent(length time.Duration) *Playback {
	return start(length, true, func(ctx context.Context, b *Playback) error {
		if !b.await(ctx.Done(), length) {
			return ctx.Err()
		}
		return nil
	})
}

func start(length time.Duration, silent bool, run func(context.Context, *Playback) error) *Playback {
	ctx, stop := context.WithCancel(context.Background())
	b := &Playback{
		length: length,
		silent: silent,
		stop:   stop,
		done:   make(chan struct{}),
		since:  time.Now(),
		set:    make(chan struct{}),
	}
	go func() {
		defer close(b.done)
		defer stop()
		b.err = run(ctx, b)
	}()
	return b
}

// Stop ends the playback. It does not wait for the device, which may be stalled.
func (b *Playback) Stop() { b.stop() }

// Done is closed once the playback has ended.
func (b *Playback) Done() <-chan struct{} { return b.done }

// Wait returns nil at the end, [context.Canceled] after a stop, or the device's error.
func (b *Playback) Wait() error {
	<-b.done
	return b.err
}

func (b *Playback) stopAndWait() {
	if b != nil {
		b.stop()
		<-b.done
	}
}

// Reach waits until the listener gets to a position. It reports false if the playback ends short of it.
func (b *Playback) Reach(at time.Duration) bool { return b.await(b.done, at) }

func (b *Playback) await(cancelled <-chan struct{}, at time.Duration) bool {
	for {
		position, paused, set := b.advance()
		if position >= at {
			return true
		}
		var due <-chan time.Time
		if !paused {
			due = time.After(min(at-position, tick))
		}
		select {
		case <-due:
		case <-set:
		case <-cancelled:
			position, _ = b.Position()
			return position >= at
		}
	}
}

// advance brings the clock up to date.
func (b *Playback) advance() (position time.Duration, paused bool, set <-chan struct{}) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.played = b.position()
	b.since = time.Now()
	return b.played, b.paused, b.set
}

// Position returns how far the listener has got.
func (b *Playback) Position() (at time.Duration, paused bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.position(), b.paused
}

func (b *Playback) position() time.Duration {
	passed := time.Since(b.since)
	if b.paused || b.silent && passed > longestTick {
		passed = 0
	}
	return min(b.played+passed, b.length)
}

// Pause holds or continues the playback.
func (b *Playback) Pause(paused bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.played = b.position()
	b.since = time.Now()
	b.paused = paused
	close(b.set)
	b.set = make(chan struct{})
}

// holdBack keeps the clock from running ahead of a device that was slow to start.
func (b *Playback) holdBack(pulled time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.position() > pulled {
		b.played = pulled
		b.since = time.Now()
	}
}
