package backup

import (
	"io"
	"maps"
	"path"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/journal"
	"deceivers/internal/evening/names"
	"deceivers/internal/evening/people"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// A restorer merges one archive into a device.
type restorer struct {
	Device
	archive
	report Report
}

// Restore merges a backup into the device. It replaces only older work, which goes to the bin, so it can be done twice.
// An error means that nothing was done: a fault in one thing is in the Report, and does not hold up the rest.
func (d Device) Restore(file io.ReaderAt, size int64) (Report, error) {
	opened, err := openArchive(file, size)
	if err != nil {
		return Report{}, err
	}
	r := &restorer{Device: d, archive: opened}
	r.restoreGames()
	if r.index != nil {
		r.restorePeople()
		r.restoreNames()
		r.restoreShelf(d.Narrators, packsFolder, store.Pack)
		r.restoreShelf(d.Drafts, draftsFolder, store.Draft)
		r.restoreSettings() // last, since they may choose one of the narrators
	}
	return r.report, nil
}

// RestoreGame is Restore for the file of one game. It also returns where that game is now.
func (d Device) RestoreGame(name string, file io.ReaderAt, size int64) (_ Report, path string, _ error) {
	if size > journal.MaxBytes {
		const limit = journal.MaxBytes >> 20
		return Report{}, "", problem.TooLarge.Errorf(
			"the file is too large for a saved game: the limit is %d MiB",
			limit,
		)
	}
	data, err := io.ReadAll(io.NewSectionReader(file, 0, size))
	if err != nil {
		return Report{}, "", store.Explain(err)
	}
	r := &restorer{Device: d}
	path, err = r.takeGame(d.Games.Merger(), name, data)
	return r.report, path, err
}

// failed notes an error.
func (r *restorer) failed(err error) bool {
	if err != nil {
		r.report.Faults = append(r.report.Faults, err)
	}
	return err != nil
}

func (r *restorer) noteReplaced(thing store.Binned) {
	if !thing.IsZero() {
		r.report.Replaced = append(r.report.Replaced, thing)
	}
}

func (r *restorer) restoreGames() {
	merger := r.Games.Merger()
	for _, file := range r.games() {
		data, err := r.read(file, journal.MaxBytes)
		if err == nil {
			_, err = r.takeGame(merger, path.Base(file), data)
		}
		r.failed(err)
	}
}

func (r *restorer) takeGame(merger *game.Merger, name string, data []byte) (path string, _ error) {
	arrival, err := merger.Take(name, data)
	switch {
	case err != nil:
		return "", err
	case arrival.CutShort:
		r.failed(problem.Damaged.Errorf("%s is cut short: only the entries before the cut could be read", name))
	case arrival.Added:
		r.report.Came.Evenings++
	case arrival.Updated:
		r.report.Updated.Evenings++
	default:
		r.report.Known.Evenings++
	}
	return arrival.Path, nil
}

func (r *restorer) restorePeople() {
	file := path.Join(namesFolder, people.FileName)
	if r.files[file] == nil {
		return
	}
	data, err := r.read(file, largestFile)
	if r.failed(err) {
		return
	}
	brought, err := people.Parse(file, data)
	if r.failed(err) {
		return
	}
	if changed, err := r.Names.People().Add(brought); !r.failed(err) {
		r.report.Updated.People = changed
		r.report.Known.People = !changed
	}
}

func (r *restorer) restoreNames() {
	file := path.Join(namesFolder, names.IndexFile)
	if r.files[file] == nil {
		return
	}
	data, err := r.read(file, largestFile)
	if r.failed(err) {
		return
	}
	brought, err := names.ParseIndex(file, data)
	if r.failed(err) {
		return
	}
	here, err := r.Names.Usable()
	if r.failed(err) {
		return
	}
	for _, player := range slices.Sorted(maps.Keys(brought)) {
		r.restoreName(player, brought[player], here.Of(player))
	}
}

func (r *restorer) restoreName(player string, wish, here names.Wish) {
	heading := &r.report.Updated
	switch {
	case here.SaysAs(wish):
		r.report.Known.Names++
		return
	case here.IsZero():
		heading = &r.report.Came
	case !wish.At.After(here.At):
		r.report.Newer.Names++
		return
	}
	var sound []byte
	if wish.Recording != "" {
		var err error
		sound, err = r.read(path.Join(namesFolder, wish.File()), names.MaxBytes)
		if r.failed(err) {
			return
		}
	}
	if replaced, err := r.Names.Keep(player, wish, sound); !r.failed(err) {
		r.noteReplaced(replaced)
		heading.Names++
	}
}

func (r *restorer) restoreShelf(shelf Shelf, inZip string, kind store.Kind) {
	folders := r.folders(inZip)
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		heading, err := r.restoreFolder(shelf, name, folders[name])
		if err != nil {
			r.failed(problem.Wrapf("%s was not brought back: %w", store.Thing{Kind: kind, Name: name}, err))
			continue
		}
		heading.add(kind, name)
	}
}

// restoreFolder returns the heading of the report that it goes under.
func (r *restorer) restoreFolder(shelf Shelf, name string, brought *zippedFolder) (*Things, error) {
	if brought.size > uint64(r.Largest) {
		return nil, problem.TooLarge.Errorf("its files are too large: the limit is %d MiB in all", r.Largest>>20)
	}
	checksum, err := brought.checksum()
	if err != nil {
		return nil, err
	}
	heading := &r.report.Came
	if slices.Contains(shelf.Names(), name) {
		here, err := r.open(shelf, name)
		switch {
		case err != nil:
			return nil, err
		case here.checksum == checksum:
			return &r.report.Known, nil
		case !brought.Changed.After(here.Changed):
			return &r.report.Newer, nil
		}
		heading = &r.report.Updated
	}
	if err := r.noteRestored(checksum, brought.Changed); err != nil {
		return nil, err
	}
	replaced, err := shelf.Put(name, brought.Folder)
	r.noteReplaced(replaced)
	return heading, err
}
