package stage_test

import (
	"math"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
	"deceivers/rules"
)

func render(s *stage.Stage, tl narrator.Timeline, changes fixture.Typed) audio.Clip {
	return testkit.Downmix(testkit.Must(s.With(changes.Choices())).Stream(tl))
}

func TestNoTwoPlacesSoundAlike(t *testing.T) {
	testkit.TooHeavyToRace(t)
	s := fixture.Stage(fixture.Typed{settings.VoiceVolume: "0", settings.MusicVolume: "0"})
	for seed := range uint64(3) {
		tl := night(s, 2, seed)
		shapes := map[string][]float64{}
		for _, place := range ambience.Names() {
			var undecoyed audio.Clip
			all := render(s, tl, fixture.Typed{settings.Ambience: place})
			for _, cue := range tl.Cues {
				if cue.Kind == narrator.Say || cue.Kind == narrator.Pause {
					undecoyed = append(undecoyed, all[cue.Start:cue.End()]...)
				}
			}
			for third := range 12 {
				band := audio.Full.BandPass(500*math.Pow(2, float64(third)/3), 3)
				shapes[place] = append(shapes[place], testkit.Decibels(undecoyed.Filtered(band, band, band).RMS()))
			}
		}
		for _, pair := range [][2]string{{"storm", "forest"}, {"storm", "mansion"}, {"forest", "mansion"}} {
			var sum, squares float64
			for i, level := range shapes[pair[0]] {
				apart := level - shapes[pair[1]][i]
				sum = sum + apart
				squares = squares + apart*apart
			}
			apart := math.Sqrt(squares/12 - sum*sum/144)
			t.Logf("%v: %.1f dB", pair, apart)
			if apart < 5 {
				t.Errorf("seed %d: %v are too alike", seed, pair)
			}
		}
	}
}

func TestWithNoAmbienceThereIsOnlyTheVoiceAfterAFaintLeadIn(t *testing.T) {
	testkit.TooHeavyToRace(t)
	s := fixture.Stage(nil)
	tl := night(s, 2, 1)
	act := tl.Cues[slices.IndexFunc(tl.Cues, func(c narrator.Cue) bool { return c.Kind == narrator.Act })]
	for _, off := range []fixture.Typed{{settings.Ambience: "none"}, {settings.AmbienceVolume: "0"}} {
		c := render(s, tl, off)
		if lead := testkit.Decibels(
			c[:audio.Rate].RMS(),
		); lead < -72 || lead > -60 ||
			c[act.Start:act.End()].Peak() > 0 {
			t.Errorf("%v: the lead-in is at %.0f dB, or a turn is not silent", off, lead)
		}
	}
}

func musicOf(s *stage.Stage, tl narrator.Timeline) audio.Clip {
	with := render(s, tl, nil)
	without := render(s, tl, fixture.Typed{settings.MusicVolume: "0"})
	for i := range with {
		with[i] -= without[i]
	}
	return with
}

func TestEachMomentHasItsMusicAndEveryLineStaysClearOfIt(t *testing.T) {
	testkit.TooHeavyToRace(t)
	s := fixture.Stage(fixture.Typed{settings.VoiceVolume: "0", settings.ActionTime: "1s"})
	deck := testkit.Must(s.Roles.PrintedDeck(6))
	heard := map[string]bool{}
	moments := []narrator.Moment{{Scene: "murder"}, {Scene: "banished"}}
	for i, side := range rules.Sides() {
		moments = append(
			moments,
			narrator.Moment{Scene: "night", Table: rules.Public{Deck: deck, Round: i + 1}},
			narrator.Moment{
				Scene: "banished-card",
				Card:  rules.Guest,
				Table: rules.Public{Phase: rules.Over, Winner: side},
			},
		)
	}
	for _, m := range moments {
		tl := testkit.Must(s.Compile(m, 1))
		piece, _ := pack.PieceFor(tl)
		if music := musicOf(s, tl); heard[string(piece)] || music.RMS() < audio.Gain(-46) {
			t.Errorf("%s has %q, at %.0f dB", m.Scene, piece, testkit.Decibels(music.RMS()))
		}
		heard[string(piece)] = true
		tl.Cues = slices.DeleteFunc(tl.Cues, func(c narrator.Cue) bool { return c.Kind == narrator.Act })
		checkCues(
			t,
			tl,
			render(s, tl, fixture.Typed{settings.Ambience: "none", settings.VoiceVolume: "100"}),
			render(s, tl, nil),
		)
	}
}

func TestTheDiscussionsMusicLoopsAndTightens(t *testing.T) {
	testkit.TooHeavyToRace(t)
	s := fixture.Stage(fixture.Typed{settings.DiscussionMusic: "yes"})
	for _, f := range []audio.Format{audio.Full, audio.Small} {
		checkDiscussionMusic(t, s, f)
	}
}

func checkDiscussionMusic(t *testing.T, s *stage.Stage, f audio.Format) {
	t.Helper()
	once := testkit.Heard(f, s.DiscussionLoop(f), pack.Period)
	endless := testkit.Heard(f, s.DiscussionMusic(f, 0), 3*pack.Period)[pack.Period:]
	if like := testkit.Likeness(slices.Concat(once, once), endless, 0.999); len(once) != pack.Period || like < 1 {
		t.Errorf("%d frames, of which %.2f are as the endless music", len(once), like)
	}
	const second = audio.Rate
	timed := testkit.Heard(f, s.DiscussionMusic(f, time.Minute), 62*second)
	rise := testkit.Decibels(timed[52*second:60*second].RMS() / timed[:30*second].RMS())
	if after := timed[61*second:].Peak(); rise < 4 || after > 0 {
		t.Errorf("it rises by %.1f dB, and is at %v after the call of time", rise, after)
	}
	if like := testkit.Likeness(
		testkit.Heard(f, s.DiscussionMusic(f, 10*time.Second), 10*second),
		timed[49*second:],
		0.999,
	); like < 1 {
		t.Errorf("picked up again, only %.2f of it is in its place", like)
	}
}

func TestAPacksOwnMusicAndAmbienceAreMeasuredOnce(t *testing.T) {
	testkit.TooHeavyToRace(t)
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"pack.yaml":        "ambience: hum",
		"ambience/hum.wav": string(testkit.Tone(90, 3, 0.2).WAV()),
		"music/night.wav": string(
			testkit.Tone(440, 3, 0.2).WAV(),
		),
		"clips/dusk.out.wav": string(testkit.Tone(300, 1, 0.2).WAV()),
	})
	var opened atomic.Int32
	packs := fixture.Packs
	packs.Reader.Memory = &store.Memory{}
	packs.Reader.Decode = func(file audio.File, from time.Duration) (*audio.Stream, error) {
		opened.Add(1)
		return audio.Open(file, from)
	}
	var s *stage.Stage
	for start, want := range []int32{3, 0, 1} {
		opened.Store(0)
		if start == 2 {
			testkit.WriteFiles(t, dir, map[string]string{"clips/dusk.out.wav": string(testkit.Tone(300, 2, 0.2).WAV())})
		}
		s = testkit.Must(
			stage.Loader{Packs: packs}.Open(settings.Choices{}, fixture.Typed{settings.Pack: dir}.Choices()),
		)
		if opened.Load() != want {
			t.Errorf("start %d decoded %d files", start+1, opened.Load())
		}
		if got := night(s, 2, 1).Cues[0].Length.Seconds(); got != float64(1+start/2) {
			t.Errorf("at start %d the clip lasts %v s", start+1, got)
		}
	}
	music := musicOf(s, night(s, 3, 1))
	if tone := music.Filtered(audio.Full.BandPass(440, 10)).RMS(); tone < 0.9*music.RMS() || tone < audio.Gain(-45) {
		t.Error("a later night is not played to the pack's own theme")
	}
}
