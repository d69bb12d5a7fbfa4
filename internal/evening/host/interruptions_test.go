package host_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
)

func TestANightPlaysOnThroughALeaverAndASecondStart(t *testing.T) {
	h := newTable(t, settings.Browser, six...).start()
	do(h, "night")
	night := h.Snapshot().Show.ID
	_, err := h.Do("night")
	testkit.Refused(t, err, "already playing")
	do(h, "leave Bob guest")
	if now := h.Snapshot(); now.Activity != host.EyesShut || now.Show.ID != night {
		t.Errorf("the night gave way to %q", saying(h))
	}
}

func TestTheTimerStartsOnceADayAndStopsAtTheCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Mute, six...).start()
		do(h, "set timer 2min;night;murder Bob")
		time.Sleep(30 * time.Second)
		do(h, "leave Cat guest;skip;undo")
		expect(t, h.Snapshot().Game.Timer.Left().String(), "1m30s")
		do(h, "count")
		if h.Snapshot().Game.Timer.On() {
			t.Error("the timer runs on into the vote")
		}
	})
}

func TestACommandThatIsOvertakenWhileItIsPlannedIsStale(t *testing.T) {
	h := newTable(t, settings.Mute, six...).start()
	do(h, "night;murder Bob;skip")
	turn := h.Snapshot().Turn
	overtaken := false
	_, err := h.RunIf(host.Line("undo"), func(now host.Snapshot) bool {
		if !overtaken { // the first look holds no lock
			overtaken = true
			do(h, "undo")
		}
		return now.Turn == turn
	})
	if phase := h.Snapshot().Public().Phase; !errors.Is(err, host.ErrStale) || phase != "day" {
		t.Errorf("got %v, in the %s phase", err, phase)
	}
}

func TestThePreviousGameIsPickedUpOnlyByItsOwnPlayers(t *testing.T) {
	tb := newTable(t, settings.Mute, six...)
	tb.start().Close()
	tb.Previous = tb.File
	tb.File = ""
	expect(t, tb.start().Snapshot().File(), tb.Previous)
	tb.Names = []string{"Gus", "Hal", "Ivy", "Jo"}
	expect(t, living(tb.start())[0], "Gus")
}
