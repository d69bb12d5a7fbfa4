package host_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/sound/player"
	"deceivers/internal/testkit"
)

// These run on a simulated clock, which stands still while anything waits for a
// lock. So a lock that is held over slow work hangs them.

type slowPacks struct{ stage.Packs }

func (p slowPacks) Open(name string) (*pack.Pack, error) {
	time.Sleep(5 * time.Second)
	return p.Packs.Open(name)
}

func TestTheEveningGoesOnWhileAPackIsDecoded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, settings.Prompter, six...)
		tb.Packs = slowPacks{tb.Packs}
		h := tb.start()
		var wg sync.WaitGroup
		wg.Go(func() { do(h, "set pack widow") })
		time.Sleep(time.Second)
		do(h, "night;pause;set pace fast")
		expect(t, style(h), "The Butler, fast, killer first")
		wg.Wait()
		expect(t, style(h), "The Widow, fast, killer first")
	})
}

// A stalledSpeaker takes sound for a second, and is then slow even to let go.
type stalledSpeaker struct{}

func (stalledSpeaker) String() string { return "stalled" }

func (stalledSpeaker) Play(ctx context.Context, s beep.Streamer) error {
	for range 10 {
		time.Sleep(100 * time.Millisecond)
		s.Stream(make([][2]float64, 10))
	}
	<-ctx.Done()
	time.Sleep(2 * time.Second)
	return nil
}

func TestAStalledSpeakerIsReportedWithinThreeSecondsAndHoldsNothingUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, settings.Speaker, six...)
		found := false
		tb.FindSpeaker = func() (player.Device, error) {
			if !found {
				found = true
				return stalledSpeaker{}, nil
			}
			time.Sleep(2400 * time.Millisecond)
			return nil, player.ErrNoDevice
		}
		h := tb.start()
		start := time.Now()
		do(h, "guide 1;guide done")
		if time.Since(start) > 0 {
			t.Errorf("stopping the player took %v", time.Since(start))
		}
		time.Sleep(time.Minute)

		do(h, "night")
		time.Sleep(time.Second + 3*time.Second)
		testkit.Refused(
			t,
			fmt.Errorf("%s %s", notices(h), asked(h).ID),
			"stopped taking sound",
			"interrupted",
		)
		testkit.Refused(
			t,
			fmt.Errorf("%s %s", do(h, "night").Warnings, h.Snapshot().Show.Outlet),
			"read the captions aloud",
			"prompter",
		)
	})
}
