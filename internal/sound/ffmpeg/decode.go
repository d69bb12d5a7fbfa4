package ffmpeg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"

	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
)

const (
	// Formats that hold their own audio. Playlists and scripts are left out, since
	// they would let a pack read other files.
	selfContained = "mov,mp3,aac,ogg,wav,w64,flac,aiff,caf,matroska,asf,amr,au,ac3,wv,ape,avi"
	// An M4A has its index at the end, which a bare pipe cannot reach.
	input    = "cache:pipe:0"
	patience = 30 * time.Second
)

// Decode reads a whole file.
func Decode(data []byte, longest time.Duration) (audio.Recording, error) {
	return audio.Decoder(Open).Decode(audio.Bytes(data), longest)
}

// Open is an [audio.Decoder]. What [audio.Open] finds foreign goes to ffmpeg, even part of the way through.
func Open(file audio.File, from time.Duration) (*audio.Stream, error) {
	own, err := audio.Open(file, from)
	if what, foreign := errors.AsType[audio.ForeignError](err); foreign {
		return open(file, what, from)
	}
	if err != nil {
		return nil, err
	}
	s := *own
	now := own
	given := 0
	skip := 0 // of ffmpeg's samples, which begin with those that were given already
	s.Close = func() { now.Close() }
	s.Next = func() (samples []float32, err error) {
		for len(samples) == 0 && err == nil {
			samples, err = now.Next()
			if what, foreign := errors.AsType[audio.ForeignError](err); foreign && now == own {
				own.Close()
				now, err = open(file, what, from, "-ar", fmt.Sprint(s.Rate), "-ac", fmt.Sprint(s.Channels))
				if err != nil {
					now = own
				}
				samples = nil
				skip = given
			}
			passed := min(skip, len(samples))
			samples = samples[passed:]
			skip -= passed
		}
		given += len(samples)
		return samples, err
	}
	return &s, nil
}

func open(file audio.File, what audio.ForeignError, from time.Duration, format ...string) (*audio.Stream, error) {
	if Path() == "" {
		return nil, problem.MissingTool.Errorf(
			"%s needs ffmpeg: install it, or save the recording as WAV or FLAC",
			what.What,
		)
	}
	if what.Bare != nil {
		file = audio.Bytes(what.Bare)
	}
	data, err := file()
	if err != nil {
		return nil, err
	}
	ctx, kill := context.WithCancel(context.Background())
	p := newProcess(ctx, data, decodingArgs(from, format)...)
	out, err := p.StdoutPipe()
	if err == nil {
		err = p.Start()
	}
	wait := sync.OnceValue(func() error {
		defer data.Close()
		exit := p.Wait()
		if err := p.failure(exit); err != nil {
			return problem.Damaged.Errorf("the file is damaged or is not audio (ffmpeg: %w)", err)
		}
		return nil
	})
	stop := func() error {
		kill()
		return wait()
	}
	watchdog := time.AfterFunc(patience, kill)
	defer watchdog.Stop()
	var wav *audio.Stream
	if err == nil {
		wav, err = audio.Read(out, 0)
	}
	if err != nil {
		failure := stop()
		return nil, cmp.Or(failure, err)
	}
	s := &audio.Stream{
		Rate:     wav.Rate,
		Channels: wav.Channels,
		Measure:  func(longest time.Duration) time.Duration { return measure(file, longest) },
		Close:    func() { _ = stop() },
		Next: func() ([]float32, error) {
			watchdog.Reset(patience)
			defer watchdog.Stop()
			samples, err := wav.Next()
			if err != nil {
				failure := wait()
				err = cmp.Or(failure, err)
			}
			return samples, err
		},
	}
	runtime.AddCleanup(s, func(stop func() error) { go stop() }, stop) //nolint:errcheck // nobody is listening
	return s, nil
}

// inputArgs go before a file that anybody may have made.
var inputArgs = []string{
	"-protocol_whitelist",
	"cache,pipe",
	"-format_whitelist",
	selfContained,
	"-read_ahead_limit",
	"-1",
}

func decodingArgs(from time.Duration, format []string) []string {
	args := append([]string{"-xerror"}, inputArgs...)
	if from > 0 {
		args = append(args, "-ss", fmt.Sprint(from.Seconds()))
	}
	args = append(args, "-i", input, "-map", "0:a:0", "-af", "asetpts=N/SR/TB")
	args = append(args, format...)
	return append(args, "-c:a", "pcm_f32le", "-f", "wav", "-")
}
