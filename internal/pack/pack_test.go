package pack

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"deceivers/internal/files"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/narrator"
)

type contents = map[string]string

var tone = string(testkit.Tone(300, 1, 0.2).WAV())

func folder(t *testing.T, c contents) string {
	t.Helper()
	if _, given := c["pack.yaml"]; !given {
		c["pack.yaml"] = "name: Test"
	}
	return testkit.WriteFiles(t, t.TempDir(), c)
}

func zipped(c contents, edit func(*zip.FileHeader)) []byte {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for name, data := range c {
		header := &zip.FileHeader{Name: name, UncompressedSize64: uint64(len(data)), CompressedSize64: uint64(len(data))}
		create := archive.CreateHeader
		if edit != nil {
			edit(header)
			create = archive.CreateRaw
		}
		testkit.Must(testkit.Must(create(header)).Write([]byte(data)))
	}
	archive.Close()
	return b.Bytes()
}

func zipFile(t *testing.T, data []byte) string {
	t.Helper()
	return filepath.Join(testkit.WriteFiles(t, t.TempDir(), contents{"pack.zip": string(data)}), "pack.zip")
}

func ready(name string, useInherited bool) (*Pack, []string, error) {
	p, err := Open(name)
	if err != nil {
		return nil, nil, err
	}
	warnings, err := p.Ready(testkit.Must(p.Script()), useInherited)
	return p, warnings, err
}

// This is the test that fails when a built-in line is reworded and not voiced again.
func TestBuiltInPacksAreWholeAndFresh(t *testing.T) {
	for _, name := range BuiltIn() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if problems := testkit.Must(Check(name)); len(problems) > 0 {
				t.Fatalf("%+v", problems)
			}
			p := testkit.Must(Open(name))
			if said := testkit.Must(p.Script()).Lines(); !slices.Equal(said, slices.Sorted(slices.Values(p.LineIDs()))) {
				t.Errorf("the pack's lines are not those of the scripts")
			}
			for _, take := range p.AllTakes() {
				c := testkit.Must(take.clip.samples())
				if take.State != Generated || !take.Own || take.Voice() != p.Voice.String() || len(c) != take.clip.made.Samples {
					t.Errorf("%s is %s, by %q, and %d samples long", take.Name(), take.State, take.Voice(), len(c))
				}
				if math.Abs(c.Loudness()+16) > 1 || c.Peak() > 0.82 {
					t.Errorf("%s is at %.1f LUFS, with a peak of %.2f", take.Name(), c.Loudness(), c.Peak())
				}
			}
		})
	}
}

func TestOneFileReplacesEveryTakeOfALine(t *testing.T) {
	for _, path := range []string{
		folder(t, contents{"clips/killer.wake.wav": tone}),
		folder(t, contents{"Clips/Killer.Wake.MP3": tone, "Clips/killer.wake.txt": "notes", "Clips/._killer.wake.wav": "junk"}),
		folder(t, contents{"clips/night/killer_wake.wav.wav": tone}),
		testkit.WriteFiles(t, t.TempDir(), contents{"Pack.YML": "\ufeffname: Test\r\n", "clips/Killer Wake 1.wav": tone}),
		zipFile(t, zipped(contents{"My Pack/pack.yaml": "", "My Pack/clips/killer.wake.wav": tone, "__MACOSX/My Pack/._pack.yaml": "junk"}, nil)),
		zipFile(t, zipped(contents{`mine\pack.yaml`: "", `mine\clips\killer.wake.wav`: tone}, nil)),
	} {
		p, warnings, err := ready(path, false)
		testkit.Check(t, err)
		if takes := testkit.Must(p.Takes("killer.wake")); len(takes) != 1 || takes[0].Length != audio.Rate || warnings != nil {
			t.Errorf("%v: got %+v, with the warnings %q", p.files.paths, takes, warnings)
		}
	}
}

func store(t *testing.T, dir, name, voice string) {
	t.Helper()
	p := testkit.Must(OpenFolder(dir))
	takes := p.AllTakes()
	take := takes[slices.IndexFunc(takes, func(t Take) bool { return t.Name() == name })]
	testkit.Check(t, p.Store(take, testkit.Tone(200+float64(len(take.Words)), 1, 0.2).WAV(), ".wav", voice))
}

func TestOldWordsAreNeverHeardUnderANewCaption(t *testing.T) {
	dir := folder(t, contents{"pack.yaml": "lines: {killer.wake: Up you get.}"})
	_, _, err := ready(dir, false)
	testkit.Refused(t, err, "killer.wake has new words", "pack voice")
	store(t, dir, "killer.wake", "espeak-ng en 1")
	_, _, err = ready(dir, false)
	testkit.Check(t, err)

	testkit.WriteFiles(t, dir, contents{"pack.yaml": "lines: {killer.wake: Rise.}"})
	_, _, err = ready(dir, false)
	testkit.Refused(t, err, "killer.wake is stale")
	p, warnings, err := ready(dir, true)
	testkit.Check(t, err)
	if got, want := testkit.Must(p.Takes("killer.wake")), testkit.Must(p.base.Takes("killer.wake")); !slices.Equal(got, want) || len(warnings) != 1 {
		t.Errorf("got %+v and %q, want the inherited line and a warning", got, warnings)
	}
}

func TestAPersonsRecordingKeepsItsCaptionUntilNewWordsAreAccepted(t *testing.T) {
	dir := folder(t, contents{"clips/killer.wake.wav": tone, "clips/thief.wake.wav": tone})
	for _, step := range []struct {
		words  string
		accept bool
		want   string
	}{{"Up you get.", false, "Up you get. 0"}, {"Up, you get!", false, "Up, you get! 0"}, {"Rise.", false, "Up you get. 1"}, {"Rise.", true, "Rise. 0"}} {
		testkit.WriteFiles(t, dir, contents{"pack.yaml": "lines:\n  thief.wake: The same file.\n  killer.wake: " + step.words})
		testkit.Check(t, NoteWords(dir, step.accept))
		p, warnings, err := ready(dir, false)
		testkit.Check(t, err)
		if got := fmt.Sprint(testkit.Must(p.Takes("killer.wake"))[0].Text, " ", len(warnings)); got != step.want {
			t.Errorf("%+v: got %q, with %q", step, got, warnings)
		}
	}
}

func TestRewordingABuiltInLineBreaksNoPack(t *testing.T) {
	dir := folder(t, contents{})
	p := testkit.Must(OpenFolder(dir))
	old := Take{Line: "killer.wake", Number: 1, Words: "What an earlier release said.", State: Inherited}
	testkit.Check(t, p.Store(old, []byte(tone), ".wav", "piper x 1"))
	p, _, err := ready(dir, false)
	testkit.Check(t, err)
	if got := testkit.Must(p.Takes("killer.wake")); len(got) != 1 || got[0].Text != old.Words {
		t.Errorf("got %+v", got)
	}
}

func TestALineThatAPackLacksFallsBackWithAWarning(t *testing.T) {
	_, warnings, err := ready(folder(t, contents{"pack.yaml": "language: fr", "clips/dusk.out.wav": tone}), false)
	if testkit.Check(t, err); len(warnings) != 1 || !strings.Contains(warnings[0], "in another language (en): dusk.check") {
		t.Errorf("got %q", warnings)
	}
}

func TestAReadyPackNoLongerNeedsItsFiles(t *testing.T) {
	dir := folder(t, contents{"clips/dusk.out.wav": tone})
	store(t, dir, "dusk.skull", "piper x 1")
	p, _, err := ready(dir, false)
	testkit.Check(t, err)
	testkit.Check(t, os.RemoveAll(dir))
	for _, id := range []string{"dusk.out", "dusk.skull"} {
		if c, err := p.Clip(narrator.Cue{Kind: narrator.Say, ID: id, Take: 1}); len(c) != audio.Rate {
			t.Errorf("%s: %d samples, %v", id, len(c), err)
		}
	}
}

func TestCheckReportsEverythingAtOnce(t *testing.T) {
	dir := folder(t, contents{
		"pack.yaml":             "langauge: en\nlines:\n  dusk.out: New words.\n  killer.wkae: A typo.\n  dusk.skull: You are #1\nroles: {witch: Witch}",
		"script.yaml":           "scenes: {night: [{say: nothing}]}",
		"clips/killer.wake.wav": tone, "clips/killer_wake.mp3": tone, "clips/theif.wake.wav": tone,
		"clips/thief.call.wav":  string(testkit.Tone(300, 1, 0).WAV()),
		"clips/lawyer.call.wav": string(testkit.Tone(300, 1, 3).WAV()),
		"clips/killer.call.wav": tone[:9000],
		"clip/dusk.sleep.wav":   tone,
		"clips/dusk.again.wav":  string(testkit.Tone(300, 1, 0.003).WAV()),
		"ambience/hum.wav":      string(testkit.Tone(80, 2, 0.2).WAV()),
	})
	testkit.Refused(t, fmt.Errorf("%+v", testkit.Must(Check(dir))),
		`unknown key "langauge"`, "dusk.out has new words and its recording is missing", `"#1" is read as a comment`, "witch needs a side",
		`unknown line id "nothing"`, "are both recordings of killer.wake", `theif.wake.wav is unused`, "thief.call.wav: the recording is silent",
		"lawyer.call.wav is clipped", "killer.call.wav is unreadable: the file is cut short", "hum is at times too dull", "in another voice",
		"clip/dusk.sleep.wav is unused", "dusk.again.wav is nearly silent")

	dir = folder(t, contents{"script.yaml": "scenes: {night: [{say: dusk.sleep, if: {players: 4-8}}]}"})
	testkit.Refused(t, fmt.Errorf("%+v", testkit.Must(Check(dir))), "with 9 players", "nothing to say")
}

func TestNothingLeavesThePackOrPassesItsLimits(t *testing.T) {
	testkit.Home(t)
	linked := folder(t, contents{"clips/a.txt": ""})
	outside := filepath.Join(folder(t, contents{"secret.wav": tone}), "secret.wav")
	testkit.Check(t, os.Symlink(outside, filepath.Join(linked, "clips", "killer.wake.wav")))
	with := func(name string, edit func(*zip.FileHeader)) string {
		return zipFile(t, zipped(contents{"pack.yaml": "", name: "x"}, edit))
	}
	for path, want := range map[string]string{
		linked:                     "leads outside the pack",
		with("../evil", nil):       "leads outside the pack",
		with(`clips\..\..\x`, nil): "leads outside the pack",
		with("/etc/evil", nil):     "leads outside the pack",
		with(`C:\evil`, nil):       "leads outside the pack",
		with("a", func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }):       "is a link",
		with("a", func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 40 }):  "too large",
		with(strings.Repeat("a/", 12)+"b", nil):                                "folders deep",
		zipFile(t, []byte("not a zip")):                                        "this is neither",
		zipFile(t, zipped(contents{"readme": ""}, nil)):                        "no pack.yaml",
		folder(t, contents{"pack.yml": ""}):                                    "keep one",
		folder(t, contents{"pack.yaml": "format: 2"}):                          "newer",
		folder(t, contents{"pack.yaml": "extends: ../other"}):                  "unknown built-in pack",
		folder(t, contents{"pack.yaml": "lines: {../../x: Hello}"}):            "a line's id is made of",
		folder(t, contents{"pack.yaml": "voice: {engine: piper, name: ../x}"}): "expected a voice's name",
		folder(t, contents{"pack.yaml": "name: Butler"}):                       "cannot be installed under the name",
		folder(t, contents{"clips/killer.wake.wav": tone[:99]}):                "cut short",
	} {
		_, err := Install(path)
		testkit.Refused(t, err, want)
	}
	if left, _ := os.ReadDir(files.Packs()); len(left) > 0 {
		t.Errorf("failed installs left %v", left)
	}
}

// The folder must open in every later release.
func TestAPackOfFormat1(t *testing.T) {
	p, warnings, err := ready("testdata/format1", false)
	testkit.Check(t, err)
	role, _ := p.Roles.Get("medium")
	got := fmt.Sprint(warnings, testkit.Must(p.Takes("medium.wake"))[0].Text, " ", role.Side, " ", role.Banished)
	if want := "[]Medium, wake. guests last-pick"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzManifest(f *testing.F) {
	f.Add("name: A\nroles: {killer: K, witch: {side: guests}}\nlines: {a.b: [One, Two]}\nvoice: {engine: piper, speed: '1,1'}", "clips/a_b.2.wav")
	f.Add("lines: &a {x: *a}", "effects/bell.wav")
	f.Fuzz(func(t *testing.T, manifest, clip string) {
		src, err := newSource(fstest.MapFS{"pack.yaml": {Data: []byte(manifest)}, "clips/" + filepath.Base(clip) + "x": {}}, "")
		if err != nil {
			return
		}
		if p, err := load("fuzz", src, false); err == nil && p.faults == nil {
			for _, take := range p.AllTakes() {
				if !filepath.IsLocal(take.Name()) || take.Words == "" || strings.ContainsRune(take.Words, '\x1b') {
					t.Errorf("accepted %+v", take)
				}
			}
		}
	})
}

func FuzzZip(f *testing.F) {
	f.Add(zipped(contents{"a/pack.yaml": "name: A", `a\clips\dusk.out.wav`: tone[:100]}, nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		if src, err := openZip(data); err == nil && slices.ContainsFunc(src.paths, func(p string) bool { return !fs.ValidPath(p) }) {
			t.Errorf("accepted %q", src.paths)
		}
	})
}
