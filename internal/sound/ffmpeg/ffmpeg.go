// Package ffmpeg has that program, where it is installed, read and write the
// formats that Go has no sound library for.
package ffmpeg

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"github.com/gopxl/beep/v2"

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

func command(ctx context.Context, stdin io.Reader, args ...string) (cmd *exec.Cmd, complaint func() error) {
	cmd = exec.CommandContext(ctx, "ffmpeg", append([]string{"-v", "error", "-nostdin", "-y"}, args...)...)
	var stderr bytes.Buffer
	cmd.Stdin = stdin
	cmd.Stderr = &stderr
	return cmd, func() error {
		for line := range strings.Lines(stderr.String()) {
			if _, text, prefixed := strings.Cut(line, "] "); prefixed {
				line = text
			}
			line = words.Line(line)
			if line != "" && !harmless.MatchString(line) {
				return errors.New(strings.TrimPrefix(line, input+": "))
			}
		}
		return nil
	}
}

// Complaints about these cost no sound. Any other fails, since ffmpeg exits 0 after some damage.
var harmless = regexp.MustCompile(
	`(?i)\btags?\b|id3|\bBOM\b|frame \w+, skipped|encoding|comment|lyrics|picture|mimetype|metadata|timestamp|\b[dp]ts\b|repeated \d+ times|\[?(png|mjpeg)|jpeg|inner protocol`,
)

func run(ctx context.Context, stdin io.Reader, args ...string) ([]byte, error) {
	cmd, complaint := command(ctx, stdin, args...)
	out, err := cmd.Output()
	err = cmp.Or(complaint(), err)
	if err != nil {
		return nil, fmt.Errorf("ffmpeg: %w", err)
	}
	return out, nil
}

// Ogg returns the options for that format: Vorbis at a quality, or where ffmpeg
// lacks that encoder, as Homebrew's does, Opus at a bit rate that sounds as good.
func Ogg(ctx context.Context, quality, bitRate string) []string {
	if encoders, _ := run(
		ctx,
		nil,
		"-encoders",
	); !bytes.Contains(
		encoders,
		[]byte(" libvorbis "),
	) { // encoding then says what is wrong
		return []string{"-c:a", "libopus", "-b:a", bitRate, "-f", "ogg"}
	}
	return []string{"-c:a", "libvorbis", "-q:a", quality, "-f", "ogg"}
}

// Compact returns speech as a small Ogg file.
func Compact(ctx context.Context, speech audio.Clip) ([]byte, error) {
	return run(
		ctx,
		bytes.NewReader(speech.WAV()),
		slices.Concat(
			[]string{"-f", "wav", "-i", "-", "-ar", "24000", "-bitexact"},
			Ogg(ctx, "3", "48k"),
			[]string{"-"},
		)...)
}

// Encode writes a streamer to a file, with ffmpeg's own options for the encoder.
func Encode(ctx context.Context, s beep.Streamer, path string, encoder []string) error {
	raw := []string{"-f", "s16le", "-ar", fmt.Sprint(audio.Rate), "-ac", "2", "-i", "-", "-bitexact"}
	_, err := run(ctx, audio.PCM(s), slices.Concat(raw, encoder, []string{"file:" + path})...)
	return err
}
