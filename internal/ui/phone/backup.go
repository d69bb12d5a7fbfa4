package phone

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"slices"
	"time"

	"deceivers/internal/evening/backup"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/store"
)

const (
	// backedUpFile is written whenever a backup has been saved.
	backedUpFile = "backed-up"
	// largestDraft leaves room for a long recording beside a pack.
	largestDraft = 128 << 20
)

// device has the games and the settings as they are played, even if the storage has refused them.
func (a *App) device() backup.Device {
	d := a.home.Device()
	d.Narrators = addedShelf{a.packs}
	d.Drafts = backup.Folders{Bin: a.bin, Kind: store.Draft, Path: DraftsFolder}
	d.Restored = "restored.json"
	d.Largest = largestDraft
	return d
}

// Backup writes all that the phone keeps, and returns a name for the file.
func (a *App) Backup(w io.Writer) (name string, _ News, _ error) {
	saved, err := a.device().Write(w)
	news := a.news(nil, saved.Told())
	news.Faults = a.explain(saved.LeftOut)
	return "deceivers-backup-" + time.Now().Format(time.DateOnly) + ".zip", news, err
}

// NoteBackup is for once the person has the file.
func (a *App) NoteBackup() {
	_ = a.files.Write(backedUpFile, 0o600, nil) // the fallback never refuses
}

func (a *App) lastBackup() time.Time {
	info, _ := a.files.Stat(backedUpFile) // there is none before the first
	return info.Modified
}

// Restore merges a backup into the phone. The file of one game is resumed too.
func (a *App) Restore(name string, file io.ReaderAt, size int64) (News, error) {
	if !backup.IsZip(file) {
		return a.openGame(name, file, size)
	}
	report, err := a.device().Restore(file, size)
	if err != nil {
		return News{}, err
	}
	a.Host.Reread()
	news := a.news(report.Replaced, report.Lines()...)
	news.Faults = a.explain(report.Faults)
	return news, nil
}

// openGame has nothing to tell, unless the file is cut short.
func (a *App) openGame(name string, file io.ReaderAt, size int64) (News, error) {
	report, path, err := a.device().RestoreGame(name, file, size)
	if err == nil && path != a.Host.Snapshot().File() {
		err = a.Host.Open(path)
	}
	return News{Faults: a.explain(report.Faults)}, err
}

// addedShelf has the packs that were added to the phone, each of which is stored as a zip.
type addedShelf struct{ packs packs }

func (s addedShelf) Names() []string { return slices.Sorted(maps.Keys(s.packs.added())) }

func (s addedShelf) Open(name string) (backup.Folder, error) {
	files, err := s.packs.Files(name)
	if err != nil {
		return backup.Folder{}, err
	}
	info, err := s.packs.store.Stat(zipOf(name))
	return backup.Folder{Files: files.All(), Read: files.Read, Changed: info.Modified}, err
}

func (s addedShelf) Put(name string, f backup.Folder) (store.Binned, error) {
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, file := range f.Files {
		data, err := f.Read(file)
		if err != nil {
			return store.Binned{}, err
		}
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file, Method: zip.Store})
		if err != nil {
			return store.Binned{}, err
		}
		_, _ = w.Write(data) // a buffer takes anything
		if err := pack.Phone.Admit(int64(zipped.Len())); err != nil {
			return store.Binned{}, err
		}
	}
	_ = archive.Close() // likewise
	added, err := s.packs.read(name, zipped.Bytes())
	if err != nil {
		return store.Binned{}, err
	}
	return s.packs.keep(name, added.Manifest, "", zipped.Bytes())
}

// shortOfRoom says what the bin could give up. Only a person empties it.
func (a *App) shortOfRoom() phrase.Phrase {
	things, _ := a.bin.List() // storage that cannot be read has nothing to give up
	if len(things) == 0 {
		return phrase.Phrase{}
	}
	return phrase.New("The bin, in the settings, has %s. Empty it to make room.", store.Amount(things))
}

// ExpireBin waits until the first taps have been answered.
func (a *App) ExpireBin() {
	const firstTaps = 2 * time.Second
	time.Sleep(firstTaps)
	a.bin.Expire()
}
