package audio

import (
	"errors"
	"io"
	"math"
	"time"

	"deceivers/internal/problem"
)

// A Loop is a long recording, played as it is decoded.
type Loop struct {
	Open Decoder
	File File
	Survey
}

// MP3 adds silence at both ends. This is in seconds.
const loopMargin = 0.1

// Once plays the recording from about some time on, at an RMS level.
func (l Loop) Once(f Format, from time.Duration, rms float64) Source {
	return newLoopPlayer(l, f, from, rms).render
}

// Forever plays it from a place that the seed picks, with its end faded into its start.
func (l Loop) Forever(f Format, seed uint64, rms float64) Source {
	from := time.Duration(seed%uint64(l.Length.Milliseconds()/2+1)) * time.Millisecond
	p := newLoopPlayer(l, f, from, rms)
	p.fade = f.FramesIn(min(2, (l.Length.Seconds()-2*loopMargin)/4))
	return p.render
}

type loopPlayer struct {
	loop         Loop
	format       Format
	from         time.Duration
	gain         float64
	margin, fade int // in frames. With no fade it plays once

	pass  *pass // nil before the first block
	ended bool
}

func newLoopPlayer(l Loop, f Format, from time.Duration, rms float64) *loopPlayer {
	return &loopPlayer{loop: l, format: f, from: from, gain: rms / l.RMS, margin: f.FramesIn(loopMargin)}
}

func (p *loopPlayer) render(b *Block) error {
	if err := p.readAhead(); err != nil {
		return err
	}
	for i, ahead := range p.pass.ahead {
		addScaled(b.Samples[i], ahead, float32(p.gain))
		p.pass.ahead[i] = ahead[min(len(ahead), len(b.Samples[i])):]
	}
	return nil
}

// readAhead keeps enough decoded to fade out with when the file ends.
func (p *loopPlayer) readAhead() (err error) {
	if p.pass == nil {
		p.pass, err = p.open(p.from)
	}
	if err != nil || p.ended {
		return err
	}
	err = p.pass.fill(p.format.BlockSize() + p.fade + p.margin)
	switch {
	case !errors.Is(err, io.EOF):
		return err
	case p.fade > 0:
		return p.startAgain()
	}
	p.ended = true
	return nil
}

// startAgain fades a new pass in under the last frames.
func (p *loopPlayer) startAgain() error {
	next, err := p.open(0)
	if err != nil {
		return err
	}
	if err := next.fill(p.margin + p.fade + p.format.BlockSize()); err != nil {
		return problem.Changed.Errorf("the recording has changed since it was measured: %w", errLost)
	}
	for channel, last := range p.pass.ahead {
		last = last[:max(len(last)-p.margin, 0)]
		start := next.ahead[channel][p.margin:]
		fade := min(p.fade, len(last))
		tail := last[len(last)-fade:]
		for i := range tail {
			in, out := math.Sincos(math.Pi / 2 * float64(i) / float64(fade))
			tail[i] = tail[i]*float32(out) + start[i]*float32(in)
		}
		next.ahead[channel] = append(last, start[fade:]...)
	}
	p.pass = next
	return nil
}

// A pass is one reading of a loop's file.
type pass struct {
	*Stream
	converters []func([]float32) Clip // for each channel that differs
	ahead      []Clip                 // by channel: decoded, and not yet played
}

func (p *loopPlayer) open(from time.Duration) (*pass, error) {
	s, err := p.loop.Open(p.loop.File, from)
	if err != nil {
		return nil, err
	}
	channels := []int{mean}
	if s.Channels > 1 && p.format.Channels > 1 {
		channels = []int{0, 1}
	}
	opened := &pass{Stream: s, ahead: make([]Clip, p.format.Channels)}
	for _, channel := range channels {
		opened.converters = append(opened.converters, s.converter(p.format.Rate, channel))
	}
	return opened, nil
}

// fill decodes until so many frames are ahead.
func (p *pass) fill(frames int) error {
	for len(p.ahead[0]) < frames {
		samples, err := p.Next()
		if err != nil {
			p.Close()
			return err
		}
		var converted Clip
		for channel := range p.ahead {
			if channel < len(p.converters) {
				converted = p.converters[channel](samples)
			}
			p.ahead[channel] = append(p.ahead[channel], converted...)
		}
	}
	return nil
}
