//go:build !linux

package speaker

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/gopxl/beep/v2"
	system "github.com/gopxl/beep/v2/speaker"

	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
)

// Help says how to get a sound device on this system.
const Help = "choose an output in the system's sound settings"

// The speaker can be initialised only once in a process.
var initSpeaker = sync.OnceValue(func() error {
	return system.Init(audio.Rate, beep.SampleRate(audio.Rate).N(player.Latency/2))
})

// Find returns the system's default output. No other can be named.
func Find(name string) (player.Device, error) {
	if name != "" {
		return nil, errors.New("--device works only on Linux: " + Help)
	}
	if err := initSpeaker(); err != nil {
		return nil, fmt.Errorf("%w (%w)", player.ErrNoDevice, err)
	}
	return systemSpeaker{}, nil
}

// Names lists what --device can be.
func Names() []string { return nil }

type systemSpeaker struct{}

func (systemSpeaker) String() string { return "the system's default output" }

func (systemSpeaker) Play(ctx context.Context, s beep.Streamer) error {
	drained := make(chan struct{})
	system.Play(beep.Seq(s, beep.Callback(func() { close(drained) })))
	select {
	case <-drained:
	case <-ctx.Done():
		system.Clear()
	}
	return nil
}
