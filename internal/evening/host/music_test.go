package host_test

import (
	"math"
	"slices"
	"testing"

	"deceivers/internal/evening/settings"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

func TestABrowserGetsTheDiscussionsMusic(t *testing.T) {
	testkit.TooHeavyToRace(t)
	h := newTable(t, settings.Browser, six...).start()
	do(h, "dawn;murder Bob")
	if h.Snapshot().Music != nil {
		t.Error("it plays unasked")
	}
	do(h, "set discussion-music yes;sound prompter;sound browser;timer 1min")
	s := h.Snapshot()
	if s.Music == nil || math.Round(s.Music.Until) != 30 || testkit.Must(s.Sound(s.Music.Key)).Key != s.Music.Key {
		t.Fatalf("got %+v", s.Music)
	}
	timed := samplesOf(s.Track)
	for second, part := range slices.Collect(slices.Chunk(timed[:59*audio.Rate], audio.Rate)) {
		if sounds := part.RMS() > audio.Gain(-58); second != 29 && second != 30 && sounds != (second > 30) {
			t.Errorf("second %d of the timer is at %.0f dB", second, testkit.Decibels(part.RMS()))
		}
	}
	do(h, "skip")
	if h.Snapshot().Music != nil {
		t.Error("it plays on after the vote")
	}
}
