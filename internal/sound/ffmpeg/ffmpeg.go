// Package ffmpeg has that program, where it is installed, read and write the
// formats that Go has no sound library for.
package ffmpeg

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
)

// Path returns the path of ffmpeg, or "" when it is not installed.
func Path() string {
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		return ""
	}
	return path
}

// A process is one run of ffmpeg.
type process struct {
	*exec.Cmd
	stderr bytes.Buffer
}

func newProcess(ctx context.Context, stdin io.Reader, args ...string) *process {
	args = append([]string{"-v", "error", "-nostdin", "-y"}, args...)
	p := &process{Cmd: exec.CommandContext(ctx, "ffmpeg", args...)}
	p.Stdin = stdin
	p.Stderr = &p.stderr
	return p
}

// failure is what a process that has ended complained of, or else the error that it ended with.
func (p *process) failure(exit error) error {
	for line := range strings.Lines(p.stderr.String()) {
		if _, text, prefixed := strings.Cut(line, "] "); prefixed {
			line = text
		}
		line = words.Line(line)
		if line != "" && !harmless.MatchString(line) {
			return problem.MissingTool.Errorf("%s", strings.TrimPrefix(line, input+": "))
		}
	}
	return exit
}

// Complaints about these cost no sound. Any other fails, since ffmpeg exits 0 after some damage.
var harmless = regexp.MustCompile(`(?i)\btags?\b|id3|\bBOM\b|frame \w+, skipped|encoding|comment|lyrics|picture|` +
	`mimetype|metadata|timestamp|\b[dp]ts\b|repeated \d+ times|\[?(png|mjpeg)|jpeg|inner protocol`)

func run(ctx context.Context, stdin io.Reader, args ...string) ([]byte, error) {
	p := newProcess(ctx, stdin, args...)
	out, exit := p.Output()
	if err := p.failure(exit); err != nil {
		return nil, problem.MissingTool.Errorf("ffmpeg: %w", err)
	}
	return out, nil
}

// encoders has ffmpeg's list of them, by its path.
var encoders sync.Map

// hasVorbis asks ffmpeg once. If it cannot answer, encoding says what is wrong.
func hasVorbis(ctx context.Context) bool {
	path := Path()
	list, known := encoders.Load(path)
	if !known {
		answer, err := run(ctx, nil, "-encoders")
		if err != nil {
			return false
		}
		list = string(answer)
		encoders.Store(path, list)
	}
	return strings.Contains(list.(string), " libvorbis ")
}

// Ogg returns the options for that format: Vorbis at a quality, or where ffmpeg
// lacks that encoder, as Homebrew's does, Opus at a bit rate that sounds as good.
func Ogg(ctx context.Context, quality, bitRate string) []string {
	if hasVorbis(ctx) {
		return []string{"-c:a", "libvorbis", "-q:a", quality, "-f", "ogg"}
	}
	return []string{"-c:a", "libopus", "-b:a", bitRate, "-f", "ogg"}
}

// Compact returns speech as a small Ogg file.
func Compact(ctx context.Context, speech audio.Clip) ([]byte, error) {
	args := []string{"-f", "wav", "-i", "-", "-ar", "24000", "-bitexact"}
	args = append(args, Ogg(ctx, "3", "48k")...)
	args = append(args, "-")
	return run(ctx, bytes.NewReader(speech.WAV()), args...)
}

// An OpusSize is a choice of the encoder's options. Each scored best by DNSMOS of those that were tried at its size.
type OpusSize string

// The sizes.
const (
	Smaller  OpusSize = "-application lowdelay -b:a 24k" // about 0.6 of [Compact]'s
	Smallest OpusSize = "-application voip -b:a 15k"     // about 0.4, and a little duller
)

// Opus returns speech as an Ogg file that is smaller than [Compact]'s, and slower to decode.
func Opus(ctx context.Context, speech audio.Clip, size OpusSize) ([]byte, error) {
	input := []string{"-f", "wav", "-i", "-", "-ar", "24000", "-bitexact", "-c:a", "libopus", "-frame_duration", "60"}
	args := slices.Concat(input, strings.Fields(string(size)), []string{"-f", "ogg", "-"})
	return run(ctx, bytes.NewReader(speech.WAV()), args...)
}

// Encode writes a streamer to a file, with ffmpeg's own options for the encoder.
func Encode(ctx context.Context, s beep.Streamer, path string, encoder []string) error {
	raw := []string{"-f", "s16le", "-ar", fmt.Sprint(audio.Rate), "-ac", "2", "-i", "-", "-bitexact"}
	_, err := run(ctx, audio.PCM(s), slices.Concat(raw, encoder, []string{"file:" + path})...)
	return err
}
