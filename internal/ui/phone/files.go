package phone

import (
	"bytes"
	"fmt"
	"path"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/journal"
	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

// Admit refuses a pack's zip, or else a saved game, by its size, before it is read.
func Admit(isPack bool, size int64) error {
	if isPack {
		return pack.Phone.Admit(size)
	}
	if size > journal.MaxBytes {
		const limit = journal.MaxBytes >> 20
		return problem.TooLarge.Errorf("the file is too large for a saved game: the limit is %d MiB", limit)
	}
	return nil
}

// limits says what pack a phone can take.
func limits() phrase.Phrase {
	l := pack.Phone
	return phrase.New(
		"A narrator's zip may have %d MiB, with %s of speech, and ambiences of %s each.",
		l.PackBytes>>20,
		words.Time(l.Sound),
		words.Time(l.Ambience),
	)
}

// SaveGame returns the open game's journal, and a name for it.
func (a *App) SaveGame() (name string, data []byte, err error) {
	file := a.Host.Snapshot().File()
	if file == "" {
		return "", nil, problem.NotNow.Errorf("no game is open")
	}
	data, err = a.files.Read(file, journal.MaxBytes)
	return "deceivers-" + path.Base(file), data, err
}

// OpenGame takes a journal from the phone's files, and resumes it.
func (a *App) OpenGame(name string, data []byte) error {
	trial := game.Saves{Store: &store.Memory{}}
	_ = trial.Store.Write(name, 0o600, data) // memory does not fail
	if _, err := trial.Read(name); err != nil {
		return err
	}
	saves := game.Saves{Store: a.files, Folder: gamesFolder}
	for _, saved := range saves.Paths() {
		if same, _ := a.files.Read(saved, journal.MaxBytes); !bytes.Equal(same, data) {
			continue
		}
		if saved == a.Host.Snapshot().File() {
			return nil
		}
		return a.Host.Open(saved)
	}
	file, err := saves.NewPath()
	if err == nil {
		err = a.files.Write(file, 0o600, data)
	}
	if err != nil {
		return err
	}
	return a.Host.Open(file)
}

// Narrators is what the Files dialog shows of them.
type Narrators struct {
	Added  map[string]Published `json:"added"` // those that came from the phone's files, by name
	Limits string               `json:"limits"`
}

// Narrators describes them in the table's language.
func (a *App) Narrators() Narrators {
	return Narrators{Added: a.packs.added(), Limits: limits().In(a.Menus().Language)}
}

// AddPack checks a zip, keeps it and chooses it. It returns the check's warnings.
func (a *App) AddPack(label string, data []byte) ([]string, error) {
	name, warnings, err := a.packs.add(label, data)
	if err != nil {
		return nil, err
	}
	return warnings, a.Choose(name)
}

// Choose makes a pack the narrator.
func (a *App) Choose(name string) error {
	_, err := a.Host.Do(fmt.Sprintln(host.Set, settings.Pack, name))
	return err
}

// RemovePack goes back to the default narrator first, if need be.
func (a *App) RemovePack(name string) error {
	if a.Host.Snapshot().Stage.Settings.Pack == name {
		if err := a.Choose(pack.Default); err != nil {
			return err
		}
	}
	return a.packs.remove(name)
}
