// Package disk is a computer's files: where the program keeps things, and how
// they are written whole or not at all.
package disk

import (
	"path/filepath"

	"github.com/adrg/xdg"

	"deceivers/internal/store"
)

const app = "deceivers"

// Config is the file of remembered settings.
func Config() string { return filepath.Join(xdg.ConfigHome, app, "config.yaml") }

// Games is the folder of saved games.
func Games() string { return filepath.Join(xdg.DataHome, app, "games") }

// Names is the folder of what people have chosen about their names.
func Names() string { return filepath.Join(xdg.DataHome, app, "names") }

// Packs is the folder of installed packs.
func Packs() string { return filepath.Join(xdg.DataHome, app, "packs") }

// Drafts is the folder of packs that are being made in the studio.
func Drafts() string { return filepath.Join(xdg.DataHome, app, "drafts") }

// Bin has what was deleted or replaced on this computer.
func Bin() store.Bin {
	return store.Bin{Store: Store{}, Folder: filepath.Join(xdg.DataHome, app, "bin")}
}

// Restored is the file that notes what came from a backup.
func Restored() string { return filepath.Join(xdg.DataHome, app, "restored.json") }

// Engines is the Python environment of the speech engines.
func Engines() string { return filepath.Join(xdg.DataHome, app, "engines") }

// Links is the folder of the web server's keys.
func Links() string { return filepath.Join(xdg.StateHome, app, "links") }

// Cache is the folder of things that can be made again.
func Cache() string { return filepath.Join(xdg.CacheHome, app) }
