package pack_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/sounds"
)

func TestEachBookHasItsList(t *testing.T) { checkBooks(t, 50) }

// checkBooks listens to one name in so many.
func checkBooks(t *testing.T, every int) {
	least := map[string]int{"en": 1250, "es": 500}
	for _, name := range fixture.Packs.Names() {
		p := testkit.Must(fixture.Packs.Open(name))
		var entries []pack.BookEntry
		testkit.Check(
			t,
			json.Unmarshal(testkit.Must(fs.ReadFile(sounds.Packs, path.Join(name, pack.BookIndex))), &entries),
		)
		var listed []string
		for line := range strings.Lines(string(testkit.Must(os.ReadFile("../../sounds/names/" + p.Language + ".txt")))) {
			if spellings, _, isName := strings.Cut(line, "\t"); isName {
				listed = append(listed, strings.Fields(spellings)...)
			}
		}
		if !slices.Equal(listed, p.Spellings()) || len(entries) < least[p.Language] {
			t.Errorf("%s has %d sounds, or differs from its list: run sounds/names/voice.sh", name, len(entries))
		}
		for i, entry := range entries {
			for _, spelling := range entry.Spellings {
				found, _ := p.FindName(spelling)
				if int(found.Length) != entry.Samples || !found.IsSure && spelling != "Micheal" {
					t.Errorf("%s has two sounds for %s", name, spelling)
				}
			}
			if i%every > 0 {
				continue
			}
			found, _ := p.FindName(entry.Spellings[0])
			clip := testkit.Must(p.NameSamples(audio.Full, found.Key))
			length := found.Length.Duration()
			level := clip.Loudness() - audio.VoiceLoudness
			if len(clip) != int(found.Length) || length < 200*time.Millisecond || length > 2*time.Second ||
				level*level > 9 {
				t.Errorf("%s's %s lasts %v, and is %.1f LU off", name, found.Key, length, level)
			}
		}
	}
}

func TestARemarkIsShort(t *testing.T) {
	for _, name := range fixture.Packs.Names() {
		p := testkit.Must(fixture.Packs.Open(name))
		for _, line := range testkit.Must(p.Script()).RemarkLines() {
			takes := testkit.Must(p.Takes(line))
			if takes == nil {
				t.Errorf("%s lacks %s", name, line)
			}
			for _, take := range takes {
				if take.Length.Duration() > 5*time.Second {
					t.Errorf("%s takes %v over %q", name, take.Length.Duration(), take.Text)
				}
			}
		}
	}
}
