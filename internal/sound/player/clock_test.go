package player

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/sound/audio"
)

func TestTheClockCountsOnlyWhatCouldBeHeard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		suspended := &Playback{
			silent: true,
			length: time.Minute,
			played: time.Second,
			since:  time.Now().Add(-time.Hour),
		}
		if at := suspended.position(); at != time.Second {
			t.Errorf("a suspend moved the captions on to %v", at)
		}
		slow := &Playback{length: time.Minute, since: time.Now().Add(-time.Second)}
		source := &pausable{sound: audio.Source(audio.Silence).Stream(), playback: slow}
		source.Stream(make([][2]float64, 10))
		if slow.position() != 0 {
			t.Errorf("a device that was slow to start began at %v", slow.position())
		}
	})
}

// A drain takes all the sound at once.
type drain struct{}

func (drain) String() string { return "a drain" }

func (drain) Play(_ context.Context, s beep.Streamer) error {
	for frames, more := make([][2]float64, 4096), true; more; {
		_, more = s.Stream(frames)
	}
	return nil
}

func TestASourceThatFailsIsNotTakenForFinished(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p Player
		broken := errors.New("a broken clip")
		source := audio.Failing(broken).Stream()
		if err := p.Play(drain{}, source, time.Minute).Wait(); !errors.Is(err, broken) {
			t.Errorf("got %v", err)
		}
	})
}
