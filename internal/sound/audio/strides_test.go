package audio_test

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"testing"

	"deceivers/internal/sound/audio"
)

func TestAnyLengthAndLevelGoesToPCMAndBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for length := range 40 {
		for _, level := range []float64{0.1, 0.5, 3} {
			clip := make(audio.Clip, length)
			for i := range clip {
				clip[i] = float32(level * (2*random.Float64() - 1))
			}
			pcm := clip.AppendPCM([]byte("ab"))[2:]
			back := audio.FromPCM(pcm)
			energy := 0.0
			for i, s := range clip {
				clipped := min(max(float64(s), -1), 1)
				stored := float64(int16(binary.LittleEndian.Uint16(pcm[2*i:])))
				if math.Abs(stored-clipped*32767) > 0.5 || math.Abs(float64(back[i])-clipped) > 1.0/32767 {
					t.Fatalf("sample %d of %d is %v, and came back as %v", i, length, s, back[i])
				}
				energy += float64(s) * float64(s)
			}
			if rms := math.Sqrt(energy / float64(max(length, 1))); math.Abs(clip.RMS()-rms) > 1e-6 {
				t.Errorf("the RMS of %d samples is %v, want %v", length, clip.RMS(), rms)
			}
			if quiet := clip[:clip.Below(0.4)]; quiet.Peak() >= 0.4 {
				t.Errorf("%v is not below 0.4", quiet)
			}
		}
	}
}
