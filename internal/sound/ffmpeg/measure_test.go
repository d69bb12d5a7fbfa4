package ffmpeg_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func TestALongRecordingIsRefusedBeforeItIsDecoded(t *testing.T) {
	testkit.TooHeavyToRace(t)
	const longest = 3 * time.Minute
	decoded := 0
	counting := audio.Decoder(func(file audio.File, from time.Duration) (*audio.Stream, error) {
		s, err := ffmpeg.Open(file, from)
		if err != nil {
			return nil, err
		}
		next := s.Next
		s.Next = func() ([]float32, error) {
			decoded++
			return next()
		}
		return s, nil
	})
	for name, muxing := range map[string]string{"memo.m4a": "", "lengthless.webm": "-live 1", "bare.aac": ""} {
		short := fixture.FFmpeg(t, name, strings.Fields("-f lavfi -i sine=d=10")...)
		decode := func(length time.Duration) (audio.Recording, error) {
			data := testkit.Must(os.ReadFile(fixture.Looped(t, short, length, muxing)))
			return counting.Measuring(longest).Decode(audio.Bytes(data), longest)
		}

		decoded = 0
		_, err := decode(longest + 2*time.Second)
		testkit.Refused(t, err, "longer than 3min")
		if decoded > 0 {
			t.Errorf("%s was decoded", name)
		}

		samples := testkit.Must(decode(longest - 3*time.Second)).Samples
		if spare := cap(samples) - len(samples); len(samples) < 176*audio.Rate || spare > 3*audio.Rate {
			t.Errorf("%s has %d samples, and room for %d more", name, len(samples), spare)
		}
	}
}

func TestAWAVFileFromAPipeIsMeasuredToo(t *testing.T) {
	wav := testkit.Tone(300, 5, 0.2).WAV()
	copy(wav[40:], []byte{0, 0, 0, 0}) // the length of its samples
	decoder := audio.Decoder(ffmpeg.Open)
	s := testkit.Must(decoder.Measuring(time.Minute)(audio.Bytes(wav), 0))
	defer s.Close()
	if s.Length() != 5*time.Second {
		t.Errorf("it is %s long", s.Length())
	}
	_, err := decoder.Measuring(4*time.Second)(audio.Bytes(wav), 0)
	testkit.Refused(t, err, "longer than 4s")
}
