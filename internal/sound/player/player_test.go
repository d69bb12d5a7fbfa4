package player_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/player"
	"deceivers/internal/testkit"
)

// speaker takes a tenth of a second of sound every tenth of a second, until it dies.
type speaker struct {
	life  int
	heard []float64
}

func (*speaker) String() string { return "a test speaker" }

func (s *speaker) Play(ctx context.Context, source beep.Streamer) error {
	frames := make([][2]float64, audio.Rate/10)
	for ; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		s.life--
		if s.life < 0 {
			continue
		}
		n, ok := source.Stream(frames)
		if !ok {
			break
		}
		for _, f := range frames[:n] {
			s.heard = append(s.heard, f[0])
		}
	}
	return nil
}

func counting(seconds int) beep.Streamer {
	n := 0.0
	return beep.Take(seconds*audio.Rate, beep.StreamerFunc(func(frames [][2]float64) (int, bool) {
		for i := range frames {
			n++
			frames[i][0] = n
		}
		return len(frames), true
	}))
}

func TestAPauseLosesNothingAndTheEndIsNotClipped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p player.Player
		device := &speaker{life: 1000}
		playback := p.Play(device, counting(3), 3*time.Second)
		time.Sleep(1050 * time.Millisecond)
		playback.Pause(true)
		time.Sleep(10 * time.Second)
		if at, paused := playback.Position(); at != 1050*time.Millisecond || !paused {
			t.Errorf("at %v, paused %v", at, paused)
		}
		playback.Pause(false)
		testkit.Check(t, playback.Wait())
		next := 1.0
		silence := 0
		for _, s := range device.heard {
			silence++
			if s == next {
				next = next + 1
				silence = 0
			}
		}
		if next != 3*audio.Rate+1 || silence < audio.Rate/2 {
			t.Errorf("heard %v samples in order, then %d of silence", next-1, silence)
		}
	})
}

func TestAStalledDeviceIsAnErrorWithinThreeSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // the clock here is simulated
		var p player.Player
		stalls := time.Now().Add(900 * time.Millisecond)
		testkit.Refused(t, p.Play(&speaker{life: 10}, counting(60), time.Minute).Wait(), "stopped taking sound")
		if late := time.Since(stalls); late > 3*time.Second {
			t.Errorf("noticed after %v", late)
		}
		time.Sleep(time.Second)
	})
}

func TestSlowMixingIsNotBlamedOnTheDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p player.Player
		late := beep.Seq(beep.Callback(func() { time.Sleep(10 * time.Second) }), counting(1))
		testkit.Check(t, p.Play(&speaker{life: 1000}, late, time.Second).Wait())
	})
}

func TestPlayingAgainStopsWhatWasPlaying(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p player.Player
		first := p.Play(&speaker{life: 1000}, counting(60), time.Minute)
		time.Sleep(time.Second)
		testkit.Check(t, p.Play(&speaker{life: 1000}, counting(1), time.Second).Wait())
		if err := first.Wait(); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func TestAPlaceIsReachedOnTimeWhateverPausesComeBetween(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		playback := player.Silent(time.Minute)
		time.AfterFunc(time.Second, func() { playback.Pause(true) })
		time.AfterFunc(time.Hour, func() { playback.Pause(false) })
		if !playback.Reach(10*time.Second) || time.Since(start) != time.Hour+9*time.Second {
			t.Errorf("it was reached after %v", time.Since(start))
		}
		time.AfterFunc(time.Second, playback.Stop)
		if playback.Reach(20 * time.Second) {
			t.Error("a playback that was stopped got further")
		}
	})
}
