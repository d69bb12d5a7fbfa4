package ffmpeg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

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
	} else if err != nil {
		return nil, err
	}
	s := *own
	now := own
	given := 0
	skip := 0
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
			skip = skip - passed
		}
		given += len(samples)
		return samples, err
	}
	return &s, nil
}

func open(file audio.File, what audio.ForeignError, from time.Duration, format ...string) (*audio.Stream, error) {
	if Path() == "" {
		return nil, fmt.Errorf("%s needs ffmpeg: install it, or save the recording as WAV or FLAC", what.What)
	}
	if what.Bare != nil {
		file = audio.Bytes(what.Bare)
	}
	data, err := file()
	if err != nil {
		return nil, err
	}
	args := []string{
		"-xerror",
		"-protocol_whitelist",
		"cache,pipe",
		"-format_whitelist",
		selfContained,
		"-read_ahead_limit",
		"-1",
	}
	if from > 0 {
		args = append(args, "-ss", fmt.Sprint(from.Seconds()))
	}
	ctx, kill := context.WithCancel(context.Background())
	cmd, complaint := command(
		ctx,
		data,
		slices.Concat(
			args,
			[]string{"-i", input, "-map", "0:a:0", "-af", "asetpts=N/SR/TB"},
			format,
			[]string{"-c:a", "pcm_f32le", "-f", "wav", "-"},
		)...)
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	wait := sync.OnceValue(func() error {
		defer data.Close()
		if failed := cmd.Wait(); failed != nil || complaint() != nil {
			return fmt.Errorf("the file is damaged or is not audio (ffmpeg: %w)", cmp.Or(complaint(), failed))
		}
		return nil
	})
	stop := func() error { kill(); return wait() }
	watchdog := time.AfterFunc(patience, kill)
	defer watchdog.Stop()
	var wav *audio.Stream
	if err == nil {
		wav, err = audio.Read(out, 0)
	}
	if err != nil {
		return nil, cmp.Or(stop(), err)
	}
	s := &audio.Stream{
		Rate:     wav.Rate,
		Channels: wav.Channels,
		Close:    func() { _ = stop() },
		Next: func() ([]float32, error) {
			watchdog.Reset(patience)
			defer watchdog.Stop()
			samples, err := wav.Next()
			if err != nil {
				err = cmp.Or(wait(), err)
			}
			return samples, err
		},
	}
	runtime.AddCleanup(s, func(stop func() error) { go stop() }, stop) //nolint:errcheck // nobody is listening
	return s, nil
}
