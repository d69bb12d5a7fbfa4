package backup_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"deceivers/internal/evening/names"
	"deceivers/internal/evening/settings"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
}

func TestGamesAreBroughtBackWithNoDuplicatesAndNothingLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		phone := newHome()
		testkit.Must(phone.play("", "night"))
		second := testkit.Must(phone.play("", "night;murder A"))
		early := phone.zip()
		cleared := newHome()
		expect(t, cleared.told(early), "Brought back: 2 evenings.")
		expect(t, cleared.told(early), "Here already: 2 evenings.")

		testkit.Must(phone.play(second, "banish B"))
		expect(t, phone.told(early), "Here already: 2 evenings.")
		expect(t, cleared.told(phone.zip()), "Brought up to date: 1 evening. Here already: 1 evening.")

		// Each plays on in its own way, so both are kept, once.
		testkit.Must(phone.play(second, "reveal B killer"))
		testkit.Must(cleared.play(second, "reveal B guest"))
		expect(t, cleared.told(phone.zip()), "Brought back: 1 evening. Here already: 1 evening.")
		expect(t, cleared.told(phone.zip()), "Here already: 2 evenings.")
		expect(t, len(cleared.Games.Paths()), "3")

		open := testkit.Must(cleared.Games.Open(cleared.Games.Paths()[0], nil))
		defer open.Close()
		testkit.Must(phone.play(second, "rematch"))
		testkit.Refused(t, testkit.Must(cleared.restore(phone.zip())).Faults[0], "go back to the lobby")
	})
}

func TestAnEveningThatComesFromABackupAndFromTheBinIsOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		phone := newHome()
		path := testkit.Must(phone.play("", "night"))
		early := phone.zip()
		testkit.Must(phone.play(path, "murder A"))
		binned := testkit.Must(phone.Games.Delete(path, "Friday"))
		testkit.Must(phone.restore(early))
		testkit.Check(t, phone.Games.BringBack(binned))
		expect(t, phone.Games.Paths(), "["+path+"]")
		expect(t, testkit.Must(phone.Games.Read(path)).Public().Phase, "day")
	})
}

func TestOnlyOlderWorkIsReplaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		phone, laptop := newHome(), newHome()
		testkit.Must(phone.Drafts.Put("aunt", folderSaying("first")))
		testkit.Must(phone.record("Xiomara", "first"))
		first := phone.zip()
		testkit.Must(phone.Drafts.Put("aunt", folderSaying("second")))
		testkit.Must(phone.record("Xiomara", "second"))
		second := phone.zip()

		// The laptop's files are now the newest, and its work is the oldest.
		const both = "1 taught name and the draft “Aunt”."
		expect(t, laptop.told(first), "Brought back: "+both)
		expect(t, phone.told(laptop.zip()), "Changed here, and left so: "+both)
		expect(t, textOf(phone.Drafts, "aunt"), "second")

		expect(t, laptop.told(second), "Brought up to date: "+both+
			" The bin keeps the recording “xiomara” for 30 days. The bin keeps the draft “Aunt” for 30 days.")
		expect(t, laptop.told(second), "Here already: "+both)
		expect(t, laptop.told(first), "Changed here, and left so: "+both)
		expect(t, textOf(laptop.Drafts, "aunt"), "second")

		testkit.Must(laptop.Names.Set("Xiomara", names.Wish{Silent: true}))
		testkit.Must(phone.restore(laptop.zip()))
		expect(t, testkit.Must(phone.Names.Wishes()).Of("Xiomara").Silent, "true")
	})
}

func TestASettingThatWasChosenHereStaysAndSheetsAreNotMixed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		phone, laptop := newHome(), newHome()
		testkit.Check(t, phone.Config.Remember(fixture.Typed{
			settings.Pace:       "slow",
			settings.Timer:      "2min",
			settings.LawyerSide: "guests",
			settings.Sound:      "browser",
			settings.Pack:       "gone",
		}.Choices()))
		testkit.Check(t, laptop.Config.Remember(fixture.Typed{
			settings.Pace:  "normal",
			settings.Turns: "killer=skull",
		}.Choices()))
		report := testkit.Must(laptop.restore(phone.zip()))
		expect(t, report.Lines(), "[Brought back: 1 setting. Changed here, and left so: 2 settings.]")
		testkit.Refused(t, report.Faults[0], "choice of narrator was not taken")
		now := testkit.Must(laptop.Config.Load())
		expect(t, now.Names(), "[pace timer turns]")
		expect(t, now.Settings().Pace, "normal")
	})
}

// declaring is a zip whose one file says that it has some size.
func declaring(name string, size uint64) []byte {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	testkit.Must(w.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size}))
	w.Close()
	return zipped.Bytes()
}

func TestAZipThatIsNoBackupIsRefusedByItsFault(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		whole := newHome().zip()
		for want, data := range map[string][]byte{
			"damaged":      whole[:len(whole)/2],
			"not a backup": zipOf(fstest.MapFS{"pack.yaml": {}}),
			"256 MiB":      declaring("a.jsonl", 257<<20),
			"8192 MiB":     declaring("a.wav", 9<<30),
			"is newer":     zipOf(fstest.MapFS{"backup.json": {Data: []byte(`{"format":2,"changed":[]}`)}}),
		} {
			_, err := newHome().restore(data)
			testkit.Refused(t, err, want)
		}
	})
}

func TestWhatIsDamagedIsNamedAndTheRestComes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		phone := newHome()
		for range 3 {
			testkit.Must(phone.play("", "night;murder A;banish B;reveal B guest"))
		}
		testkit.Must(phone.record("Xiomara", "sound"))
		testkit.Must(phone.Narrators.Put("gran", folderSaying("gran")))
		testkit.Must(phone.Drafts.Put("large", folderSaying(strings.Repeat("a", 1<<20))))

		// As a computer zips it again, after some mishaps.
		again := fstest.MapFS{"__MACOSX/all/games/._a.jsonl": {}, "all/packs/../../x/pack.yaml": {}}
		var games [][]byte
		for name, file := range unzip(phone.zip()) {
			if strings.HasSuffix(name, ".jsonl") {
				games = append(games, file.Data)
			} else if name != "names/sound.wav" {
				again["all/"+name] = file
			}
		}
		again["all/games/a.jsonl"] = &fstest.MapFile{Data: bytes.ReplaceAll(games[0], []byte("\n"), []byte("\r\n"))}
		again["all/games/b.jsonl"] = &fstest.MapFile{Data: bytes.Replace(games[1], []byte("A"), []byte("Z"), 1)}
		again["all/games/c.jsonl"] = &fstest.MapFile{Data: games[2][:len(games[2])-20]}

		cleared := newHome()
		report := testkit.Must(cleared.restore(zipOf(again)))
		expect(t, report.Lines(), "[Brought back: 1 evening and the narrator “Gran”.]")
		faults := []string{"b.jsonl is damaged", "c.jsonl is cut short", "sound.wav is missing", "“Large” was not"}
		expect(t, len(report.Faults), fmt.Sprint(len(faults)))
		for i, fault := range report.Faults {
			testkit.Refused(t, fault, faults[i])
		}
		expect(t, len(cleared.Games.Paths()), "2")
		expect(t, store.Exists(cleared.Store, "home/x") || store.Exists(cleared.Store, "x"), "false")

		// The whole game then takes the place of its half.
		testkit.Must(cleared.restore(phone.zip()))
		expect(t, len(cleared.Games.Paths()), "3")
	})
}
