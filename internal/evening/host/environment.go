package host

import (
	"time"

	"deceivers/internal/evening/backup"
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/names"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/sound/player"
	"deceivers/internal/store"
)

// An Environment is what the program that runs a Host hands it.
type Environment struct {
	Store  store.Store
	Config string // the file of remembered settings
	Games  string // the folder of saved games
	Wishes string // the folder of what people have chosen about their names
	Bin    store.Bin
	Packs  stage.Packs

	// Outlets are the places for sound: the usual one, then what a failed speaker gives way to, then any others.
	Outlets []settings.Outlet
	// FindSpeaker may take seconds. It is needed only if the Speaker is among the Outlets.
	FindSpeaker func() (player.Device, error)

	// TapsOnly says that there is nowhere to type a command, so no message may name one.
	TapsOnly bool
	// LastBackup is set where the storage may be cleared unasked, so that a backup is worth a mention.
	LastBackup func() time.Time
}

// typing follows some advice with the command for it, in brackets.
func (e Environment) typing(c Command) phrase.Phrase {
	if e.TapsOnly {
		return phrase.Phrase{}
	}
	return say(" (%s)", c.String())
}

func (e Environment) config() settings.Config { return settings.Config{Store: e.Store, Path: e.Config} }

func (e Environment) saves() game.Saves {
	return game.Saves{Store: e.Store, Folder: e.Games, Bin: e.Bin}
}

func (e Environment) names() names.Folder {
	return names.Folder{Store: e.Store, Path: e.Wishes, Bin: e.Bin}
}

// Device is the part of what a backup needs that a host has too.
func (e Environment) Device() backup.Device {
	return backup.Device{
		Store:  e.Store,
		Games:  e.saves(),
		Names:  e.names(),
		Config: e.config(),
		Locate: e.Packs.Locate,
	}
}

func (e Environment) loader() stage.Loader {
	return stage.Loader{Packs: e.Packs, Store: e.Store, Names: e.names()}
}

// Options say how an evening starts.
type Options struct {
	Flags  settings.Choices // these win over the config and a saved game's
	Outlet settings.Outlet  // if set, it wins over the remembered one and has to work

	File     string // the game to resume or to create; empty for a new file among the saved games
	Previous string // a game that was under way, to pick up unless the other options ask for another

	// Names are a new game's; without them or a game to resume, the evening starts in the lobby.
	Names   []string
	Players int     // if not 0, a new game's size
	Seed    *uint64 // random when nil

	Welcoming bool // ask the first run's questions
}
