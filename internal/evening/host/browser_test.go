package host_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/scene"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/narrator"
)

func report(h *host.Host, position float64, state show.State) {
	h.Report(show.Report{Track: h.Snapshot().Track.ID, Position: position, State: state})
}

// letFinish lets whatever is being said come to its end, at any outlet.
func letFinish(h *host.Host) {
	time.Sleep(5 * time.Minute)
	for h.Snapshot().Track != nil {
		report(h, 0, show.Ended)
	}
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
		report(h, 0, show.Playing)
		time.Sleep(time.Second)
		expect(t, where(), "at 1, still false, told to pause false")
		report(h, 0, show.Ended)
		expect(t, string(asked(h).ID), string(menu.Skull))
	})
}

func TestANightIsCompiledOnceForEveryFrame(t *testing.T) {
	h := newTable(t, settings.Browser, six...).start()
	first := h.Snapshot().ComingNight()
	do(h, "title Friday")
	if again := h.Snapshot().ComingNight(); &again.Parts[0] != &first.Parts[0] {
		t.Error("it was laid out again")
	}
	do(h, "night")
	expect(t, h.Snapshot().Track.Key, first.Key)
	do(h, "dawn;murder Bob;skip;reveal Bob thief")
	if h.Snapshot().ComingNight().Key == first.Key {
		t.Error("the second night is the first one")
	}
}

func TestNoCaptionRunsAheadOfAPagesSound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six...).start()
		where := func() string {
			now := h.Snapshot().Show.After(time.Second)
			return fmt.Sprintf("at %.0f, coming %v, paused %v", now.Position, now.Coming, now.Paused)
		}
		do(h, "night")
		time.Sleep(5 * time.Second)
		expect(t, where(), "at 0, coming true, paused false")
		report(h, 0, show.Playing)
		expect(t, where(), "at 1, coming false, paused false")

		do(h, "night again;pause")
		time.Sleep(time.Minute)
		expect(t, where(), "at 0, coming false, paused true")

		do(h, "dawn;murder Bob") // with no page left to play it
		time.Sleep(time.Hour)
		expect(t, where(), "at 0, coming true, paused false")
	})
}

func TestOnlyThePageMovesANightOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six...).start()
		do(h, "night")
		time.Sleep(time.Hour)
		if now := h.Snapshot(); now.Activity != host.EyesShut || now.Game.NightActed {
			t.Fatal("it went on with nobody to hear it")
		}
		changes, stop := h.Watch(host.Everyone)
		defer stop()
		isTold := func() bool {
			select {
			case <-changes:
				return true
			default:
				return false
			}
		}
		report(h, 60, show.Playing)
		if !isTold() || !h.Snapshot().Game.NightActed {
			t.Error("the turns that the page has passed do not count")
		}
		time.Sleep(time.Second)
		report(h, 61, show.Playing)
		if isTold() {
			t.Error("the table's page is told what it can work out")
		}
		time.Sleep(3 * time.Second)
		if !isTold() {
			t.Error("the table's page runs on without the sound")
		}
	})
}

func TestTimeIsCalledOnceHoweverLateThePageComesToIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six...).start()
		do(h, "dawn;murder Bob")
		report(h, 0, show.Ended)
		do(h, "timer 2min")
		timer := *h.Snapshot().Track
		report(h, 0, show.Playing)
		time.Sleep(time.Hour) // the page is frozen
		expect(t, fmt.Sprint(h.Snapshot().Show.Scene(), h.Snapshot().Track.ID), fmt.Sprint(scene.TimeUp, timer.ID))
		report(h, timer.Call+0.5, show.Playing)
		expect(t, fmt.Sprintf("%.1f", h.Snapshot().Show.Position), "0.5")
		report(h, 0, show.Ended)
		if now := h.Snapshot(); now.Show != nil || now.Track != nil {
			t.Errorf("there is still %+v", now.Status)
		}
	})
}

func TestAWarningThatWasNeverHeardGoesWithItsTimer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six...).start()
		do(h, "set timer 30s;dawn;murder Bob")
		time.Sleep(time.Minute)
		do(h, "timer +1min")
		if now := h.Snapshot(); now.Show != nil || now.Track.Parts[0].Start == 0 {
			t.Errorf("the new timer opens with %q", saying(h))
		}
	})
}

func TestATimerTakesUpAnAnnouncementWhereThePageIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six...).start()
		do(h, "dawn;murder Bob")
		murder := *h.Snapshot().Track
		report(h, 2, show.Playing)
		do(h, "timer 3min")
		timer := h.Snapshot().Track
		expect(t, fmt.Sprint(timer.Show, timer.Position, timer.Call), fmt.Sprint(murder.Show, 2, 182))
		report(h, 100, show.Playing)
		if now := h.Snapshot(); now.Show != nil || now.Track.ID != timer.ID {
			t.Errorf("after the announcement there is %+v", now.Status)
		}
	})
}

// samplesOf lays a track's parts out as a page does.
func samplesOf(track *show.Track) (all audio.Clip) {
	for _, part := range track.Parts {
		var wav bytes.Buffer
		err := part.WriteWAV(&wav)
		samples := testkit.Must(audio.Decode(testkit.Must(wav.Bytes(), err), time.Hour)).Samples
		before := make(audio.Clip, part.Start)
		copy(before, all)
		all = slices.Concat(before, samples)
	}
	return all
}

func TestABrowsersNightHasTheComputersVoiceMusicAndLevels(t *testing.T) {
	testkit.TooHeavyToRace(t)
	h := newTable(t, settings.Browser).start()
	do(h, "nights 10;night")
	mix, _ := h.Snapshot().Show.Audio()
	computer := testkit.Downmix(mix)
	browser := samplesOf(h.Snapshot().Track)
	for _, cue := range h.Snapshot().Show.Timeline.Cues {
		want := computer[cue.Start:cue.End()]
		got := browser[cue.Start:cue.End()]
		if apart := testkit.Decibels(got.RMS() / want.RMS()); cue.Length > audio.Rate && math.Abs(apart) > 2.5 {
			t.Errorf("%s %s differs by %.1f dB", cue.Kind, cue.ID, apart)
		}
		if cue.Kind == narrator.Say && testkit.Likeness(want, got, 0.9) < 0.7 {
			t.Errorf("%s is not the same", cue.ID)
		}
	}
}

// loudAt lists the seconds of a track at which a sound begins after a long rest.
func loudAt(track *show.Track) string {
	var starts []int
	last := -100
	for second, part := range slices.Collect(slices.Chunk(samplesOf(track), audio.Rate)) {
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
	testkit.TooHeavyToRace(t)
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

func TestAnHoursTimerIsPlayedTenMinutesAtATime(t *testing.T) {
	testkit.TooHeavyToRace(t)
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six...).start()
		do(h, "dawn;murder Bob")
		letFinish(h)
		do(h, "timer 60min")
		for minute := range 59 {
			time.Sleep(time.Minute)
			track := h.Snapshot().Track
			if end := track.Parts[len(track.Parts)-1].Start.Seconds(); end > 600 || end < track.Position {
				t.Fatalf("after %d minutes it is at %v s of %v", minute+1, track.Position, end)
			}
		}
		expect(t, loudAt(h.Snapshot().Track), "[540 590 600]")
	})
}

func TestALongerTimerNeedsNothingMixedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newTable(t, settings.Browser, six...).start()
		do(h, "set discussion-music yes;dawn;murder Bob;timer 8min")
		keys := func() (all []string) {
			for _, part := range h.Snapshot().Track.Parts {
				all = append(all, part.Key)
			}
			return all
		}
		before := keys()
		time.Sleep(1234567 * time.Microsecond)
		do(h, "timer +1min")
		if after := keys(); len(before) < 5 || !slices.Equal(before, after) {
			t.Errorf("%v became %v", before, after)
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
