package ambience

import (
	"math"
	"slices"
	"testing"
	"time"

	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

func heard(swell float64, layers ...layer) audio.Clip {
	return testkit.Heard(audio.Full, together(swell, layers), 40*audio.Rate)
}

func together(swell float64, layers []layer) audio.Source {
	return func(b *audio.Block) error {
		for _, add := range layers {
			add(b, swell)
		}
		return nil
	}
}

func TestEveryLayerIsAsLoudInABrowser(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for name, place := range places {
		for i := range place(newSynth(audio.Full, 1, 1)) {
			level := func(f audio.Format) float64 {
				only := place(newSynth(f, 1, 1))[i : i+1]
				return testkit.Decibels(testkit.Heard(f, together(1, only), 60*audio.Rate).RMS())
			}
			if apart := level(audio.Small) - level(audio.Full); !(math.Abs(apart) < 2) {
				t.Errorf("layer %d of the %s differs by %.1f dB", i, name, apart)
			}
		}
	}
}

func TestEachSignatureStandsOverTheRestOfItsPlace(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for name, s := range map[string]struct {
		place string
		layer int
		hz    float64
	}{
		"drops": {"storm", 1, 4000}, "gutter": {"storm", 2, 1000}, "gusts": {"storm", 3, 400}, "thunder": {"storm", 4, 600},
		"leaves": {"forest", 0, 7500}, "owl": {"forest", 2, 500}, "cricket": {"forest", 3, 4250}, "frog": {"forest", 10, 1850},
		"fire": {"mansion", 2, 2000}, "clock": {"mansion", 3, 1000}, "chimney": {"mansion", 4, 550}, "timber": {"mansion", 5, 700},
	} {
		levels := func(layers ...layer) (all []float64) {
			for part := range slices.Chunk(heard(0.4, layers...).Filtered(audio.Full.BandPass(s.hz, 3), audio.Full.BandPass(s.hz, 3)), audio.Rate/100) {
				all = append(all, testkit.Decibels(part.RMS()))
			}
			return slices.Sorted(slices.Values(all))
		}
		layers := places[s.place](newSynth(audio.Full, 1, 1))
		own := levels(layers[s.layer])
		rest := levels(slices.Delete(layers, s.layer, s.layer+1)...)
		above := own[len(own)*99/100] - rest[len(rest)/2]
		t.Logf("%s: %.1f dB", name, above)
		if above < 6 {
			t.Errorf("the %s is lost in the %s", name, s.place)
		}
	}
}

func TestARecordedAmbienceHasToBeBrightToMask(t *testing.T) {
	survey := func(c audio.Clip) audio.Survey {
		ignoreProgress := func(_, _ time.Duration) {}
		return testkit.Must(audio.Decoder(audio.Open).Survey(audio.Bytes(c.WAV()), time.Minute, ignoreProgress))
	}
	if hum := survey(testkit.Tone(101, 2, 0.5)); Masks(hum) {
		t.Errorf("a hum masks: %+v", hum)
	}
	if rain := survey(heard(1, storm(newSynth(audio.Full, 1, 1))...)); !Masks(rain) {
		t.Errorf("the storm does not mask: %+v", rain)
	}
}
