// Package ffmpeg has that program, where it is installed, read and write the
// formats that Go has no sound library for.
package ffmpeg

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
)

// Formats that hold their own audio. Playlists and scripts are left out, since
// they would let a pack read other files.
const selfContained = "mov,mp3,aac,ogg,wav,w64,flac,aiff,caf,matroska,asf,amr,au,ac3,wv,ape,avi"

// Path returns the path of ffmpeg, or "" when it is not installed.
func Path() string {
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		return ""
	}
	return path
}

// run fails on any complaint, since ffmpeg exits 0 after some damage.
func run(ctx context.Context, stdin io.Reader, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "ffmpeg", append([]string{"-v", "error", "-nostdin", "-y"}, args...)...)
	var stderr bytes.Buffer
	cmd.Stdin, cmd.Stderr = stdin, &stderr
	out, err := cmd.Output()
	if complaint, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n"); complaint != "" {
		if _, text, prefixed := strings.Cut(complaint, "] "); prefixed {
			complaint = text
		}
		err = errors.New(words.Line(complaint))
	}
	if err != nil {
		return nil, fmt.Errorf("ffmpeg: %w", err)
	}
	return out, nil
}

// Decode is an [audio.Decoder]. Only what [audio.Decode] calls foreign goes to ffmpeg.
func Decode(data []byte, longest time.Duration) (*audio.Recording, error) {
	recording, err := audio.Decode(data, longest)
	what, foreign := errors.AsType[audio.ForeignError](err)
	if !foreign {
		return recording, err
	}
	if Path() == "" {
		return nil, fmt.Errorf("%s needs ffmpeg: install it, or save the recording as WAV or FLAC", string(what))
	}
	// An M4A has its index at the end, which a pipe cannot reach.
	dir, err := os.MkdirTemp("", "deceivers-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "clip")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	wav, err := run(ctx, nil, "-xerror", "-protocol_whitelist", "file", "-format_whitelist", selfContained, "-i", "file:"+path,
		"-map", "0:a:0", "-t", fmt.Sprint(longest.Seconds()+1), "-c:a", "pcm_f32le", "-f", "wav", "-")
	if err != nil {
		return nil, fmt.Errorf("the file is damaged or is not audio (%s)", strings.ReplaceAll(err.Error(), "file:"+path+": ", ""))
	}
	return audio.Decode(wav, longest)
}

// Compact returns speech as a small file and its extension: Ogg Vorbis when
// ffmpeg can make that, and otherwise WAV.
func Compact(ctx context.Context, speech audio.Clip) ([]byte, string) {
	wav := speech.WAV()
	ogg, err := run(ctx, bytes.NewReader(wav), "-f", "wav", "-i", "-", "-ar", "24000",
		"-c:a", "libvorbis", "-q:a", "4", "-bitexact", "-f", "ogg", "-")
	if err != nil {
		return wav, ".wav"
	}
	return ogg, ".ogg"
}

// Encode writes a streamer to a file, with ffmpeg's own options for the encoder.
func Encode(ctx context.Context, s beep.Streamer, path string, encoder []string) error {
	input := []string{"-f", "s16le", "-ar", fmt.Sprint(audio.Rate), "-ac", "2", "-i", "-", "-bitexact"}
	_, err := run(ctx, audio.PCM(s), slices.Concat(input, encoder, []string{"file:" + path})...)
	return err
}
