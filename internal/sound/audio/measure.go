package audio

import "time"

// Measuring returns a decoder that learns the length of a file that does not state one. A long
// recording is then refused before any of it is kept, and one that is allowed has its room made once.
func (open Decoder) Measuring(longest time.Duration) Decoder {
	return func(file File, from time.Duration) (*Stream, error) {
		s, err := open(file, from)
		if err != nil {
			return nil, err
		}
		if s.Frames == 0 && s.Measure != nil {
			s.Frames = s.framesIn(s.Measure(longest))
		}
		if s.Frames == 0 {
			s.Frames, err = open.countFrames(file, longest)
		}
		if err != nil {
			s.Close()
			return nil, err
		}
		return s, nil
	}
}

// countFrames decodes a file, and keeps none of it.
func (open Decoder) countFrames(file File, longest time.Duration) (frames int, err error) {
	s, err := open(file, 0)
	if err != nil {
		return 0, err
	}
	defer s.Close()
	err = s.Each(longest, func(samples []float32) { frames += len(samples) / s.Channels })
	return frames, err
}
