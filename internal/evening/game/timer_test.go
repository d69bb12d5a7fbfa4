package game

import (
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/testkit"
)

func TestAddingToATimer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for from, want := range map[Timer]Timer{
			Running(time.Minute):  Running(90 * time.Second),
			Running(-time.Minute): Running(30 * time.Second),
			{Paused: 60}:          {Paused: 90},
		} {
			if got := testkit.Must(from.After("+30s")); got != want {
				t.Errorf("%+v became %+v, want %+v", from, got, want)
			}
		}
	})
}
