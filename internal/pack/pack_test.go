package pack_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"deceivers/internal/author/edit"
	"deceivers/internal/author/ondisk"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/pack/library"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
	"deceivers/sounds"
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

func zipped(c contents, alter func(*zip.FileHeader)) []byte {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for name, data := range c {
		header := &zip.FileHeader{
			Name:               name,
			UncompressedSize64: uint64(len(data)),
			CompressedSize64:   uint64(len(data)),
		}
		create := archive.CreateHeader
		if alter != nil {
			alter(header)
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

func ready(name string, useInherited bool) (*pack.Pack, []pack.Fault, error) {
	p, err := fixture.Packs.Open(name)
	if err != nil {
		return nil, nil, err
	}
	return check.Ready(p, testkit.Must(p.Script()), useInherited)
}

func faults(name string) []pack.Fault { return check.All(testkit.Must(fixture.Packs.Read(name))) }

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
		if takes := testkit.Must(
			p.Takes("killer.wake"),
		); len(takes) != 1 || takes[0].Length != audio.Rate ||
			warnings != nil {
			t.Errorf("%v: got %+v, with the warnings %q", p.Files.Paths, takes, warnings)
		}
	}
}

func record(t *testing.T, dir, name, voice string) {
	t.Helper()
	p := testkit.Must(ondisk.Folder(fixture.Packs, dir)())
	takes := p.Pack.AllTakes()
	take := takes[slices.IndexFunc(takes, func(t pack.Take) bool { return t.Name() == name })]
	testkit.Check(t, p.Store(take, testkit.Tone(200+float64(len(take.Words)), 1, 0.2).WAV(), ".wav", voice))
}

func TestOldWordsAreNeverHeardUnderANewCaption(t *testing.T) {
	dir := folder(t, contents{"pack.yaml": "lines: {killer.wake: Up you get.}"})
	_, _, err := ready(dir, false)
	testkit.Refused(t, err, "killer.wake has new words", "pack voice")
	record(t, dir, "killer.wake", "espeak-ng en 1")
	_, _, err = ready(dir, false)
	testkit.Check(t, err)

	testkit.WriteFiles(t, dir, contents{"pack.yaml": "lines: {killer.wake: Rise.}"})
	_, _, err = ready(dir, false)
	testkit.Refused(t, err, "killer.wake is stale")
	p, warnings, err := ready(dir, true)
	testkit.Check(t, err)
	if got, want := testkit.Must(
		p.Takes("killer.wake"),
	), testkit.Must(
		p.Base.Takes("killer.wake"),
	); !slices.Equal(got, want) ||
		len(warnings) != 1 {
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
		testkit.WriteFiles(
			t,
			dir,
			contents{"pack.yaml": "lines:\n  thief.wake: The same file.\n  killer.wake: " + step.words},
		)
		testkit.Check(t, edit.NoteWords(ondisk.Folder(fixture.Packs, dir), step.accept))
		p, warnings, err := ready(dir, false)
		testkit.Check(t, err)
		if got := fmt.Sprint(testkit.Must(p.Takes("killer.wake"))[0].Text, " ", len(warnings)); got != step.want {
			t.Errorf("%+v: got %q, with %q", step, got, warnings)
		}
	}
}

func TestRewordingABuiltInLineBreaksNoPack(t *testing.T) {
	dir := folder(t, contents{})
	old := pack.Take{Line: "killer.wake", Number: 1, Words: "What an earlier release said.", State: pack.Inherited}
	testkit.Check(t, testkit.Must(ondisk.Folder(fixture.Packs, dir)()).Store(old, []byte(tone), ".wav", "piper x 1"))
	p, _, err := ready(dir, false)
	testkit.Check(t, err)
	if got := testkit.Must(p.Takes("killer.wake")); len(got) != 1 || got[0].Text != old.Words {
		t.Errorf("got %+v", got)
	}
}

func TestALineThatAPackLacksFallsBackWithAWarning(t *testing.T) {
	_, warnings, err := ready(folder(t, contents{"pack.yaml": "language: fr", "clips/dusk.out.wav": tone}), false)
	testkit.Check(t, err)
	if len(warnings) != 1 || !strings.Contains(warnings[0].Text, "in another language (en): dusk.check") {
		t.Errorf("got %q", warnings)
	}
}

func TestAReadyPackNoLongerNeedsItsFiles(t *testing.T) {
	dir := folder(t, contents{"clips/dusk.out.wav": tone})
	record(t, dir, "dusk.skull", "piper x 1")
	p, _, err := ready(dir, false)
	testkit.Check(t, err)
	testkit.Check(t, os.RemoveAll(dir))
	for _, id := range []string{"dusk.out", "dusk.skull"} {
		if c, err := p.Clip(audio.Full, narrator.Cue{Kind: narrator.Say, ID: id, Take: 1}); len(c) != audio.Rate {
			t.Errorf("%s: %d samples, %v", id, len(c), err)
		}
	}
}

func TestCheckReportsEverythingAtOnce(t *testing.T) {
	dir := folder(t, contents{
		"pack.yaml":             "langauge: en\nlines:\n  dusk.out: New words.\n  killer.wkae: A typo.\n  dusk.skull: You are #1\nroles: {witch: Witch}",
		"script.yaml":           "scenes: {night: [{say: nothing}]}",
		"clips/killer.wake.wav": tone,
		"clips/killer_wake.mp3": tone,
		"clips/theif.wake.wav":  tone,
		"clips/thief.call.wav":  string(testkit.Tone(300, 1, 0).WAV()),
		"clips/lawyer.call.wav": string(testkit.Tone(300, 1, 3).WAV()),
		"clips/killer.call.wav": tone[:9000],
		"clip/dusk.sleep.wav":   tone,
		"clips/dusk.again.wav":  string(testkit.Tone(300, 1, 0.003).WAV()),
		"ambience/hum.wav":      string(testkit.Tone(80, 2, 0.2).WAV()),
	})
	testkit.Refused(
		t,
		fmt.Errorf("%+v", faults(dir)),
		`unknown key "langauge"`,
		"dusk.out has new words and its recording is missing",
		`"#1" is read as a comment`,
		"witch needs a side",
		`unknown line id "nothing"`,
		"are both recordings of killer.wake",
		`theif.wake.wav is unused`,
		"thief.call.wav: the recording is silent",
		"lawyer.call.wav is clipped",
		"killer.call.wav is unreadable: the file is cut short",
		"hum is at times too dull",
		"in another voice",
		"clip/dusk.sleep.wav is unused",
		"dusk.again.wav is nearly silent",
	)

	dir = folder(t, contents{"script.yaml": "scenes: {night: [{say: dusk.sleep, if: {players: 4-8}}]}"})
	testkit.Refused(t, fmt.Errorf("%+v", faults(dir)), "with 9 players", "nothing to say")
}

func TestNothingLeavesThePackOrPassesItsLimits(t *testing.T) {
	packs := library.Library{Reader: fixture.Packs.Reader, Dir: t.TempDir()}
	with := func(name string, alter func(*zip.FileHeader)) string {
		return zipFile(t, zipped(contents{"pack.yaml": "", name: "x"}, alter))
	}
	for path, want := range map[string]string{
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
		folder(t, contents{"pack.yaml": "format: 4"}):                          "newer",
		folder(t, contents{"pack.yaml": "extends: ../other"}):                  "unknown built-in pack",
		folder(t, contents{"pack.yaml": "lines: {../../x: Hello}"}):            "a line's id is made of",
		folder(t, contents{"pack.yaml": "voice: {engine: piper, name: ../x}"}): "expected a voice's name",
		folder(t, contents{"pack.yaml": "name: Butler"}):                       "cannot be installed under the name",
		folder(t, contents{"clips/killer.wake.wav": tone[:99]}):                "cut short",
	} {
		_, err := install(t, packs, path)
		testkit.Refused(t, err, want)
	}
	if left, _ := os.ReadDir(packs.Dir); len(left) > 0 {
		t.Errorf("failed installs left %v", left)
	}
}

func TestALinkOutOfAFolderIsRefused(t *testing.T) {
	testkit.NotOnWindows(t, "makes a link with no special right")
	linked := folder(t, contents{"clips/a.txt": ""})
	outside := filepath.Join(folder(t, contents{"secret.wav": tone}), "secret.wav")
	testkit.Check(t, os.Symlink(outside, filepath.Join(linked, "clips", "killer.wake.wav")))
	_, err := install(t, library.Library{Reader: fixture.Packs.Reader, Dir: t.TempDir()}, linked)
	testkit.Refused(t, err, "leads outside the pack")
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
	f.Add(
		"name: A\nroles: {killer: K, witch: {side: guests}}\nlines: {a.b: [One, Two]}\nvoice: {engine: piper, speed: '1,1'}",
		"clips/a_b.2.wav",
	)
	f.Add("lines: {../../x: Hello}", "a.wav")
	f.Add(`lines: {a: "\e[2J"}`, "a.wav")
	f.Add("lines: &a {x: *a}", "effects/bell.wav")
	f.Fuzz(func(t *testing.T, manifest, clip string) {
		files, err := pack.Computer.List(
			fstest.MapFS{"pack.yaml": {Data: []byte(manifest)}, "clips/" + filepath.Base(clip) + "x": {}},
		)
		if err != nil {
			return
		}
		p, err := fixture.Packs.Reader.Read("fuzz", files)
		if err == nil {
			p, err = p.Legible()
		}
		if err == nil {
			for _, take := range p.AllTakes() {
				if !filepath.IsLocal(take.Name()) || take.Words == "" || strings.ContainsRune(take.Words, '\x1b') {
					t.Errorf("accepted %+v", take)
				}
			}
		}
	})
}

// The oracle reads the archive again for itself: what Unzip lists is safe however it was bent.
func FuzzZip(f *testing.F) {
	limits := pack.Limits{FileBytes: 1 << 10, PackBytes: 1 << 12}
	testkit.Must(limits.Unzip(zipped(contents{"pack.yaml": ""}, nil))) // refusing everything would pass the rest
	for _, name := range []string{`a\clips\dusk.out.wav`, "../evil", `a\..\..\evil`, "/etc/evil", `C:\evil`} {
		f.Add(zipped(contents{"a/pack.yaml": "name: A", "pack.yaml": "", name: tone[:100]}, nil))
	}
	f.Add(zipped(contents{"pack.yaml": "", ".link": ""}, func(h *zip.FileHeader) {
		if h.Name == ".link" { // hidden, so that the walk over the files does not refuse it first
			h.SetMode(fs.ModeSymlink)
		}
	}))
	f.Add(zipped(contents{"pack.yaml": strings.Repeat(" ", 2<<10)}, nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		files, err := limits.Unzip(data)
		if err != nil {
			return
		}
		archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		for _, entry := range archive.File {
			if escapes.MatchString(entry.Name) || entry.Mode()&fs.ModeSymlink != 0 {
				t.Errorf("accepted %q, of mode %v", entry.Name, entry.Mode())
			}
		}
		for _, name := range files.Paths {
			if data, _ := files.Read(name); int64(len(data)) > limits.FileBytes {
				t.Errorf("read %d bytes of %q", len(data), name)
			}
		}
	})
}

var escapes = regexp.MustCompile(`^[/\\]|^[A-Za-z]:|(^|[/\\])\.\.($|[/\\])`)

func TestNamesInAZipFromWindows(t *testing.T) {
	files := testkit.Must(
		pack.Computer.Unzip(
			zipped(contents{"pack.yaml": "", "effects/trueno-\xa4.wav": tone, "effects/trueno-\x82.wav": tone}, nil),
		),
	)
	if got := fmt.Sprint(files.Recordings("effects")); got != "[effects/trueno-é.wav effects/trueno-ñ.wav]" {
		t.Errorf("got %s", got)
	}
}

type watched struct {
	fs.FS
	read *[]string
}

func (w watched) Open(name string) (fs.File, error) {
	*w.read = append(*w.read, name)
	return w.FS.Open(name)
}

func TestReadyingABuiltInPackReadsNoClip(t *testing.T) {
	var read []string
	p := testkit.Must(pack.Reader{BuiltIn: watched{sounds.Packs, &read}, Limits: pack.Computer}.Open("widow"))
	_, _, err := check.Ready(p, testkit.Must(p.Script()), false)
	testkit.Check(t, err)
	if !slices.Contains(read, "widow/pack.yaml") || strings.Contains(strings.Join(read, " "), ".ogg") {
		t.Errorf("it read %q", read)
	}
}

func TestReadyingAPackLeavesItAsItWas(t *testing.T) {
	p := testkit.Must(fixture.Packs.Open(folder(t, contents{"pack.yaml": "lines: {dusk.out: New.}"})))
	mended, _, err := check.Ready(p, testkit.Must(p.Script()), true)
	testkit.Check(t, err)
	testkit.Must(mended.Takes("dusk.out"))
	_, err = p.Takes("dusk.out")
	testkit.Refused(t, err, "recording is missing")
}

func TestEveryFaultHasAnExampleAndAPlace(t *testing.T) {
	testkit.TooHeavyToRace(t)
	const reworded = "lines: {dusk.out: New.}"
	ledger := func(voice string) string {
		return fmt.Sprintf(
			`{"recordings": [{"take": "dusk.out", "words": "Old.", "voice": %q, "sha256": %q}]}`,
			voice,
			pack.Checksum([]byte(tone)),
		)
	}
	nine := contents{}
	for i := range 9 {
		nine[fmt.Sprint("ambience/", i, ".wav")] = tone
	}
	examples := map[pack.Kind]struct {
		files contents
		place string // the line, the file and the rows
	}{
		pack.BadManifest: {contents{"pack.yaml": "name: A\nlangauge: en"}, "[2]"},
		pack.BadScript:   {contents{"script.yaml": "scenes:\n  night:\n    - say: nothing"}, "[3]"},
		pack.BadScene: {
			contents{"script.yaml": "scenes: {murder: [" + strings.Repeat("{pause: 2min, if: {night: 7}},", 16) + "]}"},
			"[]",
		},
		pack.MissingClip: {contents{"pack.yaml": reworded}, "dusk.out  []"},
		pack.StaleClip: {
			contents{"pack.yaml": reworded, "clips/dusk.out.wav": tone, pack.LedgerName: ledger("piper x 1")},
			"dusk.out clips/dusk.out.wav []",
		},
		pack.OutdatedClip: {
			contents{"pack.yaml": reworded, "clips/dusk.out.wav": tone, pack.LedgerName: ledger("")},
			"dusk.out clips/dusk.out.wav []",
		},
		pack.SpareClip: {
			contents{"clips/dusk.out.wav": tone, pack.LedgerName: ledger("piper x 1")},
			"clips/dusk.out.wav []",
		},
		pack.RivalClips: {
			contents{"clips/dusk.out.mp3": tone, "clips/dusk.out.wav": tone},
			"dusk.out clips/dusk.out.wav []",
		},
		pack.Unreadable:       {contents{"effects/door.wav": tone[:99]}, "effects/door.wav []"},
		pack.TooMuchSound:     {contents{"effects/a.wav": tone, "effects/b.wav": tone, "effects/c.wav": tone}, "[]"},
		pack.TooManyAmbiences: {nine, "[]"},
		pack.UnusedFile:       {contents{"clips/theif.wake.wav": tone}, "clips/theif.wake.wav []"},
		pack.Clipped: {
			contents{"clips/dusk.out.wav": string(testkit.Tone(300, 1, 3).WAV())},
			"dusk.out clips/dusk.out.wav []",
		},
		pack.NearlySilent: {
			contents{"clips/dusk.out.wav": string(testkit.Tone(300, 1, 0.003).WAV())},
			"dusk.out clips/dusk.out.wav []",
		},
		pack.DullAmbience: {
			contents{"ambience/hum.wav": string(testkit.Tone(80, 2, 0.2).WAV())},
			"ambience/hum.wav []",
		},
		pack.UnsaidLine:   {contents{"pack.yaml": "lines: {spare: Never.}", "clips/spare.wav": tone}, "spare  []"},
		pack.FallsBack:    {contents{"pack.yaml": "language: fr"}, "[]"},
		pack.RelatedLines: {contents{"pack.yaml": "lines: {lawyer.wake: New.}"}, "lawyer.wake  []"},
		pack.OddLength:    {contents{"clips/story.welcome.wav": tone}, "story.welcome clips/story.welcome.wav []"},
		pack.TwinRoles:    {contents{"pack.yaml": "roles: {killer: Thief}"}, "[]"},
		pack.UnplayedTurn: {contents{"script.yaml": "scenes: {turns: [{play: killer}]}"}, "[]"},
		pack.UnreadOption: {
			contents{"script.yaml": "options: {moon: {values: [full, new]}}\nscenes: {house-roles: []}"},
			"[]",
		},
	}
	small := fixture.Packs
	small.Reader.Limits.Sound = 2500 * time.Millisecond
	for _, code := range pack.Kinds() {
		example, found := examples[code]
		if !found {
			t.Fatalf("%s has no example", code)
		}
		all := check.All(testkit.Must(small.Read(folder(t, example.files))))
		i := slices.IndexFunc(all, func(f pack.Fault) bool { return f.Kind == code })
		if i < 0 {
			t.Fatalf("%s: got %+v", code, all)
		}
		var rows []int
		for _, mistake := range all[i].Mistakes {
			rows = append(rows, mistake.Line)
		}
		if got := strings.TrimSpace(fmt.Sprintln(all[i].Line, all[i].File, rows)); got != example.place {
			t.Errorf("%s is at %q, want %q", code, got, example.place)
		}
	}
}
