package phone

import (
	"path"
	"slices"
	"strings"

	"deceivers/internal/evening/journal"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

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
	Lines  []string `json:"lines,omitempty"`
	Faults []string `json:"faults,omitempty"`
	// Binned has the IDs of what went to the bin, for [App.BringBack].
	Binned []string `json:"binned,omitempty"`
	// ForStudio asks whether the studio should start from the zip that was brought, since it is not finished.
	ForStudio string `json:"forStudio,omitempty"`
}

func (a *App) news(binned []store.Binned, lines ...phrase.Phrase) (news News) {
	for _, thing := range slices.DeleteFunc(binned, store.Binned.IsZero) {
		lines = append(lines, thing.Told())
		news.Binned = append(news.Binned, thing.ID)
	}
	for _, line := range lines {
		news.Lines = append(news.Lines, line.In(a.Menus().Language))
	}
	return news
}

func (a *App) explain(errs []error) (texts []string) {
	for _, err := range errs {
		texts = append(texts, a.Menus().Explain(err))
	}
	return texts
}

// BringBack takes things out of the bin.
func (a *App) BringBack(ids []string) (News, error) {
	defer a.Host.Reread()
	var told []phrase.Phrase
	var replaced []store.Binned
	for _, id := range ids {
		thing, gone, err := a.home.BringBack(id)
		if err != nil {
			return News{}, err
		}
		told = append(told, thing.ToldBack())
		replaced = append(replaced, gone...)
	}
	return a.news(replaced, told...), nil
}

// AddPack checks a zip, keeps it and chooses it.
func (a *App) AddPack(file string, data []byte) (News, error) {
	added, err := a.packs.read(strings.TrimSuffix(file, path.Ext(file)), data)
	if err != nil {
		return News{}, err
	}
	if unspoken := added.Unspoken(); unspoken != nil {
		question := phrase.New(
			"%s has lines with no sound yet (%d). Go on with it in the studio?",
			words.Titled(added.Name),
			len(unspoken),
		)
		return News{ForStudio: question.In(a.Menus().Language)}, nil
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
	if slices.ContainsFunc(faults, func(f pack.Fault) bool { return f.Kind == pack.FallsBack }) {
		lines = append(lines, phrase.New("%s says the lines that it lacks.", added.Base.Name))
	}
	if slices.ContainsFunc(faults, func(f pack.Fault) bool { return f.Kind != pack.FallsBack }) {
		lines = append(lines, phrase.New("It has small faults, which the studio shows if you start from its zip."))
	}
	if !replaced.IsZero() {
		lines = append(lines, phrase.New("It takes the place of another of that name."))
	}
	return a.news([]store.Binned{replaced}, lines...), a.Host.ChooseNarrator(name)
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
		return a.news(nil, removed), a.bin.Store.RemoveAll(addedPack(name).Path)
	}
	binned, err := a.packs.Remove(name)
	return a.news([]store.Binned{binned}, removed), err
}
