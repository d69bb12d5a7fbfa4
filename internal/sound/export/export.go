// Package export saves sound as a file on the computer.
package export

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/disk"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/ffmpeg"
)

// Formats lists the extensions that File knows.
var Formats = []string{"mp3", "m4a", "ogg", "wav"}

var encoders = map[string][]string{
	".mp3": {"-c:a", "libmp3lame", "-b:a", "160k", "-f", "mp3"},
	".m4a": {"-c:a", "aac", "-b:a", "160k", "-movflags", "+faststart", "-f", "ipod"},
	".ogg": nil, // it depends on the ffmpeg
}

// File writes so many frames of a streamer in the format of path's
// extension. If that fails, whatever was at path stays.
func File(ctx context.Context, path string, s beep.Streamer, frames int, tags audio.Tags) error {
	ext := strings.ToLower(filepath.Ext(path))
	encoder, compressed := encoders[ext]
	switch {
	case !compressed && ext != ".wav":
		return problem.BadInput.Errorf(
			"cannot tell which format %q should have: end it in .wav, .mp3, .m4a or .ogg",
			path,
		)
	case compressed && ffmpeg.Path() == "":
		return problem.MissingTool.Errorf(
			"writing %s needs ffmpeg, which is not installed: install it, or export to .wav",
			ext,
		)
	case ext == ".ogg":
		encoder = ffmpeg.Ogg(ctx, "5", "128k")
	}
	s = interruptible{Streamer: s, ctx: ctx}
	return disk.Replace(path, 0o644, func(f *os.File) error {
		if !compressed {
			return tags.WriteWAV(f, s, frames)
		}
		return ffmpeg.Encode(ctx, s, f.Name(), append(metadata(tags), encoder...))
	})
}

// metadata returns tags as ffmpeg's options.
func metadata(tags audio.Tags) []string {
	if tags == (audio.Tags{}) {
		return nil
	}
	return []string{
		"-metadata", "title=" + tags.Title,
		"-metadata", "album=" + tags.Album,
		"-metadata", "artist=" + tags.Artist,
		"-metadata", fmt.Sprint("track=", tags.Track),
	}
}

type interruptible struct {
	beep.Streamer
	ctx context.Context
}

func (s interruptible) Stream(frames [][2]float64) (int, bool) {
	if s.ctx.Err() != nil {
		return 0, false
	}
	return s.Streamer.Stream(frames)
}

func (s interruptible) Err() error {
	if err := s.ctx.Err(); err != nil {
		return err
	}
	return s.Streamer.Err()
}
