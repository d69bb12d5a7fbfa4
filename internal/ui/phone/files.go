package phone

import (
	"bytes"
	"path"
	"strings"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/journal"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/store"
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

// News is what to tell of something that was done in the Files dialog.
type News struct {
	Lines []string `json:"lines"`
	// Binned has the ID of a narrator that went to the bin, for bringing it back.
	Binned string `json:"binned,omitempty"`
}

func (a *App) news(binned store.Binned, lines ...phrase.Phrase) News {
	if !binned.IsZero() {
		lines = append(lines, binned.Told())
	}
	news := News{Binned: binned.ID}
	for _, line := range lines {
		news.Lines = append(news.Lines, line.In(a.Menus().Language))
	}
	return news
}

// AddPack checks a zip, keeps it and chooses it.
func (a *App) AddPack(file string, data []byte) (News, error) {
	added, err := a.packs.read(strings.TrimSuffix(file, path.Ext(file)), data)
	if err != nil {
		return News{}, err
	}
	faults := check.All(added)
	if err := check.Broken(added, faults); err != nil {
		return News{}, err
	}
	name, err := added.InstalledName()
	if err != nil {
		return News{}, err
	}
	replaced, err := a.packs.keep(name, added.Manifest, zipName(file), data)
	if err != nil {
		return News{}, err
	}
	lines := []phrase.Phrase{phrase.New("%s is added, and is now the narrator.", added.Name)}
	for _, f := range faults {
		lines = append(lines, phrase.Verbatim(f.Text))
	}
	if !replaced.IsZero() {
		lines = append(lines, phrase.New("It takes the place of another of that name."))
	}
	return a.news(replaced, lines...), a.Host.ChooseNarrator(name)
}

// RemovePack puts one that was added in the bin, unless the game under way has it.
// With no room for that it fails with [problem.StorageFull], and only forGood can then remove it.
func (a *App) RemovePack(name string, forGood bool) (News, error) {
	added, found := a.packs.added()[name]
	if !found {
		return News{}, problem.NotFound.Errorf("that narrator is no longer on this phone")
	}
	if err := a.Host.GiveUp(name); err != nil {
		return News{}, err
	}
	removed := phrase.New("%s is removed.", added.Name)
	if forGood {
		return a.news(store.Binned{}, removed), a.bin.Store.RemoveAll(addedPack(name).Path)
	}
	binned, err := a.packs.Remove(name)
	return a.news(binned, removed), err
}
