package pack_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/ondisk"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func TestAPersonsRecordingIsNeverLostToAVoice(t *testing.T) {
	dir := folder(t, contents{"clips/killer_wake.wav": tone})
	packs := fixture.Library(t)
	voicing := testkit.Must(ondisk.Folder(packs, dir)())
	spoken := testkit.Tone(200, 1, 0.2).WAV()
	testkit.Check(t, voicing.Store(testkit.Must(voicing.Take("killer.wake")), spoken, ".wav", "piper x 1"))
	testkit.WriteFiles(t, dir, contents{"clips/thief.wake.wav": tone})
	take := pack.Take{Line: "thief.wake", Number: 1, Words: "Thief.", State: pack.Inherited}
	testkit.Refused(
		t,
		voicing.Store(take, testkit.Tone(400, 1, 0.2).WAV(), ".wav", "piper x 1"),
		"recorded by a person",
	)

	if kept, err := os.ReadFile(filepath.Join(dir, "clips", "thief.wake.wav")); string(kept) != tone {
		t.Errorf("the person's recording is not in its place: %v", err)
	}
	if kept, err := packs.Bin.Read(voicing.Went()[0]); string(kept) != tone {
		t.Errorf("the person's recording is not in the bin: %v", err)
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
	packs := fixture.Library(t)
	swap := func(f *edit.Folder, t pack.Take) error { return f.Swap(t, f.Earlier(t)[0].ID) }
	with := func(name string, change func(*edit.Folder, pack.Take) error) pack.Take {
		f := testkit.Must(ondisk.Folder(packs, dir)())
		testkit.Check(t, change(f, testkit.Must(f.Take(name))))
		return testkit.Must(testkit.Must(ondisk.Folder(packs, dir)()).Take(name))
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
	testkit.Check(t, edit.Sweep(ondisk.Folder(packs, dir)))
	if back := with("killer.call", swap); back.State != pack.Outdated || back.Clip.Made.Words != "One." {
		t.Errorf("got %+v", back)
	}
	if again := with("killer.call", swap); again.State != pack.Recorded {
		t.Errorf("got %+v", again)
	}
	if got := string(
		testkit.Must(os.ReadFile(filepath.Join(dir, "pack.yaml"))),
	); got != "lines: {killer.call: [\"New.\", Two., \"Three.\"]}\n" {
		t.Errorf("got %s", got)
	}
}

// A clipless store has no room for a clip.
type clipless struct{ store.Store }

func (s clipless) Write(path string, mode fs.FileMode, data []byte) error {
	if filepath.Ext(path) == ".wav" {
		return errors.New("it is full")
	}
	return s.Store.Write(path, mode, data)
}

func TestATakeThatCannotBeWrittenLeavesTheOneBefore(t *testing.T) {
	dir := folder(t, contents{"clips/killer.call.wav": tone})
	bin := fixture.Bin(t)
	f := edit.In(clipless{Store: bin.Store}, bin, dir, testkit.Must(fixture.Packs.Open(dir)))
	testkit.Refused(t, f.Keep(testkit.Must(f.Take("killer.call")), testkit.Tone(500, 1, 0.2), audio.Rate), "it is full")
	if kept, err := f.Read("clips/killer.call.wav"); string(kept) != tone || len(testkit.Must(bin.List())) > 0 {
		t.Errorf("the take before is not in its place alone: %v", err)
	}
}
