package mix_test

import (
	"errors"
	"testing"

	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/mix"
	"deceivers/internal/testkit"
	"deceivers/narrator"
)

var oneLine = narrator.Timeline{
	Length: 2 * narrator.Rate,
	Cues:   []narrator.Cue{{Kind: narrator.Say, Length: narrator.Rate}},
}

func TestTheLoudestVolumeDoesNotClip(t *testing.T) {
	loud := func(f audio.Format, _ narrator.Cue) (audio.Clip, error) {
		return f.Converted(testkit.Tone(300, 1, 0.6)), nil
	}
	for _, f := range []audio.Format{audio.Full, audio.Small} {
		sound := mix.New(f, oneLine, loud, nil, nil, mix.Volumes{Voice: 2})
		if peak := testkit.Heard(f, sound, oneLine.Length).Peak(); peak < 0.8 || peak > 0.9 {
			t.Errorf("%v: the peak is %.2f", f, peak)
		}
	}
}

func TestABrokenClipIsAnErrorAndNotASilence(t *testing.T) {
	broken := errors.New("a broken clip")
	clips := func(audio.Format, narrator.Cue) (audio.Clip, error) { return nil, broken }
	s := mix.New(audio.Full, oneLine, clips, nil, nil, mix.Volumes{Voice: 1}).StreamFor(oneLine.Length)
	testkit.Downmix(s)
	if !errors.Is(s.Err(), broken) {
		t.Errorf("got %v", s.Err())
	}
}
