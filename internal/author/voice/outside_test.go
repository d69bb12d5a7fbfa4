//go:build unix

package voice_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"deceivers/internal/author/ondisk"
	"deceivers/internal/author/voice"
	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func program(t *testing.T, path, script string) {
	t.Helper()
	testkit.Check(t, disk.Write(path, 0o755, []byte("#!/bin/sh\n"+script+"\n")))
}

// interpreter is Python itself, and not a version manager's stand-in.
func interpreter(t *testing.T) string {
	t.Helper()
	return string(
		testkit.Must(
			exec.CommandContext(
				t.Context(),
				testkit.Need(t, "python3"),
				"-c",
				"import sys; print(sys.executable, end='')",
			).Output(),
		),
	)
}

// posing makes a Python that lies about itself. It only notes the modules that it is told to run.
func posing(t *testing.T, actual, path, lie, log string) {
	t.Helper()
	program(
		t,
		path,
		fmt.Sprintf(
			`[ "$1" = -c ] && exec %q -c "import sys; sys.executable = '%s'; %s; $2"; echo "${0##*/} $3 $4" >>%q`,
			actual,
			path,
			lie,
			log,
		),
	)
}

func TestAnEngineGetsAPythonThatItCanUse(t *testing.T) {
	testkit.TooHeavyToRace(t)
	python := interpreter(t)
	bin := t.TempDir()
	testkit.Home(t)
	t.Setenv("PATH", bin)
	t.Setenv("DECEIVERS_PYTHON", "")
	log := filepath.Join(bin, "log")
	posing(t, python, filepath.Join(disk.Engines(), "bin", "python"), "sys.version_info = (3, 14)", log)
	posing(t, python, filepath.Join(bin, "python3"), "sys.version_info = (3, 14)", log)
	posing(
		t,
		python,
		filepath.Join(bin, "python"),
		"sys.version_info = (3, 12); sys.base_prefix = 'C:/Program Files/WindowsApps/P'",
		log,
	)
	testkit.Refused(t, voice.Install(t.Context(), "kokoro", io.Discard), "from 3.10 to 3.13", "Microsoft Store")

	posing(t, python, filepath.Join(bin, "python3.12"), "sys.version_info = (3, 12)", log)
	testkit.Check(t, voice.Install(t.Context(), "kokoro", io.Discard))
	if ran := string(testkit.Must(os.ReadFile(log))); ran != "python3.12 venv --clear\npython pip install\n" {
		t.Errorf("it ran %q", ran)
	}
}

func TestThePythonMayBeNamedFromHere(t *testing.T) {
	testkit.TooHeavyToRace(t)
	python := interpreter(t)
	testkit.Home(t)
	t.Chdir(
		testkit.WriteFiles(t, t.TempDir(), map[string]string{"lib/kokoro_onnx.py": "", "lib/huggingface_hub.py": ""}),
	)
	posing(
		t,
		python,
		testkit.Must(filepath.Abs("mine")),
		"pass",
		os.DevNull,
	) // Homebrew's would not go by a link's name
	t.Setenv("PYTHONPATH", testkit.Must(filepath.Abs("lib")))
	t.Setenv("DECEIVERS_PYTHON", "./mine")
	if found := voice.Find(t.Context(), "kokoro"); !filepath.IsAbs(found) || filepath.Base(found) != "mine" {
		t.Errorf("got %q", found)
	}
}

// One espeak-ng drops the last byte that it reads, and one ffmpeg has no Vorbis.
func TestOtherBuildsOfEspeakAndFfmpeg(t *testing.T) {
	testkit.TooHeavyToRace(t)
	realEspeak := testkit.Need(t, "espeak-ng")
	realFfmpeg := testkit.Need(t, "ffmpeg")
	bin := t.TempDir()
	testkit.Home(t)
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	program(t, filepath.Join(bin, "espeak-ng"), fmt.Sprintf(`tee %q | %q "$@"`, filepath.Join(bin, "read"), realEspeak))
	program(
		t,
		filepath.Join(bin, "ffmpeg"),
		fmt.Sprintf(
			`case "$*" in *libvorbis*) exit 1;; *-encoders*) %[1]q "$@" | grep -v libvorbis;; *) %[1]q "$@";; esac`,
			realFfmpeg,
		),
	)
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{"pack.yaml": "lines: {dusk.out: Off you go}"})
	testkit.Must(voice.Pack(t.Context(), ondisk.Folder(fixture.Library(t), dir), espeak, io.Discard))
	clip := testkit.Must(os.ReadFile(filepath.Join(dir, "clips", "dusk.out.ogg")))
	if _, err := audio.Decode(clip, pack.LongestClip); err != nil || !strings.Contains(string(clip), "OpusHead") {
		t.Errorf("it is not an Opus file that we can play: %v", err)
	}
	if read := string(testkit.Must(os.ReadFile(filepath.Join(bin, "read")))); read != "Off you go\n" {
		t.Errorf("espeak-ng was sent %q", read)
	}
}
