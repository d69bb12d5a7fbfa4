package pack_test

import (
	"os"
	"path/filepath"
	"testing"

	"deceivers/internal/pack"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/house"
)

func TestAPersonsRecordingIsNeverLostToAVoice(t *testing.T) {
	dir := folder(t, contents{"clips/killer_wake.wav": tone})
	record(t, dir, "killer.wake", "piper x 1")

	voicing := testkit.Must(house.Packs.Folder(dir)())
	testkit.WriteFiles(t, dir, contents{"clips/thief.wake.wav": tone})
	take := pack.Take{Line: "thief.wake", Number: 1, Words: "Thief.", State: pack.Inherited}
	testkit.Refused(t, voicing.Store(take, testkit.Tone(400, 1, 0.2).WAV(), ".wav", "piper x 1"), "recorded by a person")

	for _, name := range []string{"killer_wake.wav.bak", "thief.wake.wav"} {
		if kept, err := os.ReadFile(filepath.Join(dir, "clips", name)); string(kept) != tone {
			t.Errorf("%s is not the person's recording: %v", name, err)
		}
	}
}
