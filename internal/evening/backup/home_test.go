package backup_test

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"deceivers/internal/evening/backup"
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/names"
	"deceivers/internal/phrase"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/rules"
)

// A home is a device, with the host's view of it. The tests run on a simulated clock.
type home struct {
	backup.Device
	env host.Environment
}

func homeIn(s store.Store, dir string) home {
	bin := store.Bin{Store: s, Folder: filepath.Join(dir, "bin")}
	env := host.Environment{
		Store:  s,
		Config: filepath.Join(dir, "config.yaml"),
		Games:  filepath.Join(dir, "games"),
		Wishes: filepath.Join(dir, "names"),
		Bin:    bin,
		Packs:  fixture.Packs,
	}
	d := env.Device()
	d.Narrators = backup.Folders{Bin: bin, Kind: store.Pack, Path: filepath.Join(dir, "packs")}
	d.Drafts = backup.Folders{Bin: bin, Kind: store.Draft, Path: filepath.Join(dir, "drafts")}
	d.Restored = filepath.Join(dir, "restored.json")
	d.Largest = 1 << 20
	return home{Device: d, env: env}
}

func newHome() home { return homeIn(&store.Memory{}, "home") }

// play enters commands in an evening, which is a new one if it has no path yet.
func (h home) play(path, commands string) (_ string, err error) {
	time.Sleep(time.Minute)
	if path == "" {
		path, err = h.Games.NewPath()
		if err != nil {
			return "", err
		}
	}
	deck := testkit.Must(rules.PrintedRoles().PrintedDeck(4))
	g, err := h.Games.Open(path, &game.Setup{Names: []string{"A", "B", "C", "D"}, Deck: deck})
	if err != nil {
		return "", err
	}
	defer g.Close()
	for command := range strings.SplitSeq(commands, ";") {
		if _, err := g.Enter(command, game.Context{}); err != nil {
			return "", err
		}
	}
	return path, nil
}

// folderSaying is a narrator or a draft of which every file has the text.
func folderSaying(text string) backup.Folder {
	time.Sleep(time.Minute)
	return backup.Folder{
		Files: []string{".studio/reading.wav", "clips/a.wav", "pack.yaml"},
		Read:  func(string) ([]byte, error) { return []byte(text), nil },
	}
}

func textOf(shelf backup.Shelf, name string) string {
	return string(testkit.Must(testkit.Must(shelf.Open(name)).Read("pack.yaml")))
}

func (h home) record(player, sound string) (store.Binned, error) {
	time.Sleep(time.Minute)
	return h.Names.Keep(player, names.Wish{Recording: sound, Samples: 1, At: time.Now()}, []byte(sound))
}

func (h home) zip() []byte {
	var zipped bytes.Buffer
	if saved := testkit.Must(h.Write(&zipped)); saved.LeftOut != nil {
		panic(saved.LeftOut)
	}
	return zipped.Bytes()
}

func (h home) restore(zipped []byte) (backup.Report, error) {
	time.Sleep(time.Minute)
	return h.Restore(bytes.NewReader(zipped), int64(len(zipped)))
}

// told is all that a restore says.
func (h home) told(zipped []byte) string {
	report := testkit.Must(h.restore(zipped))
	lines := phrase.Strings(report.Lines())
	for _, thing := range report.Replaced {
		lines = append(lines, thing.Told().String())
	}
	for _, err := range report.Faults {
		lines = append(lines, err.Error())
	}
	return strings.Join(lines, " ")
}

func unzip(zipped []byte) fstest.MapFS {
	files := fstest.MapFS{}
	for _, f := range testkit.Must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))).File {
		files[f.Name] = &fstest.MapFile{Data: testkit.Must(io.ReadAll(testkit.Must(f.Open())))}
	}
	return files
}

func zipOf(files fstest.MapFS) []byte {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		testkit.Must(testkit.Must(w.Create(name)).Write(files[name].Data))
	}
	w.Close()
	return zipped.Bytes()
}
