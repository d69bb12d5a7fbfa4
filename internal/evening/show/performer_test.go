package show

import (
	"testing"
	"testing/synctest"
	"time"

	"deceivers/narrator"
)

func TestOnlyTheCurrentShowIsFollowedOrEnded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p Performer
		defer p.Close()
		for range 2 {
			p.Begin(Show{Outlet: Browser, Timeline: narrator.Timeline{Length: 60 * narrator.Rate}}, func(int, error) {})
		}
		if p.Follow(1, time.Minute, false) || p.End(1) {
			t.Fatal("the show that was replaced still counts")
		}
		p.Follow(2, 5*time.Second, true)
		time.Sleep(2 * time.Minute)
		if got := p.Progress(); got.Position != 5 || !got.Paused {
			t.Errorf("the clock ran on without a page that may not play yet: %+v", got)
		}
	})
}

func TestAOneMinuteTimerDoesNotBeginWithAWarning(t *testing.T) {
	if got := warningsWithin(time.Minute); len(got) != 2 || got[0].scene != "ten-seconds-left" {
		t.Errorf("got %+v", got)
	}
}
