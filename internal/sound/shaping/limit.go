package shaping

import "deceivers/internal/sound/audio"

const (
	// ceiling is 0.4 dB under -1 dBTP, since the peaks between samples are only estimated.
	ceiling float32 = 0.85
	// recovery is how much the gain may grow in a step, once a peak has passed.
	recovery = 1.03
)

// Limited returns the source with its true peak under -1 dBTP, however loud it is. Where it is well under
// already, it is left alone. The source is read one block ahead, so nothing is delayed.
func Limited(f audio.Format, source audio.Source) audio.Source {
	l := &limiter{source: source, next: f.NewBlock(), due: f.NewBlock(), gain: 1, allowed: 1}
	for range f.Channels {
		l.window = append(l.window, make(audio.Clip, 2*f.BlockSize()))
	}
	return audio.Source(l.addBlock).From(audio.BlockTime) // the window starts with a block of silence
}

type limiter struct {
	source    audio.Source
	due, next *audio.Block
	window    []audio.Clip // by channel: those two, end to end, as the source gave them

	gain    float64 // at the start of the step that is due
	allowed float64 // the most gain that it can take
}

func (l *limiter) addBlock(b *audio.Block) error {
	size := b.Format.BlockSize()
	l.due, l.next = l.next, l.due
	l.next.Clear()
	err := l.source(l.next)
	for channel, window := range l.window {
		copy(window, l.due.Samples[channel])
		copy(window[size:], l.next.Samples[channel])
	}
	stepSize := b.Format.Rate / stepsPerSecond
	for at := 0; at < size; at += stepSize {
		l.limitStep(at, at+stepSize)
	}
	b.Mix(l.due, 1, 1)
	return err
}

// limitStep turns a step of the due block down by enough for its own peak, and in time for the next step's.
func (l *limiter) limitStep(start, end int) {
	peak := ceiling
	for _, window := range l.window {
		peak = truePeak(window, end, end+(end-start), peak)
	}
	allowedNext := float64(ceiling / peak)
	gainNext := min(l.gain*recovery, l.allowed, allowedNext)
	if l.gain < 1 || gainNext < 1 {
		for _, samples := range l.due.Samples {
			glide(samples[start:end], l.gain, gainNext)
		}
	}
	l.gain = gainNext
	l.allowed = allowedNext
}
