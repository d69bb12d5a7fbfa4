//go:build slow

package sounds_test

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"testing"

	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/sounds"
)

// The example takes a whole night, so it runs in a process that can be ended.
func TestTheExampleIsHeard(t *testing.T) {
	if os.Getenv("PLAY_THE_EXAMPLE") != "" {
		Example_night()
		return
	}
	room := testkit.NewRoom(t)
	example := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	example.Env = append(os.Environ(), "PLAY_THE_EXAMPLE=1")
	testkit.Start(t, example)

	butler := testkit.Must(sounds.Open("butler"))
	night := audio.PCM(butler.Stream(firstNight(butler, 0)))
	opening := testkit.Must(io.ReadAll(io.LimitReader(night, 4*audio.Rate*audio.FrameBytes)))
	testkit.Eventually(t, "the first words", func() bool { return room.HeardExactly(opening) })
}

func TestPlayEndsWithItsContext(t *testing.T) {
	room := testkit.NewRoom(t)
	butler := testkit.Must(sounds.Open("butler"))
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- butler.Play(ctx, firstNight(butler, 0)) }()
	testkit.Eventually(t, "some sound", func() bool { return !room.Onset().IsZero() })
	cancel()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
