//go:build slow

package stage_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
)

// bothRooms returns a timeline as a phone plays it for a quiet room, and for a noisy one.
func bothRooms(f audio.Format, s *stage.Stage, tl narrator.Timeline) (quiet, noisy audio.Clip) {
	return fromAPhone(f, s.Mix(f, tl), tl.Length), fromAPhone(f, inAPub(s).Mix(f, tl), tl.Length)
}

func lift(quiet, noisy audio.Clip) float64 { return testkit.Decibels(noisy.RMS() / quiet.RMS()) }

// during joins what is heard in every cue of a kind.
func during(kind narrator.Kind, tl narrator.Timeline, c audio.Clip) (joined audio.Clip) {
	for _, cue := range tl.Cues {
		if cue.Kind == kind {
			joined = append(joined, c[cue.Start:cue.End()]...)
		}
	}
	return joined
}

// eachNarratorAndFormat gives every place a turn too.
func eachNarratorAndFormat(t *testing.T, test func(*testing.T, audio.Format, *stage.Stage)) {
	for i, name := range fixture.Packs.Names() {
		for j, f := range formats {
			place := ambience.Names()[(i+j)%3]
			t.Run(fmt.Sprint(name, " ", place, " ", f.Rate), func(t *testing.T) {
				t.Parallel()
				test(t, f, fixture.Stage(fixture.Typed{settings.Pack: name, settings.Ambience: place}))
			})
		}
	}
}

func TestInANoisyRoomAPhoneIsLouderAndTheCoverKeepsItsLevel(t *testing.T) {
	eachNarratorAndFormat(t, func(t *testing.T, f audio.Format, s *stage.Stage) {
		least := 7.0
		if s.Settings.Pack == "butler" {
			least = 10
		}
		tl := night(s, 2, 1)
		quiet, noisy := bothRooms(f, s, tl)
		quietVoice := during(narrator.Say, tl, quiet)
		noisyVoice := during(narrator.Say, tl, noisy)
		voice := lift(quietVoice, noisyVoice)
		loudness := noisyVoice.Loudness() - quietVoice.Loudness()
		t.Logf("the voice gains %.1f dB, and %.1f LU", voice, loudness)
		if min(voice, loudness) < least {
			t.Errorf("want %v of each", least)
		}

		cover := lift(during(narrator.Act, tl, quiet), during(narrator.Act, tl, noisy))
		behind := lift(bothRoomsBehindTheVoice(f, s, tl))
		t.Logf("the cover gains %.1f dB in turns, and %.1f dB behind the voice", cover, behind)
		if math.Abs(cover-voice) > 3 || math.Abs(behind-voice) > 3 {
			t.Error("want it within 3 dB of the voice's gain")
		}
	})
}

func bothRoomsBehindTheVoice(f audio.Format, s *stage.Stage, tl narrator.Timeline) (quiet, noisy audio.Clip) {
	quiet, noisy = bothRooms(f, with(s, fixture.Typed{settings.VoiceVolume: "0"}), tl)
	return during(narrator.Say, tl, quiet), during(narrator.Say, tl, noisy)
}

func TestInANoisyRoomEachLineStaysClearAndEachTurnCovered(t *testing.T) {
	eachNarratorAndFormat(t, func(t *testing.T, f audio.Format, s *stage.Stage) {
		tl := night(s, 2, 2)
		heard := func(changes fixture.Typed) audio.Clip {
			return testkit.Heard(f, with(inAPub(s), changes).Mix(f, tl), tl.Length)
		}
		voice := heard(fixture.Typed{settings.Ambience: "none"})
		checkCues(t, tl, voice, heard(fixture.Typed{settings.VoiceVolume: "0"}))
		if during(narrator.Act, tl, voice).Peak() > 0 || voice[:audio.Rate].Peak() == 0 {
			t.Error("with no ambience, want silent turns and a lead-in")
		}
	})
}

func truePeak(f audio.Format, source audio.Source, length narrator.Samples) float64 {
	return testkit.TruePeak(testkit.Channels(source, f, int(length/audio.BlockTime)), f)
}

var loudestVolumes = fixture.Typed{
	settings.VoiceVolume: "200", settings.AmbienceVolume: "200", settings.MusicVolume: "200",
}

func TestInANoisyRoomTheTruePeakHoldsAtAnyVolume(t *testing.T) {
	eachNarratorAndFormat(t, func(t *testing.T, f audio.Format, s *stage.Stage) {
		s = with(inAPub(s), fixture.Typed{settings.ActionTime: "2s", settings.Pace: "fast"})
		tl := night(s, 2, 3)
		for _, volumes := range []fixture.Typed{nil, loudestVolumes} {
			peak := truePeak(f, with(s, volumes).Mix(f, tl), tl.Length)
			t.Logf("%.2f dBTP at %v", peak, volumes)
			if peak > -1 {
				t.Error("want at most -1")
			}
		}
	})
}

func TestInANoisyRoomTheDiscussionsMusicRisesAndJoinsWithNoClick(t *testing.T) {
	const second = audio.Rate
	s := fixture.Stage(fixture.Typed{settings.DiscussionMusic: "yes"})
	pub := inAPub(s)
	for _, f := range formats {
		for _, left := range []time.Duration{0, time.Minute, 10 * time.Second} {
			quiet := fromAPhone(f, s.DiscussionMusic(f, left), 5*second)
			noisy := fromAPhone(f, pub.DiscussionMusic(f, left), 5*second)
			if got := lift(quiet, noisy); math.Abs(got-10) > 1.5 {
				t.Errorf("%v, with %v left: it gains %.1f dB", f, left, got)
			}
		}
		mono := func(source audio.Source) audio.Clip { return testkit.Channels(source, f, 2)[0] }
		for name, pair := range map[string][2]audio.Source{
			"the loop":        {pub.DiscussionLoop(f), pub.DiscussionMusic(f, 0).From(2 * pack.Period)},
			"picked up again": {pub.DiscussionMusic(f, 9*time.Second), pub.DiscussionMusic(f, 10*time.Second).From(second)},
		} {
			if like := testkit.Decibels(apart(mono(pair[0]), mono(pair[1]))); like > -60 {
				t.Errorf("%v, %s: its start is out by %.0f dB", f, name, like)
			}
		}
	}
}

// apart returns the largest difference between two clips of one length.
func apart(a, b audio.Clip) (most float64) {
	for i := range a {
		most = max(most, math.Abs(float64(a[i]-b[i])))
	}
	return most
}
