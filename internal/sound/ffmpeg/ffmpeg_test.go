//go:build unix

package ffmpeg_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"deceivers/internal/sound/ffmpeg"
)

func TestTheEncodersAreAskedForOnce(t *testing.T) {
	dir := t.TempDir()
	script := "#!/bin/sh\necho asked >>\"$0.log\"\necho ' A libvorbis Vorbis'\n"
	if err := os.WriteFile(filepath.Join(dir, "ffmpeg"), []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	for range 3 {
		if options := ffmpeg.Ogg(t.Context(), "3", "48k"); !slices.Contains(options, "libvorbis") {
			t.Errorf("the options are %q", options)
		}
	}
	if log, err := os.ReadFile(filepath.Join(dir, "ffmpeg.log")); string(log) != "asked\n" {
		t.Errorf("ffmpeg's log is %q (%v)", log, err)
	}
}
