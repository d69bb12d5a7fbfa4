package sounds_test

import (
	"go/build"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
	"deceivers/rules"
	"deceivers/sounds"
)

func firstNight(p *sounds.Pack, seed uint64) narrator.Timeline {
	table := testkit.Must(rules.BeforeNight(testkit.Must(p.Roles().PrintedDeck(6)), 1, nil))
	m := narrator.Moment{Scene: "night", Table: table}
	return testkit.Must(testkit.Must(p.Script()).Compile(m, narrator.Style{Seed: seed}, p))
}

func TestAnotherProgramHearsWhatThisOneDoesByDefault(t *testing.T) {
	const opening = 6 * narrator.Rate
	for _, name := range []string{"butler", "mayordomo"} {
		p := testkit.Must(sounds.Open(name))
		night := firstNight(p, 7)
		s := fixture.Stage(fixture.Typed{settings.Pack: name})
		ours := testkit.Must(s.Compile(night.Moment, 7))
		if !slices.Equal(night.Cues, ours.Cues) {
			t.Errorf("%s has other cues", name)
		}
		got := testkit.Downmix(beep.Take(opening, p.Stream(night)))
		want := testkit.Downmix(beep.Take(opening, s.Stream(ours)))
		if got.Peak() < 0.1 || !slices.Equal(got, want) {
			t.Errorf("%s has other samples, with a peak of %.2f", name, got.Peak())
		}
	}
}

func TestAPackThatCannotBePlayedIsRefused(t *testing.T) {
	_, err := sounds.Open("buttler")
	testkit.Refused(t, err, "buttler", "butler")
	files := fstest.MapFS{
		"empty/notes.txt":             {},
		"unknown/pack.yaml":           {Data: []byte("colour: Mine\n")},
		"noise/pack.yaml":             {Data: []byte("name: Mine\n")},
		"noise/clips/thief.sleep.wav": {Data: []byte("not a recording")},
	}
	for folder, cause := range map[string]string{
		"absent":   "pack absent",
		"../above": "pack ../above",
		"empty":    "no pack.yaml",
		"unknown":  "colour",
		"noise":    "thief.sleep.wav",
	} {
		_, err := sounds.OpenFS(files, folder)
		testkit.Refused(t, err, cause)
	}
}

func TestACueOfAnotherVoiceEndsTheStreamWithAnError(t *testing.T) {
	butler := testkit.Must(sounds.Open("butler"))
	for _, cue := range []narrator.Cue{
		{Kind: narrator.Say, ID: "cook.wake", Take: 1},
		{Kind: narrator.Say, ID: "thief.sleep", Take: 99},
		{Kind: narrator.Say, ID: "thief.sleep"},
		{Kind: narrator.Sound, ID: "gong"},
	} {
		cue.Length = narrator.Rate
		stream := butler.Stream(narrator.Timeline{Length: cue.End(), Cues: []narrator.Cue{cue}})
		stream.Stream(make([][2]float64, cue.Length))
		testkit.Refused(t, stream.Err(), cue.ID, "another voice")
	}
}

func TestAPhoneGetsNeitherThePacksNorTheDevice(t *testing.T) {
	phone := build.Default
	phone.GOOS = "js"
	phone.GOARCH = "wasm"
	p := testkit.Must(phone.ImportDir(".", 0))
	if len(p.EmbedPatterns) > 0 || slices.Contains(p.Imports, "deceivers/internal/sound/speaker") {
		t.Errorf("it embeds %q, and imports %q", p.EmbedPatterns, p.Imports)
	}
}

// inManual returns the first block of code in a language.
func inManual(language string) string {
	page := string(testkit.Must(os.ReadFile("../docs/library.md")))
	_, rest, _ := strings.Cut(page, "```"+language+"\n")
	code, _, _ := strings.Cut(rest, "```")
	return code
}

func TestTheManualShowsTheExample(t *testing.T) {
	example := string(testkit.Must(os.ReadFile("example_night_test.go")))
	want := strings.NewReplacer("package sounds_test", "package main", "Example_night", "main").Replace(example)
	if got := inManual("go"); got != want {
		t.Errorf("docs/library.md has\n%s\nwant\n%s", got, want)
	}
}
