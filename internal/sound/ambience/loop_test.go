package ambience_test

import (
	"testing"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

func TestALoopHasNoSeam(t *testing.T) {
	loop := testkit.Must(ambience.NewLoop(&audio.Recording{Rate: audio.Rate, Channels: 1, Samples: testkit.Tone(101.3, 2.137, 0.5)}))
	c := testkit.Downmix(beep.Take(6*audio.Rate, loop.Play(7)))
	for i := 1; i < len(c); i++ {
		if step := c[i] - c[i-1]; max(step, -step) > 0.002 {
			t.Fatalf("a jump of %v at sample %d", step, i)
		}
	}
	if loop.Masks() {
		t.Error("a hum cannot hide a rustle")
	}
	rain := testkit.Downmix(beep.Take(3*audio.Rate, ambience.New("storm", 1)))
	if !testkit.Must(ambience.NewLoop(&audio.Recording{Rate: audio.Rate, Channels: 1, Samples: rain})).Masks() {
		t.Error("rain can")
	}
}
