package host_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func room(h *host.Host) string { return string(h.Snapshot().Stage.Settings.Room) }

// offered finds a choice of the question that the evening waits on.
func offered(h *host.Host, id string) (menu.Choice, bool) {
	choices := asked(h).Offered()
	at := slices.IndexFunc(choices, func(c menu.Choice) bool { return c.ID == id })
	if at < 0 {
		return menu.Choice{}, false
	}
	return choices[at], true
}

func TestTheRoomBelongsToTheDeviceAndNotToAGame(t *testing.T) {
	tb := newTable(t, settings.Mute, six...)
	h := tb.start()
	do(h, "night")
	saved := string(testkit.Must(os.ReadFile(tb.File)))
	do(h, "set room noisy")
	h.Close()

	h = tb.start()
	expect(t, room(h), "noisy")
	do(h, "lobby;set room quiet;resume 1")
	expect(t, room(h), "quiet")
	h.Close()

	tb.Flags = fixture.Typed{settings.Room: "noisy"}.Choices()
	h = tb.start()
	expect(t, room(h), "noisy")
	h.Close()

	tb.Flags = settings.Choices{}
	expect(t, room(tb.start()), "quiet")
	expect(t, string(testkit.Must(os.ReadFile(tb.File))), saved)
	if strings.Contains(saved, "room") {
		t.Errorf("the game has a room: %s", saved)
	}
}

func TestANightThatWasFetchedForOneRoomIsNotPlayedInTheOther(t *testing.T) {
	h := newTable(t, settings.Browser).start()
	do(h, "nights 6")
	before := h.Snapshot().ComingNight().Key
	do(h, "set room noisy")
	if h.Snapshot().ComingNight().Key == before {
		t.Error("the two have one key")
	}
}

func TestTheSoundCheckOffersTheOtherRoomAndPlaysIt(t *testing.T) {
	h := newTable(t, settings.Browser).start()
	do(h, "welcome listen")
	for _, want := range []string{"noisy", "quiet"} {
		before := h.Snapshot().Track.Key
		choice, found := offered(h, "welcome "+want)
		if !found {
			t.Fatalf("got %+v", asked(h))
		}
		do(h, choice.Command)
		expect(t, room(h), want)
		if asked(h).ID != menu.Heard || h.Snapshot().Track.Key == before {
			t.Errorf("the check is not played for a %s room: %+v", want, asked(h))
		}
	}
}

func TestInANoisyRoomAWarningOverTheMusicDoesNotClip(t *testing.T) {
	testkit.TooHeavyToRace(t)
	h := newTable(t, settings.Browser, six...).start()
	do(h, "set room noisy;set discussion-music yes;set voice-volume 200;set music-volume 200")
	do(h, "dawn;murder Bob;sound prompter;sound browser;timer 25s")
	peak := testkit.TruePeak([]audio.Clip{samplesOf(h.Snapshot().Track)}, audio.Full)
	if peak > -1 || peak < -3 {
		t.Errorf("the true peak is %.1f dB", peak)
	}
}
