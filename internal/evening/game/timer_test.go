package game

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAddingToATimer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for from, want := range map[Timer]Timer{
			Running(time.Minute):  Running(90 * time.Second),
			Running(-time.Minute): Running(30 * time.Second),
			{Paused: 60}:          {Paused: 90},
		} {
			if got := from.Extended(30 * time.Second); got != want {
				t.Errorf("%+v became %+v, want %+v", from, got, want)
			}
		}
	})
}
