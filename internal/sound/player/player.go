// Package player plays one thing at a time, on a sound device or on a silent
// clock. It knows nothing of any screen.
package player

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/generators"

	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
)

// Latency is how much sound a device should hold.
const Latency = 500 * time.Millisecond

const (
	// runOut is silence that pushes the last sample through the device's buffers.
	runOut = Latency + 300*time.Millisecond
	// patience is how long a device may take nothing: waking a wireless one takes up to 1.5 s.
	patience = 2200 * time.Millisecond
	// A silent clock that has not ticked for this long was suspended, and nobody saw that time.
	longestTick = 2 * time.Second
)

// ErrNoDevice reports that there is nothing to play sound through.
var ErrNoDevice = problem.NoSound.Errorf("no sound device was found")

// A Device is somewhere to send sound.
type Device interface {
	fmt.Stringer
	// Play pulls s until it is drained or ctx ends. If the device dies, Play may just stop pulling.
	Play(ctx context.Context, s beep.Streamer) error
}

// A Player is safe for concurrent use. The zero value is idle.
type Player struct {
	mu  sync.Mutex
	now *playback
}

// Play stops whatever was playing and starts s. With a nil device, only the
// clock runs, for the given length. The channel gives nil at the end,
// [context.Canceled] after a stop, or the device's error.
func (p *Player) Play(device Device, s beep.Streamer, length time.Duration) <-chan error {
	ctx, stop := context.WithCancel(context.Background())
	next := &playback{
		source:   s,
		length:   length,
		stop:     stop,
		released: make(chan struct{}),
		silent:   device == nil,
		since:    time.Now(),
	}
	p.mu.Lock()
	previous := p.now
	p.now = next
	p.mu.Unlock()

	done := make(chan error, 1)
	go func() {
		defer close(next.released)
		defer stop()
		previous.halt() // some devices can be opened only once at a time
		if device == nil {
			done <- next.tick(ctx)
		} else {
			done <- next.sound(ctx, device)
		}
	}()
	return done
}

// Stop ends the playback. It does not wait for the device, which may be stalled.
func (p *Player) Stop() {
	if b := p.current(); b != nil {
		b.stop()
	}
}

// Close ends the playback and waits until the device is free.
func (p *Player) Close() { p.current().halt() }

// Pause holds or continues the playback.
func (p *Player) Pause(paused bool) {
	at, _ := p.Position()
	p.Seek(at, paused)
}

// Seek sets the clock, for sound that is really played somewhere else.
func (p *Player) Seek(at time.Duration, paused bool) {
	if b := p.current(); b != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.played = at
		b.since = time.Now()
		b.paused = paused
	}
}

// Position returns how far the listener has got.
func (p *Player) Position() (at time.Duration, paused bool) {
	if b := p.current(); b != nil {
		return b.position()
	}
	return 0, false
}

func (p *Player) current() *playback {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.now
}

type playback struct {
	source   beep.Streamer
	length   time.Duration
	stop     func()
	released chan struct{}
	silent   bool

	mu       sync.Mutex
	played   time.Duration // the position at since
	since    time.Time
	paused   bool
	pulled   time.Duration
	lastPull time.Time
}

func (b *playback) halt() {
	if b != nil {
		b.stop()
		<-b.released
	}
}

func (b *playback) position() (time.Duration, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.clock(), b.paused
}

func (b *playback) clock() time.Duration {
	if b.paused {
		return min(b.played, b.length)
	}
	passed := time.Since(b.since)
	if b.silent && passed > longestTick {
		passed = 0
	}
	return min(b.played+passed, b.length)
}

func (b *playback) tick(ctx context.Context) error {
	for ticks := time.Tick(20 * time.Millisecond); ; {
		b.mu.Lock()
		b.played = b.clock()
		b.since = time.Now()
		over := b.played >= b.length
		b.mu.Unlock()
		if over {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticks:
		}
	}
}

// sound notices a dead device by its pulls stopping, which is the only sign that some give.
func (b *playback) sound(ctx context.Context, device Device) error {
	const interval = 200 * time.Millisecond
	source := b.source // Seq would lose its error
	b.source = beep.Seq(source, generators.Silence(beep.SampleRate(audio.Rate).N(runOut)))
	b.lastPull = time.Now()
	ended := make(chan error, 1)
	go func() { ended <- device.Play(ctx, b) }()
	// Counting idle ticks, not time, forgives a laptop that slept or a program that was suspended.
	for idle, ticks := time.Duration(0), time.Tick(interval); idle < patience; {
		select {
		case err := <-ended:
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err != nil {
				return problem.NoSound.Errorf("the sound device failed (%s): %w", device, err)
			}
			return source.Err()
		case <-ticks:
			b.mu.Lock()
			idle = min(idle+interval, time.Since(b.lastPull))
			b.mu.Unlock()
		}
	}
	return problem.NoSound.Errorf("the sound device stopped taking sound (%s): is it still connected?", device)
}

// Stream pauses by giving silence: PulseAudio's own pause does not resume reliably.
func (b *playback) Stream(frames [][2]float64) (n int, ok bool) {
	b.mu.Lock()
	paused := b.paused
	b.lastPull = time.Now()
	if b.clock() > b.pulled { // the device was slow to start, so the listener is behind the clock
		b.played = b.pulled
		b.since = b.lastPull
	}
	if !paused {
		b.pulled += beep.SampleRate(audio.Rate).D(len(frames))
	}
	b.mu.Unlock()
	if paused {
		clear(frames)
		return len(frames), true
	}
	return b.source.Stream(frames)
}

func (b *playback) Err() error { return nil }
