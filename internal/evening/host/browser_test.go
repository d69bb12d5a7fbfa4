package host_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

func report(h *host.Host, position float64, state show.State) {
	h.Report(show.Report{Track: h.Snapshot().Track.ID, Position: position, State: state})
}

func TestANightWaitsForThePageThatPlaysIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six...).start()
		where := func() string {
			now := h.Snapshot()
			return fmt.Sprintf(
				"at %.0f, still %v, told to pause %v",
				now.Show.Position,
				now.Show.Paused,
				now.Track.Paused,
			)
		}
		ahead := h.Snapshot().ComingNight().Key
		do(h, "night")
		first := *h.Snapshot().Track
		expect(t, first.Key, ahead)
		report(h, 20, show.Playing)
		time.Sleep(time.Hour) // the page is closed, or frozen with its sound going on
		expect(t, where(), "at 20, still true, told to pause false")

		report(h, 40, show.Held)
		report(h, 40, show.Playing) // sent before it
		expect(t, where(), "at 40, still true, told to pause true")
		report(h, 40, show.Resumed)
		time.Sleep(2 * time.Second)
		expect(t, where(), "at 42, still false, told to pause false")

		do(h, "night again")
		h.Report(show.Report{Track: first.ID, State: show.Ended})
		time.Sleep(time.Second)
		expect(t, where(), "at 1, still false, told to pause false")
		report(h, 0, show.Ended)
		time.Sleep(time.Second)
		expect(t, string(asked(h).ID), string(menu.Skull))
	})
}

func TestAServedNightIsSmallAndSoundsTheSame(t *testing.T) {
	testkit.Slow(t)
	h := newTable(t, settings.Browser).start()
	do(h, "set pace slow;nights 10;night")
	var flac bytes.Buffer
	testkit.Check(t, h.Snapshot().Track.WriteFLAC(&flac))
	mix, frames := h.Snapshot().Show.Audio()
	band := func(c audio.Clip) audio.Clip { return c.Filtered(audio.LowPass(6000), audio.LowPass(6000)) }
	like := testkit.Likeness(
		band(testkit.Downmix(mix)),
		band(testkit.Must(audio.Decode(flac.Bytes(), time.Hour)).Samples),
		0.99,
	)
	if flac.Len() > 5_000_000 || frames < 120*audio.Rate || like < 0.98 {
		t.Errorf("%d s take %d bytes, and %.0f%% of them match", frames/audio.Rate, flac.Len(), 100*like)
	}
}

// loudAt lists the seconds of a track at which a sound begins after a long rest.
func loudAt(track *show.Track) string {
	var flac bytes.Buffer
	if err := track.WriteFLAC(&flac); err != nil {
		return err.Error()
	}
	var starts []int
	last := -100
	for second, part := range slices.Collect(slices.Chunk(testkit.Must(audio.Decode(flac.Bytes(), time.Hour)).Samples, audio.Rate)) {
		if part.Peak() > 0.002 {
			if second > last+1 {
				starts = append(starts, second)
			}
			last = second
		}
	}
	return fmt.Sprint(starts)
}

func TestARunningTimerIsOneTrackWithEveryWarningInIt(t *testing.T) {
	testkit.Slow(t)
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six...).start()
		do(h, "set timer 100500ms;dawn;murder Bob")
		first := h.Snapshot().Track
		expect(t, loudAt(first), "[0 40 90 100]")
		time.Sleep(42 * time.Second)
		do(h, "rename Ann Annie")
		expect(
			t,
			fmt.Sprint(saying(h), " ", h.Snapshot().Track.ID, h.Snapshot().Track.Position),
			fmt.Sprint("timer.minute ", first.ID, 42),
		)

		time.Sleep(18 * time.Second)
		do(h, "timer pause")
		if h.Snapshot().Track != nil {
			t.Error("a paused timer has a track")
		}
		do(h, "timer continue;leave Eve guest")
		expect(t, loudAt(h.Snapshot().Track), "[0 30 40]")
		do(h, "banish Cat")
		if h.Snapshot().Track.Timed {
			t.Error("the timer's track outlives the vote")
		}
	})
}

func TestANumberThatWasOnlyTriedLeavesNoGame(t *testing.T) {
	tb := newTable(t, settings.Mute)
	tb.File = ""
	do(tb.start(), "nights 5;lobby;guide for 6;guide done;new A B C D")
	saves := game.Saves{Store: tb.Store, Folder: tb.Games}
	if games, _ := saves.Games(saves.Paths()); len(games) != 1 || !games[0].Named() {
		t.Errorf("got %+v", games)
	}
}
