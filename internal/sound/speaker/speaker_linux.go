package speaker

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/generators"

	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
	"deceivers/internal/words"
)

// Help says how to get a sound device on this system.
const Help = "connect a speaker, start PulseAudio or PipeWire (pipewire-pulse), or install aplay (alsa-utils)"

// Find returns the named device, or the default one for "": PulseAudio or
// PipeWire first, then ALSA.
func Find(name string) (player.Device, error) {
	sink, err := findPulse(name)
	if err == nil {
		return sink, nil
	}
	if errors.Is(err, errDummy) { // ALSA's default would only lead back to it
		return nil, player.ErrNoDevice
	}
	ctx, cancel := context.WithTimeout(context.Background(), 1200*time.Millisecond)
	defer cancel()
	card := alsaDevice(cmp.Or(name, "default"))
	if err := card.Play(ctx, generators.Silence(0)); err == nil {
		return card, nil
	}
	if name == "" {
		return nil, player.ErrNoDevice
	}
	return nil, problem.NoSound.Errorf("there is no sound device called %q: %s", name, words.Suggest(name, Names()))
}

// An alsaDevice is reached through aplay, which keeps the program free of cgo.
type alsaDevice string

func (d alsaDevice) String() string { return "ALSA: " + string(d) }

func (d alsaDevice) Play(ctx context.Context, s beep.Streamer) error {
	cmd := exec.CommandContext(ctx, "aplay", "-q", "-D", string(d), "-t", "raw", "-f", "S16_LE",
		"-r", fmt.Sprint(audio.Rate), "-c", "2", "-B", "250000")
	var stderr bytes.Buffer
	cmd.Stdin = audio.PCM(s)
	cmd.Stderr = &stderr
	cmd.WaitDelay = 200 * time.Millisecond
	err := cmd.Run()
	switch {
	case err == nil:
		return nil
	case stderr.Len() > 0:
		return problem.NoSound.Errorf("%s", words.LastLine(stderr.String()))
	}
	return problem.NoSound.Errorf("%w", err)
}
