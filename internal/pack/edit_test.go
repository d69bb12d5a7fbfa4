package pack_test

import (
	"os"
	"path/filepath"
	"testing"

	"deceivers/internal/pack"
	"deceivers/internal/pack/edit"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func TestAPersonsRecordingIsNeverLostToAVoice(t *testing.T) {
	dir := folder(t, contents{"clips/killer_wake.wav": tone})
	record(t, dir, "killer.wake", "piper x 1")

	voicing := testkit.Must(fixture.Packs.Folder(dir)())
	testkit.WriteFiles(t, dir, contents{"clips/thief.wake.wav": tone})
	take := pack.Take{Line: "thief.wake", Number: 1, Words: "Thief.", State: pack.Inherited}
	testkit.Refused(
		t,
		voicing.Store(take, testkit.Tone(400, 1, 0.2).WAV(), ".wav", "piper x 1"),
		"recorded by a person",
	)

	for _, name := range []string{"killer_wake.wav.bak", "thief.wake.wav"} {
		if kept, err := os.ReadFile(filepath.Join(dir, "clips", name)); string(kept) != tone {
			t.Errorf("%s is not the person's recording: %v", name, err)
		}
	}
}

func TestTheTakeBeforeComesBackWithItsOwnWords(t *testing.T) {
	dir := folder(
		t,
		contents{
			"pack.yaml":                  "lines: {killer.call: [One., Two.]}",
			"clips/killer.call.flac.bak": "older",
			"clips/killer.call.3.wav":    tone,
		},
	)
	with := func(name string, change func(*edit.Folder, pack.Take) error) pack.Take {
		f := testkit.Must(fixture.Packs.Folder(dir)())
		testkit.Check(t, change(f, testkit.Must(f.Take(name))))
		return testkit.Must(testkit.Must(fixture.Packs.Folder(dir)()).Take(name))
	}
	with("killer.call.3", func(f *edit.Folder, t pack.Take) error { return f.Reword(t, "Three.") })
	with(
		"killer.call",
		func(f *edit.Folder, t pack.Take) error { return f.Keep(t, testkit.Tone(500, 1, 0.2), audio.Rate) },
	)
	with("killer.call", func(f *edit.Folder, t pack.Take) error { return f.Reword(t, "New.") })
	with(
		"killer.call",
		func(f *edit.Folder, t pack.Take) error { return f.Keep(t, testkit.Tone(600, 1, 0.2), audio.Rate) },
	)
	testkit.Check(t, edit.Sweep(fixture.Packs.Folder(dir)))
	if back := with("killer.call", (*edit.Folder).Swap); back.State != pack.Outdated || back.Clip.Made.Words != "One." {
		t.Errorf("got %+v", back)
	}
	if again := with("killer.call", (*edit.Folder).Swap); again.State != pack.Recorded {
		t.Errorf("got %+v", again)
	}
	if got := string(
		testkit.Must(os.ReadFile(filepath.Join(dir, "pack.yaml"))),
	); got != "lines: {killer.call: [\"New.\", Two., \"Three.\"]}\n" {
		t.Errorf("got %s", got)
	}
}
