package audio_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/testkit"
)

func sweep() audio.Clip {
	c := make(audio.Clip, 3*audio.Rate)
	for i := range c {
		t := float64(i) / audio.Rate
		c[i] = float32(0.5 * math.Sin(2*math.Pi*(200*t+115*t*t)))
	}
	return c
}

func TestTagsPaddingTimestampsChainsAndChannelsAreNotDamage(t *testing.T) {
	testkit.TooHeavyToRace(t)
	as := func(options string) []byte { return convert(t, sweep(), options) }
	id3v1 := append([]byte("TAG"), make([]byte, 125)...)
	zeros := make([]byte, 96)
	ape := slices.Concat(
		[]byte("APETAGEX\xd0\x07\x00\x00\x20\x00\x00\x00"),
		make([]byte, 16),
		[]byte("APETAGEX"),
		make([]byte, 24),
	)
	badTitle := []byte("ID3\x03\x00\x00\x00\x00\x00\x11TIT2\x00\x00\x00\x07\x00\x00\x01abcdef")
	bare := as("-ar 44100 -write_xing 0 a.mp3")
	type example struct {
		data    []byte
		seconds float64
	}
	examples := map[string]example{
		"a last frame cut": {
			bare[:len(bare)-50],
			3,
		},
		"late opus":   {as("-output_ts_offset 300 a.opus"), 3},
		"late vorbis": {as("-output_ts_offset 300 a.ogg"), 3},
		"late m4a":    {as("-output_ts_offset 300 a.m4a"), 3},
		"late webm":   {as("-output_ts_offset 300 a.webm"), 3},
		"surround opus": {
			as("-ac 6 a.opus"),
			3,
		},
		"surround vorbis":               {as("-ac 6 a.ogg"), 3},
		"surround flac":                 {as("-ac 8 a.flac"), 3},
		"16 channels":                   {as("-ac 16 a.wav"), 3},
		"a chain that changes its rate": {slices.Concat(as("a.ogg"), as("-ar 22050 -ac 2 a.ogg"), as("a.opus")), 9},
		"an mp3 that changes its rate":  {slices.Concat(bare, as("-ar 32000 a.mp3")), 6},
	}
	for _, format := range []string{"a.wav", "a.flac", "a.ogg", "a.opus", "a.mp3", "-ar 8000 a.mp3", "a.m4a"} {
		data := as(format)
		for name, tail := range map[string][]byte{"ID3v1": id3v1, "zeros": zeros, "APE": ape} {
			examples[format+" and "+name] = example{slices.Concat(data, tail), 3}
		}
		if format != "a.m4a" {
			examples["a bad tag and "+format] = example{slices.Concat(badTitle, data), 3}
			examples["twice "+format] = example{slices.Concat(data, id3v1, data), 6}
		}
	}
	for name, e := range examples {
		r, err := ffmpeg.Decode(e.data, 2*time.Minute)
		if err == nil {
			r.Samples, err = r.Samples.Levelled(audio.VoiceLoudness)
		}
		if got := float64(len(r.Samples)) / audio.Rate; err != nil || math.Abs(got-e.seconds) > 0.07*e.seconds {
			t.Errorf("%s: %.2f s, %v", name, got, err)
		}
	}

	holed := slices.Clone(bare)
	clear(holed[5000:9000])
	_, err := ffmpeg.Decode(holed, time.Minute)
	testkit.Refused(t, err, "damaged")
}

func TestTrimmingRemovesOneClickAndNoMore(t *testing.T) {
	for _, apart := range []float64{0.25, 0.5, 1} {
		for ticks, kept := range map[int]float64{1: 0, 2: 2, 6: 6} {
			tick := append(
				testkit.Tone(2000, 0.01, 0.5),
				make(audio.Clip, int((max(apart, 0.5/float64(ticks))-0.01)*audio.Rate))...)
			c := testkit.Must(
				slices.Concat(
					make(audio.Clip, audio.Rate),
					slices.Repeat(tick, ticks),
					testkit.Tone(300, 1, 0.3),
				).Levelled(
					-22,
				),
			)
			if got := float64(len(c)) / audio.Rate; math.Abs(got-1-kept*apart) > 0.1 {
				t.Errorf("%d ticks, %v s apart, and a second's tone make %.2f s", ticks, apart, got)
			}
		}
	}
}

func TestALoopHasNoSeamInAnyFormat(t *testing.T) {
	testkit.TooHeavyToRace(t)
	hum := testkit.Tone(101.3, 5.137, 0.5)
	for _, format := range []string{"", "-ar 44100 -ac 2 -b:a 320k a.mp3", "-q:a 9 a.ogg", "a.flac", "a.opus", "a.m4a"} {
		t.Run(format, func(t *testing.T) {
			loop := audio.Loop{Open: ffmpeg.Open, File: audio.Bytes(hum.WAV())}
			if format != "" {
				loop.File = audio.Bytes(convert(t, hum, format))
			}
			loop.Survey = testkit.Must(loop.Open.Survey(loop.File, time.Minute, func(_, _ time.Duration) {}))
			for _, f := range []audio.Format{audio.Full, audio.Small} {
				c := testkit.Heard(f, loop.Forever(f, 1999, 0.03), 12*audio.Rate)
				c = c[audio.Rate/5 : len(c)-100] // the mixer fades in and out
				for i := 1; i < len(c); i++ {
					if step := c[i] - c[i-1]; max(step, -step) > 0.002 {
						t.Fatalf("%v: a jump of %v at sample %d", f, step, i)
					}
				}
				if math.Abs(c.RMS()-0.03) > 0.006 {
					t.Errorf("%v: it is at %.3f", f, c.RMS())
				}
			}
		})
	}
}
