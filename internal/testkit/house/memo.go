package house

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"deceivers/internal/pack"
	"deceivers/internal/pack/edit"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

// Memo is the night's sheet as the Widow reads it, without one of its lines, in a file of some type.
func Memo(t *testing.T, skipped, ext string) (path string) {
	t.Helper()
	widow, reading := testkit.Must(Packs.Open("widow")), make(audio.Clip, audio.Rate)
	for _, line := range testkit.Must(edit.Sheet(widow, pack.NightPart)) {
		if line.ID != skipped {
			reading = slices.Concat(reading, testkit.Must(widow.Spoken(line.ID)[0].Clip.Samples()), make(audio.Clip, audio.Rate))
		}
	}
	path = filepath.Join(t.TempDir(), "memo"+ext)
	cmd := exec.CommandContext(t.Context(), testkit.Need(t, "ffmpeg"), "-i", "-", path)
	cmd.Stdin = bytes.NewReader(reading.WAV())
	testkit.Check(t, cmd.Run())
	return path
}
