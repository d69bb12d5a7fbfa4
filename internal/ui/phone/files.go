package phone

import (
	"bytes"
	"path"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/journal"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// Admit refuses a pack's zip, or else saved games, by its size, before it is read.
func Admit(isPack bool, size int64) error {
	if isPack {
		return pack.Phone.Admit(size)
	}
	if size > journal.MaxBytes { // which is thousands of evenings, in a zip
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

func (a *App) saves() game.Saves { return game.Saves{Store: a.files, Folder: gamesFolder} }

// SaveAllGames returns one file with every saved game in it, and a name for it.
func (a *App) SaveAllGames() (name string, data []byte, _ error) {
	var archive bytes.Buffer
	games, err := a.saves().Archive(&archive)
	if err == nil && games == 0 {
		err = problem.NotFound.Errorf("no game has been saved yet")
	}
	return "deceivers-games-" + time.Now().Format(time.DateOnly) + ".zip", archive.Bytes(), err
}

// OpenGames takes a file from the phone's own. One game is resumed. Many are added to the saved ones, and it returns what to tell of that.
func (a *App) OpenGames(name string, data []byte) (news []string, _ error) {
	if game.IsArchive(data) {
		return a.restore(data)
	}
	file, err := a.saves().Take(name, data)
	if err != nil || file == a.Host.Snapshot().File() {
		return nil, err
	}
	return nil, a.Host.Open(file)
}

func (a *App) restore(archive []byte) (news []string, _ error) {
	done, err := a.saves().Restore(archive)
	if err != nil {
		return nil, err
	}
	a.Host.RereadGames()
	menus := a.Menus()
	news = []string{menus.Say(
		"Evenings brought back: %d. Brought up to date: %d. Here already: %d.", done.Added, done.Updated, done.Known,
	)}
	for _, err := range done.Refused {
		news = append(news, menus.Explain(err))
	}
	return news, nil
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

// An Addition is what came of a zip.
type Addition struct {
	// WouldReplace names the narrator that the zip has the name of. Nothing has been done then.
	WouldReplace string   `json:"wouldReplace,omitempty"`
	Warnings     []string `json:"warnings,omitempty"`

	name string
}

// AddPack checks a zip, keeps it and chooses it.
func (a *App) AddPack(label string, data []byte, replace bool) (Addition, error) {
	done, err := a.packs.add(label, data, replace)
	if err != nil || done.WouldReplace != "" {
		return done, err
	}
	return done, a.Host.ChooseNarrator(done.name)
}

// RemovePack removes one that was added, unless the game under way has it.
func (a *App) RemovePack(name string) error {
	if err := a.Host.GiveUp(name); err != nil {
		return err
	}
	_, err := a.packs.Remove(name)
	return err
}
