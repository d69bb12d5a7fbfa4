// Package shaping makes sound as loud as it can be from a small speaker, for a noisy room.
//
// Such a speaker gives little bass, and plays nothing past full scale. So the bass is taken out, and
// the room that it leaves is filled. Each line goes through [Voice], everything else through [Cover],
// and their sum through [Limited]. None of them moves a sound in time.
package shaping

import "deceivers/internal/sound/audio"

// In hertz. A phone's speaker is taken to be two high-passes at speakerLow, and a low-pass at speakerHigh.
const (
	speakerLow  = 400
	speakerHigh = 7500
	bassCut     = 250
)

// coverLift is how much louder all but the voice becomes, in dB.
const coverLift = 10

// Gains are worked out for each step of a millisecond, and glide from one to the next.
const stepsPerSecond = 1000

// Cover returns ambience, noises or music at the level that they need beside a shaped [Voice].
// It hands the source a silent block each time.
func Cover(f audio.Format, source audio.Source) audio.Source {
	gain := audio.Gain(coverLift)
	own := f.NewBlock()
	filters := make([]audio.Filter, f.Channels)
	for i := range filters {
		filters[i] = f.HighPass(bassCut)
	}
	return func(b *audio.Block) error {
		own.Clear()
		err := source(own)
		for channel, sum := range b.Samples {
			filters[channel].Add(sum, own.Samples[channel], gain)
		}
		return err
	}
}
