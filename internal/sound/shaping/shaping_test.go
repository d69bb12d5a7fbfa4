package shaping_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/shaping"
	"deceivers/internal/testkit"
)

var formats = []audio.Format{audio.Full, audio.Small}

// wave is half a second of a function of the time in seconds.
func wave(f audio.Format, at func(t float64) float64) audio.Clip {
	c := make(audio.Clip, f.Rate/2)
	for i := range c {
		c[i] = float32(at(float64(i) / float64(f.Rate)))
	}
	return c
}

func tone(f audio.Format, hz, peak float64) audio.Clip {
	return wave(f, func(t float64) float64 { return peak * math.Sin(2*math.Pi*hz*t+math.Pi/4) })
}

// playing has the clip on the last channel at its own level, and on any other at half of that.
func playing(c audio.Clip, f audio.Format) audio.Source {
	at := 0
	return func(b *audio.Block) error {
		b.Add(c, -at, 1/float64(f.Channels), 1)
		at += f.BlockSize()
		return nil
	}
}

func limited(c audio.Clip, f audio.Format) []audio.Clip {
	return testkit.Channels(shaping.Limited(f, playing(c, f)), f, 60)
}

func TestNoPeakGetsPastTheLimiter(t *testing.T) {
	for _, f := range formats {
		random := rand.New(rand.NewPCG(1, 2))
		noise := wave(f, func(float64) float64 { return random.NormFloat64() }).Filtered(f.LowPass(9000))
		clicks := make(audio.Clip, f.Rate/2)
		for i := 0; i < len(clicks); i += 3*f.BlockSize() - 1 { // each at another place in its block
			clicks[i] = 6
		}
		for name, c := range map[string]audio.Clip{
			"a tone that peaks between its samples": tone(f, float64(f.Rate)/4, 1.1),
			"a low tone":                            tone(f, 200, 4),
			"a high tone":                           tone(f, 8000, 1),
			"noise":                                 noise,
			"clicks":                                clicks,
		} {
			if peak := testkit.TruePeak(limited(c, f), f); peak > -1 || peak < -2 {
				t.Errorf("%v, %s: the true peak is %.2f dB", f, name, peak)
			}
		}
	}
}

func TestTheLimiterLeavesAloneWhatIsAwayFromAPeak(t *testing.T) {
	for _, f := range formats {
		c := tone(f, 1000, 0.7)
		click := f.FramesIn(0.2)
		c[click] = 3
		got := limited(c, f)[f.Channels-1][:len(c)]
		before := click - f.FramesIn(0.003)
		after := click + f.FramesIn(0.06)
		if !slices.Equal(got[:before], c[:before]) || !slices.Equal(got[after:], c[after:]) {
			t.Errorf("%v: the tone was changed or moved", f)
		}
	}
}

func TestASourcesErrorIsPassedOn(t *testing.T) {
	broken := errors.New("broken")
	f := audio.Small
	err := shaping.Limited(f, shaping.Cover(f, audio.Failing(broken)))(f.NewBlock())
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestTheCoverRisesWhereTheSpeakerPlaysAndFallsWhereItCannot(t *testing.T) {
	for _, f := range formats {
		for hz, want := range map[float64]float64{60: -15, 1000: 10, 6000: 10} {
			c := tone(f, hz, 0.1)
			got := testkit.Channels(shaping.Cover(f, playing(c, f)), f, 50)[f.Channels-1]
			if lift := testkit.Decibels(got.RMS() / c.RMS()); math.Abs(lift-want) > 1 {
				t.Errorf("%v: %v Hz is lifted by %.1f dB", f, hz, lift)
			}
		}
	}
}

func TestWeakSyllablesComeCloserToStrongOnes(t *testing.T) {
	for _, f := range formats {
		line := slices.Concat(tone(f, 1000, 0.15), tone(f, 1000, 0.03))
		kept := slices.Clone(line)
		got := shaping.Voice(f, line)
		half := len(got) / 2
		if apart := testkit.Decibels(got[:half].RMS() / got[half:].RMS()); apart > 9 || apart < 2 {
			t.Errorf("%v: 14 dB became %.1f", f, apart)
		}
		if !slices.Equal(line, kept) {
			t.Errorf("%v: the clip itself was changed", f)
		}
	}
}

func TestABreathIsLiftedLessThanAWeakSyllable(t *testing.T) {
	f := audio.Small
	line := slices.Concat(tone(f, 1000, 0.15), tone(f, 1000, 0.03), tone(f, 1000, 0.003))
	got := shaping.Voice(f, line)
	liftAt := func(seconds float64) float64 {
		at := f.FramesIn(seconds)
		return testkit.Decibels(got[at:at+240].RMS() / line[at:at+240].RMS())
	}
	if weak, breath := liftAt(0.75), liftAt(1.25); breath > weak-5 {
		t.Errorf("the syllable gains %.1f dB, and the breath %.1f", weak, breath)
	}
}

func TestAnyClipKeepsItsLengthAndStaysInRange(t *testing.T) {
	for _, f := range formats {
		for name, c := range map[string]audio.Clip{
			"nothing":       nil,
			"one sample":    {0.5},
			"silence":       make(audio.Clip, 1001),
			"only bass":     tone(f, 40, 0.8),
			"full scale":    tone(f, 2000, 1),
			"a late ending": append(make(audio.Clip, f.Rate), 0.8),
		} {
			got := shaping.Voice(f, c)
			if len(got) != len(c) || math.IsNaN(got.RMS()) || got.Peak() > 0.81 {
				t.Errorf("%v, %s: %d samples, with a peak of %v", f, name, len(got), got.Peak())
			}
		}
	}
}
