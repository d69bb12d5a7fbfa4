//go:build !linux

package speaker

import (
	"context"
	"sync"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/generators"
	"github.com/gopxl/beep/v2/speaker"

	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
)

// Help says how to get a sound device on this system.
const Help = chooseOutput

const chooseOutput = "choose an output in the system's sound settings"

// buffer is how many frames beep's speaker holds. It is always full, so a new sound waits behind it.
var buffer = beep.SampleRate(audio.Rate).N(player.Latency / 4)

// open can succeed only once in a process.
var open = sync.OnceValue(func() error { return speaker.Init(audio.Rate, buffer) })

// Find returns the system's default output. No other can be named.
func Find(name string) (player.Device, error) {
	if name != "" {
		return nil, problem.NoSound.Errorf("--device works only on Linux: " + chooseOutput)
	}
	if !hasOutput() {
		return nil, player.ErrNoDevice
	}
	if err := open(); err != nil {
		return nil, problem.NoSound.Errorf("%w (%w)", player.ErrNoDevice, err)
	}
	// A driver that could not start is not reported: half a buffer is pulled for it, and then no more.
	ctx, cancel := context.WithTimeout(context.Background(), player.Patience)
	defer cancel()
	if err := (systemSpeaker{}).Play(ctx, generators.Silence(buffer/2+1)); err != nil {
		return nil, player.ErrNoDevice
	}
	return systemSpeaker{}, nil
}

// Names lists what --device can be.
func Names() []string { return nil }

// A systemSpeaker is beep's, which hides a driver's errors: after one it just stops pulling, and the player notices.
type systemSpeaker struct{}

func (systemSpeaker) String() string { return "the system's default output" }

func (systemSpeaker) Play(ctx context.Context, s beep.Streamer) error {
	drained := make(chan struct{})
	signal := beep.Callback(func() { close(drained) }) // it runs under the speaker's lock
	playing := &beep.Ctrl{Streamer: beep.Seq(s, signal)}
	speaker.Play(playing)
	select {
	case <-drained:
		return nil // what is still in the buffer is the player's trailing silence
	case <-ctx.Done():
		speaker.Lock()
		defer speaker.Unlock()
		playing.Streamer = nil
		return ctx.Err()
	}
}
