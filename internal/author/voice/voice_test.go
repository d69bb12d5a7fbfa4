package voice_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deceivers/internal/author/ondisk"
	"deceivers/internal/author/voice"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

var espeak = voice.Request{Voice: pack.Voice{Engine: "espeak-ng"}}

type stopAt struct {
	text string
	stop func()
}

func (s stopAt) Write(p []byte) (int, error) {
	if strings.Contains(string(p), s.text) {
		s.stop()
	}
	return len(p), nil
}

func TestVoicingResumesAndSparesAPerson(t *testing.T) {
	testkit.TooHeavyToRace(t)
	testkit.Need(t, "espeak-ng")
	person := string(testkit.Tone(300, 1, 0.2).WAV())
	manifest := "lines:\n  dusk.out: \"--help; $(touch owned) `touch owned`\"\n  killer.wake: [One., Two.]\n  thief.wake: By a person.\n"
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{"pack.yaml": manifest, "clips/Thief_Wake.wav": person})
	t.Chdir(dir)
	speak := func(want int) {
		t.Helper()
		got := testkit.Must(voice.Pack(t.Context(), ondisk.Folder(fixture.Library(t), dir), espeak, io.Discard))
		if got != want {
			t.Errorf("spoke %d takes, want %d", got, want)
		}
		for _, problem := range check.All(testkit.Must(fixture.Packs.Read(dir))) {
			if problem.Kind != pack.FallsBack && problem.Kind != pack.RelatedLines &&
				!strings.Contains(problem.Text, "thief.wake is stale") {
				t.Error(problem.Text)
			}
		}
	}

	ctx, stop := context.WithCancel(t.Context())
	_, err := voice.Pack(ctx, ondisk.Folder(fixture.Library(t), dir), espeak, stopAt{"[2/3]", stop})
	testkit.Refused(t, err, "interrupted")
	speak(2)
	speak(0)
	testkit.WriteFiles(
		t,
		dir,
		map[string]string{
			"pack.yaml": strings.NewReplacer("[One., Two.]", "Three.", "a person", "me").Replace(manifest),
		},
	)
	speak(1)

	if got := testkit.Must(
		filepath.Glob("clips/*"),
	); len(got) != 3 ||
		string(testkit.Must(os.ReadFile("clips/Thief_Wake.wav"))) != person {
		t.Errorf("got %q, or the person's recording changed", got)
	}
	if _, err := os.Stat("owned"); err == nil {
		t.Error("the words reached a shell")
	}
}

func TestWithoutAnEngineItSaysHowToGetOne(t *testing.T) {
	testkit.Home(t)
	t.Setenv("PATH", "")
	t.Setenv("DECEIVERS_PYTHON", "")
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{"pack.yaml": "lines: {dusk.out: New.}"})
	_, err := voice.Pack(t.Context(), ondisk.Folder(fixture.Library(t), dir), voice.Request{}, io.Discard)
	testkit.Refused(t, err, "deceivers pack engine kokoro")
}

func TestOnlyTranslatedLinesAreSpokenInAnotherLanguage(t *testing.T) {
	testkit.TooHeavyToRace(t)
	testkit.Need(t, "espeak-ng")
	testkit.Home(t)
	t.Setenv("DECEIVERS_PYTHON", "")
	dir := testkit.WriteFiles(
		t,
		t.TempDir(),
		map[string]string{"pack.yaml": "language: de\nlines: {dusk.out: 'Wer raus ist, zieht seine Karte weg.'}"},
	)
	var said strings.Builder
	made, err := voice.Pack(t.Context(), ondisk.Folder(fixture.Library(t), dir), voice.Request{All: true}, &said)
	faults := fmt.Sprint(check.All(testkit.Must(fixture.Packs.Read(dir))))
	if made != 1 || !strings.Contains(said.String(), "piper") || !strings.Contains(faults, "in another language") {
		t.Errorf("%d takes, %v\n%s%s", made, err, &said, faults)
	}
}
