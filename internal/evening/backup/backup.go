// Package backup writes all that a device keeps as one zip, and merges such a zip
// into any device. A phone and a computer write and read the same file.
package backup

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/journal"
	"deceivers/internal/evening/names"
	"deceivers/internal/evening/people"
	"deceivers/internal/evening/settings"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// A Device is the places where a computer or a phone keeps things.
type Device struct {
	Store     store.Store
	Games     game.Saves
	Names     names.Folder
	Config    settings.Config
	Narrators Shelf // the installed ones
	Drafts    Shelf

	// Locate fails for a narrator that a table here could not choose.
	Locate func(narrator string) (string, error)
	// Restored is the file that notes how old the work is that backups have brought.
	Restored string
	// Largest is the limit of one narrator or draft, in bytes.
	Largest int64
}

// What a backup's files and folders are called.
const (
	indexFile     = "backup.json"
	gamesFolder   = "games"
	gameExtension = ".jsonl"
	namesFolder   = "names"
	configFile    = "config.yaml"
	packsFolder   = "packs"
	draftsFolder  = "drafts"
)

const format = 1

// An index makes a zip a backup.
type index struct {
	Kind   string `json:"deceivers"`
	Format int    `json:"format"`
	// Changed has the time of each narrator's and draft's last change, by its folder in the zip.
	Changed map[string]time.Time `json:"changed"`
}

// Saved says what went into a backup.
type Saved struct {
	Things
	LeftOut []error // of what could not be read
}

// A writer fills one zip. After its first error it writes no more.
type writer struct {
	Device
	zip   *zip.Writer
	err   error
	index index
	saved Saved
}

// Write saves everything but the bin. What cannot be read does not keep the rest from being saved.
func (d Device) Write(to io.Writer) (Saved, error) {
	w := &writer{
		Device: d,
		zip:    zip.NewWriter(to),
		index:  index{Kind: "backup", Format: format, Changed: map[string]time.Time{}},
	}
	w.games()
	w.people()
	w.names()
	w.settings()
	w.saved.Narrators = w.shelf(d.Narrators, packsFolder)
	w.saved.Drafts = w.shelf(d.Drafts, draftsFolder)
	w.addJSON(indexFile, w.index)
	return w.saved, errors.Join(w.err, w.zip.Close())
}

func (w *writer) add(name string, data []byte) {
	if w.err != nil {
		return
	}
	header := &zip.FileHeader{Name: name, Method: zip.Store, Modified: time.Now()}
	if slices.Contains([]string{gameExtension, ".json", ".yaml"}, path.Ext(name)) { // sound would take long, for little
		header.Method = zip.Deflate
	}
	var file io.Writer
	file, w.err = w.zip.CreateHeader(header)
	if w.err == nil {
		_, w.err = file.Write(data)
	}
}

func (w *writer) addJSON(name string, value any) {
	data, _ := json.MarshalIndent(value, "", " ") // it is only our own plain types
	w.add(name, data)
}

// isLeftOut notes an error in reading.
func (w *writer) isLeftOut(err error) bool {
	if err != nil {
		w.saved.LeftOut = append(w.saved.LeftOut, problem.Wrapf("this is not in the backup: %w", err))
	}
	return err != nil
}

func (w *writer) games() {
	taken := map[string]bool{}
	for _, file := range slices.Backward(w.Games.Paths()) {
		data, err := w.Store.Read(file, journal.MaxBytes)
		if w.isLeftOut(err) {
			continue
		}
		// A game that is kept in another folder may be called anything.
		stem := strings.TrimLeft(strings.TrimSuffix(filepath.Base(file), gameExtension), ".")
		for stem == "" || taken[strings.ToLower(stem)] {
			stem += "-" + strconv.Itoa(len(taken))
		}
		taken[strings.ToLower(stem)] = true
		w.add(path.Join(gamesFolder, stem+gameExtension), data)
		w.saved.Evenings++
	}
}

func (w *writer) people() {
	if list, err := w.Names.People().Read(); !w.isLeftOut(err) && !list.IsZero() {
		w.add(path.Join(namesFolder, people.FileName), list.Text())
		w.saved.People = true
	}
}

func (w *writer) names() {
	wishes, err := w.Names.Wishes()
	if w.isLeftOut(err) {
		return
	}
	for player, wish := range wishes {
		if wish.Recording == "" {
			continue
		}
		sound, err := w.Names.Sound(wish)
		if errors.Is(err, fs.ErrNotExist) || w.isLeftOut(err) {
			delete(wishes, player)
			continue
		}
		w.add(path.Join(namesFolder, wish.File()), sound)
	}
	w.add(path.Join(namesFolder, names.IndexFile), wishes.Index())
	w.saved.Names = len(wishes)
}

func (w *writer) settings() {
	chosen, err := w.Config.Load()
	if w.isLeftOut(err) {
		return
	}
	chosen = chosen.Portable()
	data, err := settings.ConfigText(chosen)
	if !w.isLeftOut(err) {
		w.add(configFile, data)
		w.saved.Settings = len(chosen.Names())
	}
}

// shelf returns the names of those that it has saved.
func (w *writer) shelf(shelf Shelf, inZip string) (saved []string) {
	for _, name := range shelf.Names() {
		folder, err := w.open(shelf, name)
		if w.isLeftOut(err) {
			continue
		}
		for _, file := range folder.Files {
			if data, err := folder.Read(file); !w.isLeftOut(err) {
				w.add(path.Join(inZip, name, file), data)
			}
		}
		w.index.Changed[path.Join(inZip, name)] = folder.Changed
		saved = append(saved, name)
	}
	return saved
}
