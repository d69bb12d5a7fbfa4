package main

import (
	"deceivers/internal/disk"
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/pack"
	"deceivers/internal/pack/library"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/sound/player"
	"deceivers/internal/sound/speaker"
	"deceivers/sounds"
)

// packs are the built-in and installed narrators, and any at a path.
func packs() library.Library {
	return library.Library{Reader: pack.Reader{BuiltIn: sounds.Packs, Decode: ffmpeg.Decode, Limits: pack.Computer}, Dir: disk.Packs()}
}

func config() settings.Config { return settings.Config{Store: disk.Store{}, Path: disk.Config()} }

func shelf() game.Shelf { return game.Shelf{Store: disk.Store{}, Folder: disk.Games()} }

// computer hands this computer to a host.
func computer(device string, outlets []show.Outlet) host.House {
	return host.House{
		Store: disk.Store{}, Config: disk.Config(), Games: disk.Games(), Packs: packs(),
		Outlets: outlets, FindSpeaker: func() (player.Device, error) { return speaker.Find(device) },
	}
}
