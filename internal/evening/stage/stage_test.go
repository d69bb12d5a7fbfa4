package stage_test

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
	"deceivers/rules"
)

func night(s *stage.Stage, round int, seed uint64) narrator.Timeline {
	table := testkit.Must(rules.BeforeNight(testkit.Must(s.Pack.Roles.PrintedDeck(6)), round, nil))
	return testkit.Must(s.Compile(narrator.Moment{Scene: "night", Table: table}, seed))
}

func TestSixPlayerNightsAreShortEnough(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for _, name := range fixture.Packs.Names() {
		s := fixture.Stage(fixture.Typed{settings.Pack: name})
		for wording, longest := range map[string]float64{"full": 120, "brief": 97} {
			for _, thief := range []string{"looks", "blind"} {
				s := testkit.Must(s.With(fixture.Typed{settings.Wording: wording, "option.thief": thief}.Choices()))
				for seed := range uint64(200) {
					if got := night(s, 2, seed).Length.Seconds(); got > longest {
						t.Fatalf("%s, %s, thief %s, seed %d: %.1f s", name, wording, thief, seed, got)
					}
				}
			}
		}
	}
}

func TestEachTurnNamesItsRoleFirst(t *testing.T) {
	for _, name := range fixture.Packs.Names() {
		p := testkit.Must(fixture.Packs.Open(name))
		for _, take := range p.AllTakes() {
			id, rest, _ := strings.Cut(take.Line, ".")
			if role, ok := p.Roles.Get(
				rules.RoleID(id),
			); ok && !strings.HasPrefix(rest, "sleep") &&
				!strings.HasPrefix(take.Words, role.Name) {
				t.Errorf("%s, %s: %q", name, take.Name(), take.Words)
			}
		}
	}
}

func TestOneNightDoesNotSoundLikeTheLast(t *testing.T) {
	s := fixture.Stage(nil)
	for seed := range uint64(20) {
		a, b := night(s, 2, seed), night(s, 3, seed)
		const remark, check = 0, 2
		if a.Seed == b.Seed || a.Cues[remark].Text == b.Cues[remark].Text || a.Cues[check].Text == b.Cues[check].Text {
			t.Fatalf("seed %d: both begin with %v, or have the same decoys", seed, a.Cues[:check+1])
		}
	}
}

func TestLevels(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for i := range 9 {
		place := ambience.Names()[i%3]
		round := 1 + i/3
		t.Run(fmt.Sprint(place, round), func(t *testing.T) {
			t.Parallel()
			s := fixture.Stage(
				fixture.Typed{settings.Pack: fixture.Packs.Names()[(i+round)%3], settings.Ambience: place},
			)
			tl := night(s, round, uint64(i))
			render := func(changes fixture.Typed) audio.Clip {
				return testkit.Downmix(testkit.Must(s.With(changes.Choices())).Stream(tl))
			}
			all := render(nil)
			voice := render(fixture.Typed{settings.Ambience: "none"})
			rest := render(fixture.Typed{settings.VoiceVolume: "0"})
			for i := range all {
				if math.Abs(float64(all[i]-voice[i]-rest[i])) > 1e-3 {
					t.Fatalf("sample %d is not the voice plus the rest, so a volume changes more than volume", i)
				}
			}
			// Resampling from a quarter of the rate finds the peaks between samples.
			if peak := testkit.Decibels(audio.Resampled(loudest(all), audio.Rate/4).Peak()); peak > -1 {
				t.Errorf("the true peak is %.1f dB", peak)
			}
			if lufs := voice.Loudness(); math.Abs(lufs+16) > 1 {
				t.Errorf("the voice is at %.1f LUFS", lufs)
			}
			if first := int(
				tl.Cues[0].Start,
			); rest[first-audio.Rate*16/10:first-audio.Rate*15/10].RMS() < audio.Gain(
				-45,
			) {
				t.Error("the ambience is not there 1.5 s before the first word")
			}
			checkCues(t, tl, voice, rest)
		})
	}
}

func loudest(c audio.Clip) audio.Clip {
	peak := float32(c.Peak())
	at := slices.IndexFunc(c, func(s float32) bool { return s == peak || s == -peak })
	return c[at-audio.Rate/2 : at+audio.Rate/2]
}

func checkCues(t *testing.T, tl narrator.Timeline, voice, rest audio.Clip) {
	t.Helper()
	band := rest.Filtered(audio.HighPass(1000), audio.HighPass(1000), audio.LowPass(8000), audio.LowPass(8000))
	voiceLevel := 0.0
	for _, cue := range tl.Cues {
		if cue.Kind == narrator.Say {
			level := voice[cue.Start:cue.End()].RMS()
			voiceLevel = max(voiceLevel, level)
			if above := testkit.Decibels(level / rest[cue.Start:cue.End()].RMS()); above < 12 {
				t.Errorf("%s is only %.1f dB above the ambience", cue.ID, above)
			}
		}
	}
	for _, cue := range tl.Cues {
		if cue.Kind != narrator.Act {
			continue
		}
		var levels []float64
		for part := range slices.Chunk(band[cue.Start:cue.End()], audio.Rate/10) {
			levels = append(levels, part.RMS())
		}
		if below := testkit.Decibels(voiceLevel / slices.Min(levels)); below > 20 {
			t.Errorf("%s acts with the mask %.1f dB below the voice", cue.Role, below)
		}
		const beforeTheChime = 25
		if rise := testkit.Decibels(slices.Max(levels[:beforeTheChime]) / slices.Min(levels)); rise < 4 {
			t.Errorf("%s acts with no decoy: the loudest moment is %.1f dB up", cue.Role, rise)
		}
	}
}

type sipping struct{ io.Reader }

func (r sipping) Read(p []byte) (int, error) {
	return r.Reader.Read(p[:min(len(p), 77*audio.FrameBytes)])
}

func TestSamplesDependOnTheSeedAndNotOnTheListener(t *testing.T) {
	testkit.TooHeavyToRace(t)
	s := fixture.Stage(fixture.Typed{settings.ActionTime: "1s"})
	render := func(seed uint64, wrap func(io.Reader) io.Reader) []byte {
		var out bytes.Buffer
		testkit.Must(
			out.ReadFrom(wrap(io.LimitReader(audio.PCM(s.Stream(night(s, 2, seed))), 20*audio.Rate*audio.FrameBytes))),
		)
		return out.Bytes()
	}
	whole := func(r io.Reader) io.Reader { return r }
	if first := render(
		1,
		whole,
	); !bytes.Equal(first, render(1, func(r io.Reader) io.Reader { return sipping{r} })) ||
		bytes.Equal(first, render(2, whole)) {
		t.Error("want the same samples for one seed, and others for another")
	}
}

func TestWhatIsRememberedGivesWayAndWhatIsAskedDoesNot(t *testing.T) {
	testkit.Home(t)
	for name, value := range (fixture.Typed{settings.Pack: "gone", settings.Script: "gone.yaml", settings.Ambience: "gone", "option.gone": "yes"}) {
		if s := testkit.Must(
			fixture.Loader.Open(fixture.Typed{name: value}.Choices(), settings.Choices{}),
		); len(
			s.Warnings,
		) != 1 {
			t.Errorf("%s: got the warnings %q", name, s.Warnings)
		}
		_, err := fixture.Loader.Open(settings.Choices{}, fixture.Typed{name: value}.Choices())
		testkit.Refused(t, err, "gone")
	}
}
