// Package player plays one thing at a time on a sound device, and keeps time
// for sound that is played elsewhere. It knows nothing of any screen.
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

// Patience is how long a device may take nothing: waking a wireless one takes up to 1.5 s.
const Patience = 2200 * time.Millisecond

// runOut is silence that pushes the last sample through the device's buffers.
const runOut = Latency + 300*time.Millisecond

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
	mu   sync.Mutex
	last *Playback
}

// Play stops whatever was playing, and starts a sound of the given length.
func (p *Player) Play(device Device, sound beep.Streamer, length time.Duration) *Playback {
	p.mu.Lock()
	defer p.mu.Unlock()
	previous := p.last
	p.last = start(length, false, func(ctx context.Context, b *Playback) error {
		previous.stopAndWait() // some devices can be opened only once at a time
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return feed(ctx, device, sound, b)
	})
	return p.last
}

// Close ends what is playing, and waits until the device is free.
func (p *Player) Close() {
	p.mu.Lock()
	last := p.last
	p.mu.Unlock()
	last.stopAndWait()
}

// feed notices a dead device by its pulls stopping, which is the only sign that some give.
func feed(ctx context.Context, device Device, sound beep.Streamer, b *Playback) error {
	const interval = 200 * time.Millisecond
	silence := generators.Silence(beep.SampleRate(audio.Rate).N(runOut))
	source := &pausable{sound: beep.Seq(sound, silence), playback: b, lastPull: time.Now()}
	ended := make(chan error, 1)
	go func() { ended <- device.Play(ctx, source) }()

	// Counting idle ticks, not time, forgives a laptop that slept or a program that was suspended.
	ticks := time.Tick(interval)
	for idle := time.Duration(0); idle < Patience; {
		select {
		case err := <-ended:
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err != nil {
				return problem.NoSound.Errorf("the sound device failed (%s): %w", device.String(), err)
			}
			return sound.Err() // Seq does not pass it on
		case <-ticks:
			idle = min(idle+interval, source.idle())
		}
	}
	return problem.NoSound.Errorf("the sound device stopped taking sound (%s): is it still connected?", device.String())
}

// A pausable gives silence while its playback is paused: PulseAudio's own pause does not resume reliably.
type pausable struct {
	sound    beep.Streamer
	playback *Playback
	pulled   time.Duration

	mu       sync.Mutex
	mixing   bool // the device has asked for sound, and is waiting for it
	lastPull time.Time
}

func (p *pausable) Stream(frames [][2]float64) (n int, ok bool) {
	p.setMixing(true)
	defer p.setMixing(false)

	p.playback.holdBack(p.pulled)
	if _, paused := p.playback.Position(); paused {
		clear(frames)
		return len(frames), true
	}
	p.pulled += beep.SampleRate(audio.Rate).D(len(frames))
	return p.sound.Stream(frames)
}

func (*pausable) Err() error { return nil }

func (p *pausable) setMixing(mixing bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.mixing = mixing
	p.lastPull = time.Now()
}

// idle is how long the device has asked for nothing. A busy machine's slow mixing is not the device's fault.
func (p *pausable) idle() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.mixing {
		return 0
	}
	return time.Since(p.lastPull)
}
