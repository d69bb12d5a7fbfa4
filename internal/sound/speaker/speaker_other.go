//go:build !linux

package speaker

import (
	"context"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
	"github.com/gopxl/beep/v2"

	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
)

// Help says how to get a sound device on this system.
const Help = chooseOutput

const chooseOutput = "choose an output in the system's sound settings"

// A process can have only one context.
// It is oto's own, since beep's speaker hides the errors that come after the start.
var open = sync.OnceValues(func() (*oto.Context, error) {
	system, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: audio.Rate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, BufferSize: player.Latency / 4,
	})
	if err == nil {
		<-ready
	}
	return system, err
})

// Find returns the system's default output. No other can be named.
func Find(name string) (player.Device, error) {
	if name != "" {
		return nil, problem.NoSound.Errorf("--device works only on Linux: " + chooseOutput)
	}
	if !hasOutput() {
		return nil, player.ErrNoDevice
	}
	system, err := open()
	if err == nil {
		err = system.Err()
	}
	if err != nil {
		return nil, problem.NoSound.Errorf("%w (%w)", player.ErrNoDevice, err)
	}
	return systemSpeaker{system: system}, nil
}

// Names lists what --device can be.
func Names() []string { return nil }

type systemSpeaker struct{ system *oto.Context }

func (systemSpeaker) String() string { return "the system's default output" }

func (d systemSpeaker) Play(ctx context.Context, s beep.Streamer) error {
	stream := d.system.NewPlayer(audio.PCM(s))
	defer stream.Close()
	stream.SetBufferSize(beep.SampleRate(audio.Rate).N(player.Latency/4) * audio.FrameBytes)
	stream.Play()
	for stream.IsPlaying() && d.system.Err() == nil && ctx.Err() == nil {
		time.Sleep(20 * time.Millisecond)
	}
	if err := d.system.Err(); err != nil {
		return problem.NoSound.Errorf("%w", err)
	}
	return nil
}
